#include "gui/app/settings.hpp"

#include "engine/files/assets.hpp"
#include "engine/files/codec.hpp"
#include "engine/files/encoding.hpp"
#include "gui/app/panel_list.hpp"

namespace vedette::gui {
namespace {

// Layouts are read by recursion, so their depth is bounded first.
void check_depth(const codec::Json& json, int depth) {
  if (depth > 3 * limits::nesting) reject("it is nested too deeply");
  for (const codec::Json& part : json) {
    if (part.is_structured()) check_depth(part, depth + 1);
  }
}

Settings laid_over(Settings settings, std::string_view bytes) {
  const codec::Json json = codec::parse(decode_text(bytes));
  check_depth(json, 0);
  try {
    codec::read(json, settings, {});
  } catch (const codec::Fault& fault) {
    reject("{}: {}", excerpt(fault.path), codec::reason_for_file(fault));
  }
  for (const Workspace workspace : every<Workspace>()) {
    panel_kind(settings.table_panel[workspace]);
    for (const bool on_field : {false, true}) {
      for (const Layout& layout : settings.layouts_for(workspace, on_field).rows) {
        if (!is_sound(layout, panel_names())) reject("the {} layout makes no sense", workspace);
      }
    }
  }
  return settings;
}

}  // namespace

const Settings& default_settings() {
  static const Settings settings = laid_over({}, asset("settings.json"));
  return settings;
}

Settings parse_settings(std::string_view bytes) { return laid_over(default_settings(), bytes); }
std::string settings_text(const Settings& settings) { return codec::dump(codec::write(settings)) + '\n'; }
Path settings_file() { return config_folder() / "settings.json"; }

Settings load_settings(std::string& notice) {
  if (!is_present(settings_file())) return default_settings();
  try {
    return parse_settings(read_file(settings_file()));
  } catch (const BadInput& error) {
    const Path aside = unused_path(config_folder(), "damaged settings", ".json");
    std::error_code ignored;
    std::filesystem::rename(link_target(settings_file()), aside, ignored);
    notice = say("Your settings could not be read ({}), so these are the defaults. The file is kept as {}.",
                 error.what(), aside.string());
    return default_settings();
  }
}

}  // namespace vedette::gui
