#include "gui/panels/ground/draft_photo.hpp"

#include "engine/files/codec.hpp"
#include "engine/files/picture.hpp"
#include "gui/panels/ground/photo_fitter.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {
namespace {

// The fit is quickly made again, so a damaged one is no reason to lose the photo.
Backdrop kept_fit(const Path& file) {
  try {
    Backdrop fit;
    codec::read(codec::parse(read_file(file)), fit, {});
    return fit;
  } catch (const BadInput&) {
    return {};
  } catch (const codec::Fault&) {
    return {};
  }
}

}  // namespace

Path DraftPhoto::file(std::string_view extension) const { return data_folder() / say("{}.{}", name_, extension); }

void DraftPhoto::load(const PanelContext& context, const std::optional<TablePhoto>& otherwise) {
  context.attempt([this, otherwise] {
    if (is_present(file("jpg")))
      return show(TablePhoto{read_file(file("jpg"), limits::picture_bytes), kept_fit(file("json"))});
    if (otherwise) keep(otherwise);
  });
}

void DraftPhoto::set(const PanelContext& context, const std::optional<TablePhoto>& photo) {
  context.attempt([this, photo] { keep(photo); });
}

void DraftPhoto::show(std::optional<TablePhoto> photo) {
  texture_ = photo ? std::make_unique<Texture>(decode_picture(photo->jpeg)) : nullptr;
  photo_ = std::move(photo);
}

void DraftPhoto::keep(std::optional<TablePhoto> photo) {
  show(std::move(photo));
  if (photo_) {
    made_folder(data_folder());
    write_file(file("jpg"), photo_->jpeg);
    write_file(file("json"), codec::dump(codec::write(photo_->fit)));
    return;
  }
  for (const Path& kept : {file("jpg"), file("json")}) remove_file(kept);
}

Backdrop DraftPhoto::fit() const {
  if (!photo_) return {};
  return photo_->fit;
}

void DraftPhoto::draw_menu(const PanelContext& context) {
  const Objection no_photo = refuse_if(!photo_, "There is no photo.");
  if (menu_item("Lay a photo under the map…")) {
    context.send(PickFile{"A photo of the table", photo_extensions(), {}, [&view = context.view](const Path& path) {
                            view.photo_to_trace = path;
                          }});
  }
  if (menu_item("Fit it to the grid", false, {}, no_photo)) fitting_ = fit();
  if (menu_item("Take it away", false, {}, no_photo)) set(context, std::nullopt);
  claim_line(1);
}

bool DraftPhoto::draw_fitting(const PanelContext& context, GroundSize size) {
  if (const auto path = std::exchange(context.view.photo_to_trace, std::nullopt)) {
    context.attempt([this, path] {
      keep(TablePhoto{import_picture(*path)});
      fitting_ = Backdrop{};
    });
  }
  if (fitting_) fit_photo(*texture_, *fitting_, size);
  return fitting_.has_value();
}

std::optional<PanelWork> DraftPhoto::fitting_work(const PanelContext& context) {
  if (!fitting_) return std::nullopt;
  const auto done = [this, &context] {
    set(context, TablePhoto{photo_.value().jpeg, std::exchange(fitting_, std::nullopt).value()});
  };
  const auto turn = [this] { fitting_ = Backdrop{.quarter_turns = (fitting_.value().quarter_turns + 1) % 4}; };
  const auto cancel = [this] { fitting_.reset(); };
  return PanelWork{.headline = "Fit the photo to the grid",
                   .detail = "Turn it until north is at the top, then drag each handle to that corner of the table.",
                   .offers = {{"Done", 0, {}, done}, {"Turn it", 'T', {}, turn}, {"Cancel", 'X', {}, cancel}},
                   .has_next = true,
                   .cancel = cancel};
}

}  // namespace vedette::gui
