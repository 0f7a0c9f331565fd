#include <map>

#include "engine/report/drawings.hpp"
#include "engine/store/copies.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float thumbnail_width() { return px(126); }
float thumbnail_height() { return px(84); }

struct Thumbnail {
  int listing = 0;
  std::optional<FileStamp> stamp;
  MapDrawing drawing;
};

// A game that cannot be read has none. Opening it says why.
MapDrawing thumbnail_in(const Path& path) {
  try {
    return thumbnail_of(GameFile(path).read_state());
  } catch (const std::runtime_error&) {
    return {};
  }
}

class GamesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    // The list is read again whenever it may have changed: on coming into view, after a step, or after one of its
    // buttons.
    const bool moved_on = assign_if_changed(listed_at_, context.revision);
    if (std::exchange(stale_, false) || moved_on || ImGui::IsWindowAppearing()) {
      games_ = list_games(context.recent_files);
      ++listings_;
    }
    {
      const Row row;
      if (button({.label = "New game", .key = "Ctrl N"})) context.send(FirstScreen{});
      if (button({.label = "Open a file", .key = "Ctrl O"}))
        context.pick_and_open("Open a game", {std::string(game_extension)});
    }
    if (chosen_.empty()) chosen_ = context.file;
    // A game that is renamed has a new file, and is now the latest.
    if (std::exchange(renamed_, false) && !games_.empty() && !is_present(chosen_)) chosen_ = games_.front().path;
    if (games_.empty()) hint("Your games will be listed here. Each is saved at every step.");
    if (!games_.empty()) text_field({"Find a game, by its name, result or date", long_field_width()}, wanted_);
    int found = 0;
    for (const GameListing& game : games_) {
      if (!matches(game, wanted_)) continue;
      const Scope scope(game.path.string());
      draw_game(context, game);
      ++found;
    }
    if (found == 0 && !games_.empty()) hint("No game has those words.");
  }

 private:
  enum class Asking : std::uint8_t { nothing, name, deletion, copies };

  void draw_game(const PanelContext& context, const GameListing& game) {
    const bool open = game.path == context.file;
    std::string facts = say("{} · {}", game.date, game.summary.progress);
    if (open) facts += " · open now";
    const float width = line_width() - 2 * padding() - thumbnail_width();
    const std::string& outcome = game.summary.outcome;
    const float outcome_height = outcome.empty() ? 0 : line_height(Face::body);
    const float words_height = text_row_height() + outcome_height + wrapped_height(Face::small, facts, width);
    Box box = claim_line(std::max(words_height, thumbnail_height()) + 2 * small_gap());
    if (hotspot(game.summary.title, box)) {
      chosen_ = game.path;
      asking_ = Asking::nothing;
    }
    const bool lit = ImGui::IsItemHovered() || chosen_ == game.path;
    surface(box, lit ? theme().hover : theme().raised);
    box = box.inset(small_gap(), small_gap());
    draw_thumbnail(game, box.cut_left(thumbnail_width()));
    box.cut_left(padding());
    write(box.cut_top(text_row_height()), Face::strong, open ? theme().gold : theme().text, game.summary.title);
    write(box.cut_top(outcome_height), Face::body, theme().gold, outcome);
    write_wrapped(low_of(box), width, Face::small, theme().dim, facts);
    if (chosen_ != game.path) return;
    if (asking_ == Asking::nothing) return draw_actions(context, game);
    draw_question(context, game);
  }

  // Each is read when it first comes into view, and again once its file has changed.
  void draw_thumbnail(const GameListing& game, Box box) {
    if (!game.readable || !is_visible(box)) return;
    Thumbnail& thumbnail = thumbnails_[game.path];
    if (assign_if_changed(thumbnail.listing, listings_) && assign_if_changed(thumbnail.stamp, stamp_of(game.path)))
      thumbnail.drawing = thumbnail_in(game.path);
    if (thumbnail.drawing.ground.empty()) return;
    MapCanvas canvas(box, thumbnail.drawing.size);
    paint_shapes(canvas, thumbnail.drawing.ground);
    paint_shapes(canvas, thumbnail.drawing.play);
  }

  void draw_actions(const PanelContext& context, const GameListing& game) {
    hint(game.path.string());
    const Row row;
    const std::string_view resume = game.readable || game.newer ? "Resume" : "Try to recover";
    if (button({resume, Tone::lit, refuse_if(game.path == context.file, "This game is open.")}))
      send(context, OpenFile{game.path});
    if (button({"Rename"})) {
      asking_ = Asking::name;
      name_ = game.summary.title;
    }
    if (button({"Copy"})) send(context, CopyGame{game.path});
    if (button({"Earlier copies"})) {
      asking_ = Asking::copies;
      copies_ = copies_of(game.path);
    }
    if (button({"Delete"})) asking_ = Asking::deletion;
  }

  [[nodiscard]] std::string_view advice_on_copies() const {
    if (copies_.empty()) return "A copy is kept each time that you close a game. This one has none yet.";
    return "An earlier copy opens as a new game.";
  }

  void draw_question(const PanelContext& context, const GameListing& game) {
    if (asking_ == Asking::deletion)
      paragraph("Delete this game and its earlier copies for good?", Face::body, theme().red);
    if (asking_ == Asking::copies) hint(advice_on_copies());
    const Row row;
    if (asking_ == Asking::name) {
      const bool entered =
          text_field({"New name", field_width(), limits::name_bytes, ImGuiInputTextFlags_EnterReturnsTrue}, name_);
      if (button({"Set the name", Tone::lit}) || entered) {
        send(context, RenameGame{game.path, name_});
        renamed_ = true;
      }
    }
    if (asking_ == Asking::deletion && button({"Yes, delete it", Tone::lit})) send(context, DeleteGame{game.path});
    for (std::size_t i = 0; asking_ == Asking::copies && i < copies_.size(); ++i) {
      const Scope scope(i);
      if (button({date_modified(copies_[i])})) send(context, CopyGame{copies_[i], true});
    }
    if (button({"Cancel"})) asking_ = Asking::nothing;
  }

  void send(const PanelContext& context, Intent intent) {
    context.send(std::move(intent));
    asking_ = Asking::nothing;
    stale_ = true;
  }

  std::vector<GameListing> games_;
  std::map<Path, Thumbnail> thumbnails_;
  int listings_ = 0;
  std::string wanted_;
  std::vector<Path> copies_;
  Path chosen_;
  Asking asking_ = Asking::nothing;
  std::string name_;
  int listed_at_ = -1;
  bool stale_ = true, renamed_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_games_panel() { return std::make_unique<GamesPanel>(); }

}  // namespace vedette::gui
