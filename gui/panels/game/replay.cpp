#include "gui/panels/game/episode_titles.hpp"
#include "gui/panels/game/notes.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

float timeline_height() { return px(72); }
float landmark_radius() { return px(7); }
float least_note_height() { return px(160); }  // for a note's photo

// The step of the last mark before the step shown, or else the game's first.
template <class Marks>
Step previous_of(const PanelContext& context, const Timeline& timeline, const Marks& marks) {
  Step found = timeline.first;
  for (const auto& mark : marks) {
    if (mark.step < context.step) found = mark.step;
  }
  return found;
}

// The step of the first mark after the step shown, or else the game's last.
template <class Marks>
Step next_of(const PanelContext& context, const Timeline& timeline, const Marks& marks) {
  for (const auto& mark : marks) {
    if (mark.step > context.step) return mark.step;
  }
  return timeline.last;
}

Objection check_jump(const PanelContext& context, Step target) {
  if (target != context.step) return {};
  if (target == context.timeline.first) return refuse("This is the start of the game.");
  return refuse("This is the {}.", target == context.timeline.last ? "end of the game" : "edge of the episode");
}

void draw_episodes(const PanelContext& context) {
  const std::vector<Episode>& episodes = context.timeline.episodes;
  if (episodes.empty()) return;
  const Episode* shown = episode_at(episodes, context.step);
  if (const auto chosen = dropdown(shown != nullptr ? say("Episode {}", shown - episodes.data() + 1) : "Episodes",
                                   episode_titles(episodes)))
    context.look_at(episodes[*chosen].steps.first);
}

void draw_transport(const PanelContext& context, const Timeline& timeline) {
  Replay& replay = context.view.replay;
  std::string_view turn = context.state.raid ? "a turn" : "a sequence";
  if (!timeline.episodes.empty()) turn = "an episode";
  const auto jump = [&](std::string_view label, const std::string& help, Step target) {
    if (button({.label = label, .objection = check_jump(context, target)})) context.look_at(target);
    if (target != context.step) tooltip(help);
  };
  const Row row;
  draw_episodes(context);
  jump("◀◀", say("Back {}", turn), previous_of(context, timeline, timeline.notches));
  jump("◀", "Back a step · Left", std::max(context.step - Step{1}, context.timeline.first));
  if (button({.label = replay.playing ? "Pause" : "Play",
              .tone = lit_if(replay.playing),
              .width = natural_width({"Pause"})})) {
    const bool playing = !replay.playing;
    context.look_at(context.step);
    if (playing && context.step >= timeline.last) context.look_at(timeline.first);
    replay.playing = playing;
  }
  jump("▶", "On a step · Right", std::min(context.step + Step{1}, context.timeline.last));
  jump("▶▶", say("On {}", turn), next_of(context, timeline, timeline.notches));
  jump("◀ Event", "Back to the last contact, fight or other event", previous_of(context, timeline, timeline.landmarks));
  jump("Event ▶", "On to the next contact, fight or other event", next_of(context, timeline, timeline.landmarks));
  if (button({say("Speed {:g}×", replay.speed.value / 100.0)}))
    replay.speed = replay.speed.value >= 400 ? Percent{50} : replay.speed * 2;
}

// Each kind of event has its own shape, so that colour is not needed to tell them apart.
void draw_landmark(ImVec2 at, Rule rule) {
  const float size = landmark_radius();
  const bool is_of_hunt = rule == Rule::contact || rule == Rule::pursuit || rule == Rule::alarm;
  if (is_of_hunt) return ring(at, size - 1, theme().black, bold_line());
  const Box square = Box{at.x, at.y}.inset(-size + 1, -size + 1);
  if (rule == Rule::demolition) return fill(square, theme().gold, 0);
  if (rule == Rule::raid_end || rule == Rule::battle_end || is_of_campaign(rule))
    return fill(square, theme().gold, size);
  for (const float slant : {-size, size})
    stroke(std::array<ImVec2, 2>{{{at.x - size, at.y - slant}, {at.x + size, at.y + slant}}}, theme().red, bold_line());
}

