#include "gui/panels/ground/ground_editor.hpp"

namespace vedette::gui {

GroundEditor::GroundEditor(const Kind& kind)
    : board_(kind.sheet), photo_(say("{} in progress", kind.ground)), kind_(kind) {}

Path GroundEditor::draft_file() const { return data_folder() / say("{} in progress.toml", kind_.ground); }

bool GroundEditor::resume_draft(const PanelContext& context) {
  const bool kept = is_present(draft_file());
  photo_.load(context, kept || !has_game(context) ? std::nullopt : photo_of_game(context));
  try {
    if (kept) read(read_file(draft_file()), draft_file().string());
    return kept;
  } catch (const BadInput& error) {
    context.send(Refusal{error.what()});
    return false;
  }
}

void GroundEditor::keep_draft(const PanelContext& context) const {
  context.attempt([file = draft_file(), draft = text()] {
    made_folder(data_folder());
    write_file(file, draft);
  });
}

std::optional<PanelWork> GroundEditor::work(const PanelContext& context) {
  if (std::optional<PanelWork> fitting = photo_.fitting_work(context)) return fitting;
  PanelWork work = board_.work_on(name());
  work.wants_width = kind_.sheet == Sheet::field;
  if (board_.has_line_in_hand()) return work;
  work.detail = objection_ ? objection_->reason : say("It is ready for a {}, and is kept as you draw.", kind_.game);
  work.offers = {{say("Start a {} on it", kind_.game), 'U', objection_, [this, &context] { start_game(context); }},
                 {"Leave the editor", 'L', {}, [&context] { context.send(BackToGame{}); }}};
  return work;
}

void GroundEditor::draw_controls(const PanelContext& context, std::initializer_list<Menu> menus) {
  {
    const Row row;
    menu_button("Open", "open");
    if (ImGui::IsItemActivated()) shelf_ = kind_.shelf();
    for (const Menu& menu : menus) menu_button(menu.name, menu.name);
    menu_button("Photo", "photo");
    menu_button("Use", "use", Tone::lit);
  }
  if (const Popup popup{"open", popup_width()}) draw_open_menu(context);
  for (const Menu& menu : menus) {
    if (const Popup popup{menu.name, wide_popup_width()}) {
      menu.draw();
      close_button();
    }
  }
  if (const Popup popup{"photo", popup_width()}) photo_.draw_menu(context);
  if (const Popup popup{"use", popup_width()}) draw_use_menu(context);
  board_.draw_tools();
}

void GroundEditor::draw_open_menu(const PanelContext& context) {
  if (menu_item(say("A blank {}", kind_.ground))) start_afresh();
  if (has_game(context) && menu_item(say("This {}'s {}", kind_.game, kind_.ground))) {
    edit_ground_of_game(context);
    photo_.set(context, photo_of_game(context));
  }
  for (const Shelved& shelved : shelf_) {
    const Scope scope(shelved.source());
    if (menu_item(capitalised(shelved.name), false, shelved.path.empty() ? "supplied" : "yours"))
      context.attempt([this, shelved] { read(shelved.bytes(), shelved.source()); });
  }
  if (menu_item("A file…")) context.pick_and_open(say("Open a {}", kind_.ground), {".toml"});
  claim_line(tight_gap());
  const Row row;
  draw_generator(context);
}

void GroundEditor::draw_use_menu(const PanelContext& context) {
  if (objection_) paragraph(objection_->reason, Face::body, theme().gold);
  if (menu_item(say("Start a {} on it", kind_.game), false, {}, objection_)) start_game(context);
  if (has_game(context) &&
      menu_item(say("Put the present {} on it", kind_.game), false, {}, context.check(redrawing())))
    context.send(PutOnGround{differs_from_game(context) ? std::optional(redrawing()) : std::nullopt, photo_.photo()});
  if (menu_item(say("Keep it with my {}s", kind_.ground), false, {}, objection_)) {
    context.send(DeferredAction{[kind = kind_, title = name(), kept = text()] {
      const Path path = unused_path(made_folder(kind.folder()), title, ".toml");
      write_file(path, kept);
      return say("The {} is kept in {}.", kind.ground, path.string());
    }});
  }
  if (menu_item("Save as a file…"))
    context.save_file(say("Save the {}", kind_.ground), say("{}.toml", name()), [saved = text()] { return saved; });
  claim_line(1);
}

}  // namespace vedette::gui
