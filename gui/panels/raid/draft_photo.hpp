// The photo under the map being drawn. It belongs to that map, and reaches a game only when a raid is put on it.
#pragma once

#include <memory>
#include <optional>

#include "gui/context/panel_context.hpp"

namespace vedette::gui {

// The photo is kept in the data folder, as the map is. Reading throws BadInput, and each change WriteFailure.
class DraftPhoto {
 public:
  void load();
  void set(std::optional<TablePhoto> photo);
  void set_fit(const Backdrop& fit);

  [[nodiscard]] const std::optional<TablePhoto>& photo() const { return photo_; }
  // How the grid lies on the photo, or the default if there is no photo.
  [[nodiscard]] Backdrop fit() const;
  // Null if there is no photo.
  [[nodiscard]] const Texture* texture() const { return texture_.get(); }

 private:
  void show(std::optional<TablePhoto> photo);

  std::optional<TablePhoto> photo_;
  std::unique_ptr<Texture> texture_;
};

}  // namespace vedette::gui