void draw_timeline(const PanelContext& context, const Timeline& timeline) {
  const Box area = claim_line(timeline_height());
  const Box track{area.x + padding(), area.y + wide_margin(), area.width - 2 * padding(), meter_height()};
  const auto x_of = [&](Step step) { return track.x + track.width * real(timeline.place_of(step)); };
  surface_hotspot("timeline", area, margin());
  const float mouse = ImGui::GetIO().MousePos.x;
  if (ImGui::IsItemActive()) context.look_at(timeline.step_at((mouse - track.x) / track.width));
  const bool hovered = ImGui::IsItemHovered();
  meter(track, (x_of(context.step) - track.x) / track.width, theme().accent);

  float labelled = -FLT_MAX;
  Step turn_began = timeline.first;
  for (const Timeline::Notch& notch : timeline.notches) {
    // A raid's notch is its turn's last step, after which the panels already show the next turn.
    Step step = notch.step;
    if (context.state.raid) std::swap(step, turn_began);
    const float x = x_of(step);
    if (x - labelled < wide_margin()) continue;
    labelled = x;
    disc({x, middle_of(track).y}, dot_radius() + thin_line(), step <= context.step ? theme().accent : theme().bar);
    write({x - wide_margin(), track.bottom() + wide_gap(), 2 * wide_margin(), line_height(Face::small)}, Face::small,
          theme().dim, std::to_string(notch.number), Align::centre);
  }
  const float landmark_pitch = 2 * landmark_radius() + thin_line();
  float marked = -FLT_MAX;
  std::string pointed_at;
  for (const Timeline::Landmark& landmark : timeline.landmarks) {
    const float x = x_of(landmark.step);
    const bool same_step = std::abs(x - marked) < landmark_pitch;
    if (hovered && std::abs(mouse - x) < gap() && pointed_at.size() < 400) pointed_at += landmark.text + ' ';
    if (same_step && marked > x + gap()) continue;
    marked = same_step ? marked + landmark_pitch : x;
    draw_landmark({std::min(marked, area.right() - gap()), area.y + wide_gap()}, landmark.rule);
  }
  tooltip(pointed_at);
  for (const Note& note : context.history.notes) {
    if (note.step >= timeline.first && note.step <= timeline.last)
      fill({x_of(note.step) - heavy_line() / 2, track.y - gap(), heavy_line(), track.height + 2 * gap()}, theme().good,
           0);
  }
  disc({x_of(context.step), middle_of(track).y}, badge_radius(), theme().accent);
}

class ReplayPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (context.timeline.last <= context.timeline.first) {
      paragraph("Once a game has a few steps, you can look back through it here.", Face::body, theme().dim);
      if (button({"Watch the bridge raid"})) context.send(WatchExample{});
      return;
    }
    const Timeline& timeline = timeline_in_view(context);
    draw_timeline(context, timeline);
    draw_transport(context, timeline);
    for (const Note& note : context.history.notes) {
      if (note.step == context.step && context.looking_back())
        draw_note(context, note, std::max(height_left() - wide_margin(), least_note_height()));
    }
  }

 private:
  // Within a campaign's episode, the slider is that episode's own.
  const Timeline& timeline_in_view(const PanelContext& context) {
    const Episode* episode = episode_at(context.timeline.episodes, context.step);
    // The slider must not change its scale under the pointer.
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) within_episode_ = episode != nullptr;
    if (episode == nullptr || !within_episode_) return context.timeline;
    if (assign_if_changed(made_for_, std::pair{episode->steps, context.edition}))
      episode_ = timeline_of(context.history, episode->steps);
    return episode_;
  }

  Timeline episode_;
  std::pair<Stretch, int> made_for_;
  bool within_episode_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_replay_panel() { return std::make_unique<ReplayPanel>(); }

}  // namespace vedette::gui
