// A file that the player picked or dropped goes to the part of the dashboard that reads its kind.
#include "engine/files/battle_file.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "engine/files/scenario_file.hpp"
#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

bool is_picture(const Path& path, std::string_view extension) {
  constexpr std::size_t enough_to_tell = 64;
  return extension == ".jpg" || extension == ".jpeg" || extension == ".png" ||
         picture_format(start_of_file(path, enough_to_tell));
}

Objection open_picture(App& app, const Path& path) {
  if (app.shows("editor") || app.shows("field-editor")) {
    app.game.view().photo_to_trace = path;
    return {};
  }
  if (app.game.is_empty()) {
    import_picture(path);  // throws if the photo is unreadable, which is the more useful thing to say
    return refuse("Start a game first: a photo is kept in the game that it shows.");
  }
  app.intents.send(AddNote{"", path});
  return {};
}

void open_toml(App& app, const Path& path) {
  const std::string bytes = read_file(path);
  if (is_battle_text(bytes, path.string())) {
    app.game.view().field_to_edit = parse_battle_draft(bytes, path.string());
    return bring_forward(app, "field-editor");
  }
  if (is_map_text(bytes, path.string())) {
    app.game.view().map_to_edit = parse_draft(bytes, path.string());
    return bring_forward(app, "editor");
  }
  const HouseRules& rules = *app.game.session().state().rules;
  app.intents.send(change_of_rules(rules, parse_rules(bytes, path.string(), rules)));
}

}  // namespace

Objection open_file(App& app, const Path& path) {
  const std::string extension = lower_ascii(path.extension().string());
  if (extension == game_extension || is_database(path)) return resume_game(app, path);
  if (is_picture(path, extension)) return open_picture(app, path);
  if (extension == ".toml") {
    open_toml(app, path);
  } else {
    app.game.view().list_to_import = {valid_utf8(path.stem().string()), read_list_file(path)};
    bring_forward(app, "armies");
  }
  return {};
}

}  // namespace vedette::gui
