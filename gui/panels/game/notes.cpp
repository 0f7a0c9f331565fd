#include "gui/panels/game/notes.hpp"

#include <algorithm>

namespace vedette::gui {
namespace {

float story_photo_height() { return px(200); }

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

void draw_pinned_note(const PanelContext& context, const Note& note) {
  const auto& notes = context.history.notes;
  const auto index = static_cast<std::size_t>(std::ranges::find(notes, note) - notes.begin());
  const Scope scope(index);
  draw_note(context, note, story_photo_height());
  const Row row;
  if (button({.label = say("Step {}", note.step), .tone = Tone::quiet, .face = Face::small}))
    context.look_at(note.step);
  if (button({.label = "Remove", .tone = Tone::quiet, .face = Face::small})) context.send(RemoveNote{index});
}

}  // namespace vedette::gui
