#include "gui/app/failures.hpp"

#include "engine/core/bug.hpp"
#include "engine/files/encoding.hpp"
#include "gui/app/panel_list.hpp"

namespace vedette::gui {
namespace {

// A library's message may quote bytes that are not text.
std::string words_for(const std::exception& error) { return valid_utf8(message_for(error)); }

void note_fault(PanelSlot& slot, const PanelContext& context, const std::exception& error) {
  slot.fault = PanelFault{words_for(error), context.revision};
  wake_in(0);
}

bool is_faulty(const PanelSlot& slot, const PanelContext& context) {
  return slot.fault && slot.fault->revision == context.revision;
}

void draw_fault(PanelSlot& slot) {
  paragraph("This panel cannot be shown just now. You can play on.", Face::strong, theme().red);
  paragraph(slot.fault.value().message);
  if (button({"Reset the panel"})) slot = {};
}

}  // namespace

void report_failure(App& app, const std::exception& error) {
  // A failure that comes again in every frame must not keep the loop awake.
  if (!app.notice || app.notice->text != words_for(error)) wake_in(0);
  app.notice = Notice{words_for(error), true};
}

void report_unsaved(App& app, const std::string& reason) {
  app.unsaved = true;
  app.notice = Notice{reason, true};
  if (app.game.is_empty()) return;
  const Path suggested = unused_path(app.picker_folder, app.game.session().path().stem().string(), game_extension);
  app.notice->remedy = {"Save elsewhere",
                        PickFile{"Save the game elsewhere",
                                 {std::string(game_extension)},
                                 suggested.filename().string(),
                                 [&app](const Path& path) { app.intents.send(SaveElsewhere{path}); }}};
}

void draw_panel(App& app, const PanelContext& context, const std::string& name, Box box) {
  PanelSlot& slot = app.panels[name];
  app.panels_in_view.push_back(name);
  const Region region(name, box);
  if (is_faulty(slot, context)) return draw_fault(slot);
  try {
    if (!slot.panel) slot.panel = panel_kind(name).make();
    slot.panel->draw(context);
  } catch (const std::exception& error) {
    note_fault(slot, context, error);
    ImGui::Dummy({});  // Dear ImGui objects if a window ends just after its cursor was moved
  }
}

std::optional<PanelWork> work_of_panel(App& app, const PanelContext& context, const std::string& name) {
  PanelSlot& slot = app.panels[name];
  if (!slot.panel || is_faulty(slot, context)) return std::nullopt;
  try {
    return slot.panel->work(context);
  } catch (const std::exception& error) {
    note_fault(slot, context, error);
    return std::nullopt;
  }
}

BannerView banner_or_failure(const PanelContext& context) {
  try {
    return context.banner();
  } catch (const std::exception& error) {
    return {.headline = "The next step cannot be shown",
            .detail = words_for(error),
            .hint = "Press Esc or undo, or press / and type a command."};
  }
}

}  // namespace vedette::gui
