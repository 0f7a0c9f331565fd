// What panels ask for. The loop carries out each intent after drawing.
#pragma once

#include <functional>

#include "engine/console/command_line.hpp"
#include "engine/store/history.hpp"

namespace vedette::gui {

struct Undo {};
struct Redo {};
struct RunLine {
  std::string text;
};
// A photo of the table, and how the map's grid lies on it.
struct TablePhoto {
  std::string jpeg;
  Backdrop fit;
};
// The game's photo that a backdrop names, if it has it.
std::optional<TablePhoto> photo_in_game(const History& history, const std::optional<Backdrop>& backdrop);

// Closes the game, which stays among the player's own, and asks what to play.
struct FirstScreen {};

// A new game, in a file of its own. With no command, it is the calculator alone.
struct StartGame {
  std::optional<Command> command;
  std::optional<TablePhoto> photo = {};
  std::optional<Per<MissionOption, bool>> mission_options = {};  // in place of the house rules'
};
// The raid in hand, from its start, as a new game with the same house rules.
struct RaidAgain {};
// A new battle with the armies and period of the last muster, but for any army given here.
struct StartBattle {
  Per<Side, std::optional<Army>> armies = {};
  std::optional<SetScenario> scenario = {};
  std::optional<TablePhoto> photo = {};
  bool deploys = false;                    // it goes straight on from the muster
  std::optional<Calibre> calibre = {};     // Black's
  std::optional<System> as_articles = {};  // otherwise it is the full game
};
// The raid or battle in hand continues on an editor's ground, with a photo under it or none.
struct PutOnGround {
  std::optional<Command> redrawing;  // unless it is the same ground
  std::optional<TablePhoto> photo;
};

// Whether, on the field, the general's orders play by themselves.
struct AutoPlay {
  bool on;
};
struct WatchExample {};
// The file may be a game, an army list, a map, house rules or a photo.
struct OpenFile {
  Path path;
};
struct CopyGame {
  Path path;
  bool then_open = false;
};
struct RenameGame {
  Path path;
  std::string title;
};
struct DeleteGame {
  Path path;
};
struct PlayFromHere {
  bool fresh_dice = false;
};
struct BackToNow {};
// Leaves a panel's own work, such as the map editor.
struct BackToGame {};
struct SaveElsewhere {
  Path path;
};
struct AddNote {
  std::string text;
  std::optional<Path> photo;
};
struct RemoveNote {
  std::size_t index;
};
struct ShowPanel {
  std::string name;
  bool alone = false;   // it fills the window, until the game goes on
  bool enters = false;  // if it is in view already, the keyboard's ring goes into it
};
struct Explain {
  Rule rule;
};
struct UsePhone {
  enum class To : std::uint8_t { show_code, turn_off, replace_key };
  To to = To::show_code;
  std::optional<std::string> address = {};  // to move to
};
constexpr auto names_of(UsePhone::To) { return names("on", "off", "key"); }
// Work that may fail. What it returns, or its failure, is told to the player.
struct DeferredAction {
  std::function<std::string()> run;
};
struct PickFile {
  std::string title;
  std::vector<std::string> extensions;  // all files if empty
  std::optional<std::string> save_as;   // the name suggested, when a file is to be written
  std::function<void(const Path&)> then;
};

// Kinds of picture that Vedette cannot read are listed too, so that a phone's photo is met with advice and not an empty
// folder.
inline std::vector<std::string> photo_extensions() {
  return {".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".avif"};
}

// A Refusal is shown to the player as a notice.
using Intent = std::variant<Command, Refusal, Undo, Redo, RunLine, StartGame, RaidAgain, StartBattle, WatchExample,
                            OpenFile, CopyGame, RenameGame, DeleteGame, PlayFromHere, BackToNow, BackToGame,
                            SaveElsewhere, AddNote, RemoveNote, PutOnGround, FirstScreen, AutoPlay, ShowPanel, Explain,
                            Workspace, DeferredAction, PickFile, UsePhone>;

class Intents {
 public:
  void send(Intent intent);
  std::vector<Intent> take();
  [[nodiscard]] bool empty() const { return queue_.empty(); }

 private:
  std::vector<Intent> queue_;
};

}  // namespace vedette::gui
