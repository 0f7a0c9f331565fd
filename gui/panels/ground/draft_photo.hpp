// The photo under a ground that is being drawn. It reaches a game only when one is put on that ground.
#pragma once

#include "gui/context/panel_context.hpp"
#include "gui/platform/texture.hpp"

namespace vedette::gui {

// The photo is kept in the data folder under the draft's name, as the draft is.
class DraftPhoto {
 public:
  explicit DraftPhoto(std::string name) : name_(std::move(name)) {}

  // Takes up the kept photo, or failing that the one given.
  void load(const PanelContext& context, const std::optional<TablePhoto>& otherwise);
  void set(const PanelContext& context, const std::optional<TablePhoto>& photo);

  [[nodiscard]] const std::optional<TablePhoto>& photo() const { return photo_; }
  // How the grid lies on the photo, or the default if there is no photo.
  [[nodiscard]] Backdrop fit() const;
  // Null if there is no photo.
  [[nodiscard]] const Texture* texture() const { return texture_.get(); }

  void draw_menu(const PanelContext& context);
  // Takes any photo that the player has opened. While it is being fitted, draws that and returns true.
  bool draw_fitting(const PanelContext& context, GroundSize size);
  std::optional<PanelWork> fitting_work(const PanelContext& context);

 private:
  [[nodiscard]] Path file(std::string_view extension) const;
  void show(std::optional<TablePhoto> photo);
  void keep(std::optional<TablePhoto> photo);

  std::string name_;
  std::optional<TablePhoto> photo_;
  std::unique_ptr<Texture> texture_;
  std::optional<Backdrop> fitting_;
};

}  // namespace vedette::gui
