#include "gui/panels/raid/draft_photo.hpp"

#include "engine/files/codec.hpp"
#include "engine/files/picture.hpp"

namespace vedette::gui {
namespace {

Path photo_file() { return data_folder() / "map in progress.jpg"; }
Path fit_file() { return data_folder() / "map in progress.json"; }

// The fit is quickly made again, so a damaged one is no reason to lose the photo.
Backdrop kept_fit() {
  try {
    Backdrop fit;
    codec::read(codec::parse(read_file(fit_file())), fit, {});
    return fit;
  } catch (const BadInput&) {
    return {};
  } catch (const codec::Fault&) {
    return {};
  }
}

}  // namespace

void DraftPhoto::load() {
  if (is_present(photo_file())) show(TablePhoto{read_file(photo_file(), limits::picture_bytes), kept_fit()});
}

void DraftPhoto::show(std::optional<TablePhoto> photo) {
  texture_ = photo ? std::make_unique<Texture>(decode_picture(photo->jpeg)) : nullptr;
  photo_ = std::move(photo);
}

void DraftPhoto::set(std::optional<TablePhoto> photo) {
  show(std::move(photo));
  if (photo_) {
    made_folder(data_folder());
    write_file(photo_file(), photo_->jpeg);
    write_file(fit_file(), codec::dump(codec::write(photo_->fit)));
    return;
  }
  std::error_code ignored;
  for (const Path& file : {photo_file(), fit_file()}) std::filesystem::remove(file, ignored);
}

Backdrop DraftPhoto::fit() const {
  if (!photo_) return {};
  return photo_->fit;
}

void DraftPhoto::set_fit(const Backdrop& fit) { set(TablePhoto{photo_.value().jpeg, fit}); }

}  // namespace vedette::gui
