// The player's games, armies and maps, and the ones that ship with Vedette.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/army_list.hpp"
#include "engine/lists/own_words.hpp"
#include "engine/store/game_file.hpp"

namespace vedette {

Path games_folder();
Path armies_folder();
Path maps_folder();
Path scenarios_folder();
// A seed that differs each time.
std::uint64_t fresh_seed();

struct GameListing {
  Path path;
  Summary summary;
  std::string date;
  bool readable = true;
  bool newer = false;  // it is unreadable because it has a later format, so there is nothing to recover
};
// The games in the games folder, and the `others` that exist, newest first.
std::vector<GameListing> list_games(const std::vector<Path>& others = {});
// Whether each word is somewhere in what the list shows of the game, or in its file's name, whatever its case or
// accents.
bool matches(const GameListing& game, std::string_view words);
// Refuses a game that is open anywhere.
Objection delete_game(const Path& path);

// As read_file, but a workbook may be larger than a text, since it may hold photos.
std::string read_list_file(const Path& path);

// An army, a map or a scenario that is known by name: one that ships with Vedette, or one in the player's data folder.
struct Shelved {
  std::string name;
  Path path;  // empty for one that ships with Vedette
  std::string_view text;

  [[nodiscard]] std::string bytes() const { return path.empty() ? std::string(text) : read_list_file(path); }
  [[nodiscard]] std::string source() const { return path.empty() ? name : path.string(); }
};
std::vector<Shelved> shelved_armies();
std::vector<Shelved> shelved_maps();
// The supplied ones come first, from the simplest.
std::vector<Shelved> shelved_scenarios();
// The five supplied ones, then those among the player's maps.
std::vector<Shelved> shelved_missions();
// Saves the army among the player's own, unless the same army is there already.
void shelve_once(const Army& army);
// A file, or failing that a name on the shelf. Throws BadInput with the nearest name.
Shelved find_shelved(const std::vector<Shelved>& shelf, std::string_view wanted);

// The standard words and the player's own. Throws BadInput if his vocabulary file is malformed.
Vocabulary own_vocabulary();
// Adds a word to the player's vocabulary file. If that file is malformed, throws BadInput and leaves it alone.
void remember_word(const OwnWord& word);

// Reads an army list with the player's own vocabulary. Throws BadInput naming the source.
ArmyList read_list(std::string_view bytes, std::string_view source, const Establishments& establishments);
// As `read_list`, but a list with no units is bad input too.
ArmyList load_army(const Shelved& shelved, const Establishments& establishments);
// One of the armies in a list, counted from 1.
ArmyList load_army(const Shelved& shelved, const Establishments& establishments, int side);
// "line 7: ...", for each unit whose list names a class that these rules do not have for it.
std::vector<std::string> faults_in_classes(const ArmyList& list, const BattleRules& rules);
// As `load_army`, for this battle. The full game refuses a list with such a fault.
ArmyList load_army_for(const Shelved& shelved, const Battle& battle, const BattleRules& rules);
Scenario load_scenario(const Shelved& shelved, const RaidRules& rules);
BattleScenario load_battle(const Shelved& shelved);
inline constexpr std::string_view usual_scenario = "pitched";
// A file, a name on the shelf, or the number of a generated one. Throws BadInput.
BattleScenario battle_called(std::string_view wanted);
// The same for a mission. A map that has none is bad input.
Scenario mission_called(std::string_view wanted, const RaidRules& rules);
NewBattle example_battle(const HouseRules& rules);
// The supplied armies of the period, with the odds evened. Any other period has the usual one's.
NewCampaign example_campaign(const HouseRules& rules, std::string_view period = usual_period);
// The article's worked example on both sides.
Per<Side, Army> equal_armies(const HouseRules& rules);

}  // namespace vedette
