// An army as its list gives it: units, commanders and their strengths, before any battle.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/names.hpp"
#include "engine/core/quantity.hpp"
#include "engine/core/refusal.hpp"

namespace vedette {

enum class UnitType : std::uint8_t { line, light, grenadier, cavalry, artillery };
constexpr auto names_of(UnitType) { return names("line", "light", "grenadier", "cavalry", "artillery"); }

enum class Quality : std::uint8_t { green, seasoned, elite };
constexpr auto names_of(Quality) { return names("green", "seasoned", "elite"); }

enum class Calibre : std::uint8_t { poor, average, good };
constexpr auto names_of(Calibre) { return names("poor", "average", "good"); }

enum class OfficerRank : std::uint8_t { minor, subaltern, major };
constexpr auto names_of(OfficerRank) { return names("minor", "subaltern", "major"); }

enum class CommanderRank : std::uint8_t { colonel, brigadier, c_in_c };
constexpr auto names_of(CommanderRank) { return names("colonel", "brigadier", "c_in_c"); }

using UnitId = Id<struct UnitTag>;
using CommanderId = Id<struct CommanderTag>;
using Officers = Per<OfficerRank, int>;

inline int head_count(const Officers& officers) { return officers.rows[0] + officers.rows[1] + officers.rows[2]; }

struct Strength {
  Figures figures;  // the rank and file
  Officers officers;

  [[nodiscard]] int officer_count() const { return head_count(officers); }
  [[nodiscard]] Figures everyone() const { return figures + Figures{officer_count()}; }

  bool operator==(const Strength&) const = default;
  static void fields(auto&& field) {
    field("figures", &Strength::figures, Range{0, limits::figures});
    field("officers", &Strength::officers, Range{0, limits::officers_of_a_rank});
  }
};

struct Unit {
  std::string name;
  int number = 1;  // the label on its base
  UnitType type = UnitType::line;
  Quality quality = Quality::seasoned;
  Strength strength;
  std::optional<CommanderId> commander;
  std::optional<UnitId> supports;  // the unit that a gun supports
  // Only the full game uses these three.
  std::optional<std::string> troop_class = {};   // if its list names one outright
  std::optional<std::string> described_as = {};  // its list's words beside its name, such as "heavy cavalry"
  std::optional<int> guns = {};                  // of a battery, if its list says

  bool operator==(const Unit&) const = default;
  static void fields(auto&& field) {
    field("name", &Unit::name);
    field("number", &Unit::number, Range{1, limits::unit_number});
    field("type", &Unit::type);
    field("quality", &Unit::quality);
    field("strength", &Unit::strength);
    field("commander", &Unit::commander);
    field("supports", &Unit::supports);
    field("class", &Unit::troop_class);
    field("described_as", &Unit::described_as);
    field("guns", &Unit::guns, Range{1, limits::guns});
  }
};

// A C-in-C commands the whole army; any other commander leads the units whose `commander` he is.
struct Commander {
  std::string name;
  CommanderRank rank = CommanderRank::brigadier;
  std::optional<UnitId> attached_to;

  bool operator==(const Commander&) const = default;
  static void fields(auto&& field) {
    field("name", &Commander::name);
    field("rank", &Commander::rank);
    field("attached_to", &Commander::attached_to);
  }
};

// An army's character: what its pack of unit orders holds.
struct PackMix {
  int aces = 0;
  int numbers = 0;
  int pictures = 0;

  [[nodiscard]] int size() const { return aces + numbers + pictures; }

  bool operator==(const PackMix&) const = default;
  static void fields(auto&& field) {
    field("aces", &PackMix::aces, Range{0, limits::cards_of_a_kind});
    field("numbers", &PackMix::numbers, Range{0, limits::cards_of_a_kind});
    field("pictures", &PackMix::pictures, Range{0, limits::cards_of_a_kind});
  }
};

struct Army {
  std::string name;
  Calibre calibre = Calibre::average;
  std::optional<PackMix> character;  // the standard pack if empty
  std::vector<Commander> commanders;
  std::vector<Unit> units;

  bool operator==(const Army&) const = default;
  static void fields(auto&& field) {
    field("name", &Army::name);
    field("calibre", &Army::calibre);
    field("character", &Army::character);
    field("commander", &Army::commanders);
    field("unit", &Army::units);
  }
};

using Establishments = Per<UnitType, Strength>;

// Whether the army can take the field: within the limits, with no number used twice and no dangling reference.
Objection check_army(const Army& army);

// Adds the unit under the lowest free number.
UnitId enlist(Army& army, Unit unit);
// These renumber every id that refers to a remaining unit or commander.
void remove_unit(Army& army, UnitId id);
void remove_commander(Army& army, CommanderId id);

bool commands(const Army& army, CommanderId commander, UnitId unit);
Figures rank_and_file(const Army& army);
// Whether a commander of this name is listed by what he leads, as "Foot Brigade" is.
bool is_formation(std::string_view name);
// Its name as the middle of a sentence has it: "the Margravate", "the Union division", "Prussia".
std::string army_in_sentence(std::string_view name);
std::string printable(CommanderRank rank);

}  // namespace vedette
