#pragma once

#include <functional>

#include "engine/console/command_line.hpp"
#include "engine/store/history.hpp"

// What panels ask for. The loop carries these out after drawing.
namespace vedette::gui {

struct Undo {};
struct Redo {};
struct RunLine {
  std::string text;
};
// In a file of its own. With no command, it is the calculator alone.
struct StartGame {
  std::optional<Command> command;
  bool keep_backdrop = false;
};
struct WatchExample {};
// Whatever it is: a game, an army list, a map, house rules or a photo.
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
struct PlayFromHere {};
struct BackToNow {};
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
struct LayPhoto {
  Path path;
};
struct ShowPanel {
  std::string name;
};
struct Explain {
  Rule rule;
};
// Work that may fail. What it returns, or its failure, is told to the player.
struct Errand {
  std::function<std::string()> run;
};
struct PickFile {
  std::string title;
  std::vector<std::string> extensions;  // all files if empty
  std::optional<std::string> save_as;   // the name suggested, when a file is to be written
  std::function<void(const Path&)> then;
};

using Intent = std::variant<Command, Undo, Redo, RunLine, StartGame, WatchExample, OpenFile, CopyGame, RenameGame,
                            DeleteGame, PlayFromHere, BackToNow, SaveElsewhere, AddNote, RemoveNote, LayPhoto,
                            ShowPanel, Explain, Workspace, Errand, PickFile>;

class Intents {
 public:
  void send(Intent intent);
  std::vector<Intent> take();

 private:
  std::vector<Intent> queue_;
};

}  // namespace vedette::gui
