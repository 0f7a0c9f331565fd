#include "engine/report/story.hpp"

#include "gui/panels/game/notes.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

float story_photo_height() { return px(200); }

class StoryPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    draw_exports(context);
    draw_composer(context);
    if (context.history.notes.empty())
      hint("Notes and photos appear in the replay and in the report. Look back to pin one to an earlier step.");
    for (std::size_t i = context.history.notes.size(); i-- > 0;) {
      const Scope scope(i);
      const Note& note = context.history.notes[i];
      const auto log = context.history.log_until(note.step);
      fill(claim_line(thin_line() + 2 * small_gap()).inset(0, small_gap()), theme().edge, 0);
      {
        const Row row;
        std::string label = say("Step {}", note.step);
        if (!log.empty()) label += say("  {}", log.back().moment);
        if (button({trimmed(label)})) context.look_at(note.step);
        if (button({"Remove", Tone::quiet})) context.send(RemoveNote{i});
      }
      draw_note(context, note, story_photo_height());
    }
  }

 private:
  static void draw_exports(const PanelContext& context) {
    const History& history = context.history;
    const Objection nothing =
        refuse_if(kind_of(context.state) == GameKind::calculator, "Start a battle or a raid first.");
    const std::string title = title_of(context.state);
    const Row row;
    if (button({"Make the report", Tone::lit, nothing}))
      context.save_file("Save the report", title + ".html", [&history] { return report_html(history); });
    if (button({"Copy as Markdown", Tone::plain, nothing})) {
      context.send(DeferredAction{[&history] {
        ImGui::SetClipboardText(story_markdown(history).c_str());
        return std::string("The story is on the clipboard.");
      }});
    }
    if ((context.state.raid || can_be_filmed(context.state)) && button({"Save as a GIF"}))
      context.save_file("Save the replay", title + ".gif", [&history] { return replay_gif(history); });
  }

  void draw_composer(const PanelContext& context) {
    const bool entered = text_field(
        {"note", 0, limits::text_bytes, ImGuiInputTextFlags_EnterReturnsTrue, nullptr, nullptr, "A note on this step"},
        text_);
    const Row row;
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
};

}  // namespace

void draw_note(const PanelContext& context, const Note& note, float tallest) {
  paragraph(note.text, Face::body, theme().good);
  if (!note.picture) return;
  const Box room = claim_line(tallest);
  if (!is_visible(room)) return;
  const Texture* photo = context.photos.texture(context.history, note.picture);
  if (photo == nullptr) return;
  const float width = std::min(room.width, room.height * photo->aspect());
  ImGui::GetWindowDrawList()->AddImage(photo->id(), low_of(room), {room.x + width, room.y + width / photo->aspect()});
}

std::unique_ptr<Panel> make_story_panel() { return std::make_unique<StoryPanel>(); }

}  // namespace vedette::gui
