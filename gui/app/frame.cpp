#include "engine/presentation/field_view.hpp"
#include "gui/app/app.hpp"
#include "gui/app/failures.hpp"
#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

// The smallest window that has each shape of layout, at 100% zoom.
const ImVec2 least_tall_window{800, 1200};
const ImVec2 least_wide_window{1400, 940};
const ImVec2 least_low_window{1180, 640};
const ImVec2 least_squat_window{900, 500};

// Lengths are designed for 1920 by 1080. Down to 1280 by 720 they keep their size, and the layout changes instead.
// Beyond those the whole scale moves by fixed steps, so that dragging the window's edge does not rebuild the fonts
// again and again.
float unzoomed_scale(const App& app) {
  const ImVec2 size = app.window.size();
  const float longer = std::max(size.x, size.y);
  const float shorter = std::min(size.x, size.y);
  const float fit = std::min(longer / 1920, shorter / 1080);
  if (app.settings.table_view) return std::max(0.75F, std::floor(fit * 1.55F * 8) / 8);
  const float monitor = app.window.monitor_scale();
  const float low_fit = std::min(longer / least_low_window.x, shorter / least_low_window.y) / monitor;
  if (low_fit < 0.8125F) return 0.6875F * monitor;
  if (low_fit < 1) return 0.8125F * monitor;
  return std::max(monitor, std::floor(fit + 0.15F));
}

float scale_for(const App& app) {
  const ImVec2 size = app.window.size();
  return std::min(unzoomed_scale(app) * real(app.settings.zoom.value) / 100, std::min(size.x, size.y) / 400);
}

Shape shape_for(ImVec2 size) {
  const auto at_least = [&](ImVec2 least) { return size.x >= px(least.x) && size.y >= px(least.y); };
  if (size.y > size.x) return at_least(least_tall_window) ? Shape::tall : Shape::small;
  if (at_least(least_wide_window)) return Shape::wide;
  if (at_least(least_low_window)) return Shape::low;
  return at_least(least_squat_window) ? Shape::squat : Shape::small;
}

// With no figures to move, each order is shown for a moment and then carried out. An undo stops it, or it would at
// once do again what had been taken back.
void play_his_moves(App& app, const PanelContext& context) {
  constexpr double seconds_of_ghost = 0.55;
  if (!app.settings.auto_play || context.frozen || app.unsaved || !plays_by_itself(context.state)) return;
  const bool busy = !std::holds_alternative<std::monostate>(app.dialog) || (app.notice && app.notice->trouble) ||
                    ImGui::IsMouseDown(ImGuiMouseButton_Left) || !app.intents.empty();
  if (busy || context.entry().begun() || context.entry().undone || work_in_view(app, context)) return;
  const double action = app.settings.animation ? seconds_of_action(context.before, context.state) : 0;
  const double wait = action + seconds_of_ghost - app.game.seconds_shown();
  if (wait > 0) return wake_in(wait);
  context.send(Next{});
}

void draw_ring_advice(const KeyRing& ring, Box& room) {
  if (!ring.is_on()) return;
  const Box line = room.cut_bottom(line_height(Face::small));
  room.cut_bottom(small_gap());
  write(line, Face::small, theme().gold, sentences_within(ring.advice(), line.width, 1), Align::centre);
}

void draw_everything(App& app) {
  PanelContext context = app.game.context(app.settings.animation, app.recent_files, app.intents);
  context.new_seed = std::ref(app.new_seed);
  context.auto_play = app.settings.auto_play;
  context.last_regiment = app.settings.last_regiment;
  const ImVec2 size = ImGui::GetIO().DisplaySize;
  app.shape = shape_for(size);
  // The key comes first, since what it changes should be what this frame shows.
  if (const auto& stroke = app.window.input().keystroke()) guarded(app, [&] { take_keystroke(app, context, *stroke); });

  look().ring_is_on = app.ring.is_on();

  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(size);
  ImGui::Begin("Vedette", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  Box room = Box{0, 0, size.x, size.y}.inset(wide_gap(), rim());
  if (!app.settings.table_view) guarded(app, [&] { room.cut_top(draw_top_bar(app, context, room) + rim()); });
  Box above_advice = room;
  draw_ring_advice(app.ring, above_advice);
  const float floor = above_advice.bottom() - draw_notice(app, above_advice);
  if (app.game.is_empty() && !app.maximised) {
    app.panels_in_view.clear();
    guarded(app, [&] { draw_start_screen(app, context, room.cut_top(floor - room.y)); });
  } else {
    guarded(app, [&] { draw_panel_area(app, context, room, floor); });
  }
  if (!guarded(app, [&] { draw_dialog(app, context); })) app.dialog = {};
  app.ring.follow(std::move(look().controls));
  app.ring.draw();
  ImGui::End();
  guarded(app, [&] { play_his_moves(app, context); });
}

}  // namespace

void build_frame(App& app, Fonts& fonts) {
  Look& current = look();
  const bool restyled =
      current.fonts != &fonts || current.theme != app.settings.theme || current.scale != scale_for(app);
  const bool noting_landmarks = current.landmarks.has_value();
  current = {
      .fonts = &fonts, .theme = app.settings.theme, .scale = scale_for(app), .now = app.clock(), .region = "window"};
  if (noting_landmarks) current.landmarks.emplace();
  if (restyled) apply_style();
  fonts.prepare(current.scale);

  app.window.begin_frame(app.ring.tab_is_typed());
  current.double_click = app.window.input().double_click();
  imgui_versions::push_font(fonts.font(Face::body), fonts.size(Face::body));
  draw_everything(app);
  ImGui::PopFont();
  ImGui::Render();

  app.game.run_replay(app.settings.animation);
  for (Path& path : app.window.take_dropped_files()) app.intents.send(OpenFile{std::move(path)});
  carry_out_intents(app);
  if (app.phone) app.phone->server.attend();
  if (fonts.wanting()) wake_in(0);
}

}  // namespace vedette::gui
