// What the map's editor and the field's have in common: the board, the photo, the menus and the banner.
#pragma once

#include "engine/store/library.hpp"
#include "gui/panels/ground/draft_photo.hpp"
#include "gui/panels/ground/drawing_board.hpp"

namespace vedette::gui {

class GroundEditor : public Panel {
 public:
  std::optional<PanelWork> work(const PanelContext& context) final;

 protected:
  struct Kind {
    std::string_view ground, game;  // "map" and "raid"
    Sheet sheet;
    Path (*folder)();
    std::vector<Shelved> (*shelf)();
  };
  // A menu that one editor has and the other has not.
  struct Menu {
    const char* name;
    std::function<void()> draw;
  };

  explicit GroundEditor(const Kind& kind);

  // Takes up the kept draft. Returns false if there is none that can be read.
  bool resume_draft(const PanelContext& context);
  // So that closing loses nothing.
  void keep_draft(const PanelContext& context) const;
  void draw_controls(const PanelContext& context, std::initializer_list<Menu> menus);

  DrawingBoard board_;
  DraftPhoto photo_;
  Objection objection_;  // why it cannot be played as it is

 private:
  [[nodiscard]] virtual const std::string& name() const = 0;
  [[nodiscard]] virtual std::string text() const = 0;
  // Throws BadInput.
  virtual void read(std::string_view bytes, const std::string& source) = 0;
  virtual void start_afresh() = 0;
  virtual void draw_generator(const PanelContext& context) = 0;
  virtual void start_game(const PanelContext& context) const = 0;

  // These are about the game in play, if it is on this kind of ground.
  [[nodiscard]] virtual bool has_game(const PanelContext& context) const = 0;
  [[nodiscard]] virtual std::optional<TablePhoto> photo_of_game(const PanelContext& context) const = 0;
  virtual void edit_ground_of_game(const PanelContext& context) = 0;
  [[nodiscard]] virtual Command redrawing() const = 0;
  [[nodiscard]] virtual bool differs_from_game(const PanelContext& context) const = 0;

  [[nodiscard]] Path draft_file() const;
  void draw_open_menu(const PanelContext& context);
  void draw_use_menu(const PanelContext& context);

  Kind kind_;
  std::vector<Shelved> shelf_;
};

}  // namespace vedette::gui
