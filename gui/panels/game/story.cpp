#include "engine/report/story.hpp"

#include <algorithm>
#include <tuple>

#include "gui/panels/game/episode_titles.hpp"
#include "gui/panels/game/notes.hpp"
#include "gui/panels/game/tale_view.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"
#include "gui/platform/desktop.hpp"

namespace vedette::gui {
namespace {

float widest_story() { return px(1000); }  // longer lines are hard to read

std::string open_page(const std::string& title, const std::string& page) {
  const Path path = made_folder(data_folder() / "reports") / (file_safe(title) + ".html");
  write_file(path, page);
  if (open_in_browser(path)) return say("The page is opening in your browser. It is kept as {}.", path.string());
  return say("No browser could be started. The page is kept as {}.", path.string());
}

class StoryPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    {
      const Row row;
      retell(context, choose_steps(context));
      draw_exports(context);
    }
    draw_composer(context);
    if (view_ && line_width() < widest_story()) return view_->draw(context);
    if (view_) {
      const Box room = next_box(line_width(), std::max(height_left() - 1, least_drawing_height()));
      const Region column("column", room.inset((room.width - widest_story()) / 2, 0));
      return view_->draw(context);
    }
    hint("Once a battle, a raid or a campaign has begun, its story is told here, with your notes and photos.");
    for (const Note& note : context.history.notes) draw_pinned_note(context, note);
  }

 private:
  void retell(const PanelContext& context, Stretch steps) {
    if (!assign_if_changed(told_for_, std::tuple{steps, context.edition, context.history.notes})) return;
    view_.reset();
    if (kind_of(context.history.state_at(steps.last)) != GameKind::calculator)
      view_.emplace(tale_of(context.history, steps));
  }

  // In a campaign it follows the episode in hand, until the player picks what to read.
  Stretch choose_steps(const PanelContext& context) {
    const std::vector<Episode>& episodes = context.timeline.episodes;
    const Stretch whole{context.timeline.first, context.timeline.last};
    if (episodes.empty()) return whole;
    const Episode* holding = episode_at(episodes, context.step);
    const std::size_t in_hand = holding == nullptr ? 0 : holding - episodes.data() + 1;
    if (assign_if_changed(in_hand_, in_hand) || chosen_ > episodes.size()) chosen_ = in_hand;
    std::vector<std::string> titles = episode_titles(episodes);
    titles.insert(titles.begin(), "The whole war");
    chosen_ = dropdown(chosen_ == 0 ? titles[0] : say("Episode {}", chosen_), titles, chosen_).value_or(chosen_);
    return chosen_ == 0 ? whole : episodes[chosen_ - 1].steps;
  }

  void draw_exports(const PanelContext& context) const {
    const History& history = context.history;
    const Objection nothing = refuse_if(!view_, "Start a game first.");
    if (button({"Open the page", Tone::lit, nothing}))
      context.send(
          DeferredAction{[&history, tale = view_->tale()] { return open_page(tale.title, page_of(history, tale)); }});
    if (button({"Save the page", Tone::plain, nothing}))
      context.save_file("Save the story", view_->tale().title + ".html",
                        [&history, steps = view_->tale().steps] { return page_of(history, tale_of(history, steps)); });
    if (button({"Copy as Markdown", Tone::plain, nothing})) {
      context.send(DeferredAction{[&history, tale = view_->tale()] {
        ImGui::SetClipboardText(markdown_of(history, tale).c_str());
        return std::string("The story is on the clipboard.");
      }});
    }
    if (view_ && view_->tale().can_be_filmed && button({"Save as a GIF"}))
      context.save_file("Save the replay", view_->tale().title + ".gif",
                        [&history, steps = view_->tale().steps] { return replay_gif(history, steps); });
  }

  void draw_composer(const PanelContext& context) {
    const Row row;
    const float beside =
        line_width() - natural_width({"Add the note"}) - natural_width({"Add a photo"}) - 2 * gap() - 1;
    const bool entered = text_field({"note", beside >= short_field_width() ? beside : 0, limits::text_bytes,
                                     ImGuiInputTextFlags_EnterReturnsTrue, nullptr, nullptr, "A note on this step"},
                                    text_);
    const Objection empty = refuse_if(trimmed(text_).empty(), "Write the note first.");
    if ((button({"Add the note", Tone::plain, empty}) || entered) && !empty)
      context.send(AddNote{std::exchange(text_, {})});
    if (button({"Add a photo"})) {
      context.send(PickFile{
          "A photo of the table", photo_extensions(), {}, [this, &intents = context.intents](const Path& path) {
            intents.send(AddNote{std::exchange(text_, {}), path});
          }});
    }
  }

  std::string text_;
  std::optional<TaleView> view_;
  std::tuple<Stretch, int, std::vector<Note>> told_for_;
  std::size_t chosen_ = 0, in_hand_ = 0;  // 0 is the whole war, and then come its episodes
};

}  // namespace

std::unique_ptr<Panel> make_story_panel() { return std::make_unique<StoryPanel>(); }

}  // namespace vedette::gui
