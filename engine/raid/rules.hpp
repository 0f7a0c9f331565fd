// A raid's house rules: every number and table that a player may change.
#pragma once

#include <array>

#include "engine/army/army.hpp"
#include "engine/core/card.hpp"
#include "engine/core/limits.hpp"
#include "engine/ground/route.hpp"
#include "engine/raid/map.hpp"
#include "engine/raid/mission/rules.hpp"
#include "engine/raid/progress.hpp"

namespace vedette {

enum class Arm : std::uint8_t { infantry, cavalry };
constexpr auto names_of(Arm) { return names("infantry", "cavalry"); }

enum class Scale : std::uint8_t { inches, centimetres };
constexpr auto names_of(Scale) { return names("inches", "centimetres"); }

enum class Settlement : std::uint8_t { quick, table, battle, field };
constexpr auto names_of(Settlement) { return names("quick", "table", "battle", "field"); }

// One row of the table of enemy forces.
struct ForceRow {
  Arm arm{};
  Quality quality{};
  Men company;
  int companies = 0;  // 0 means as many as the card has pips

  bool operator==(const ForceRow&) const = default;
  static void fields(auto&& field) {
    field("arm", &ForceRow::arm);
    field("quality", &ForceRow::quality);
    field("men_a_company", &ForceRow::company, Range{1, 1000});
    field("companies", &ForceRow::companies, Range{0, 50});
  }
};

struct ForceTable {
  ForceRow red_number, red_picture, black_number, black_picture;

  bool operator==(const ForceTable&) const = default;
  static void fields(auto&& field) {
    field("red_ace_to_ten", &ForceTable::red_number);
    field("red_picture", &ForceTable::red_picture);
    field("black_ace_to_ten", &ForceTable::black_number);
    field("black_picture", &ForceTable::black_picture);
  }
};

struct QuickFightRules {
  Per<Quality, Percent> quality;
  Percent defending, surprise;
  int die_bonus = 0, loss_divisor = 0;

  bool operator==(const QuickFightRules&) const = default;
  static void fields(auto&& field) {
    field("quality_percent", &QuickFightRules::quality, Range{1, 1000});
    field("defending_percent", &QuickFightRules::defending, Range{1, 1000});
    field("surprise_percent", &QuickFightRules::surprise, Range{1, 1000});
    field("die_bonus", &QuickFightRules::die_bonus, Range{0, 20});
    field("loss_divisor", &QuickFightRules::loss_divisor, Range{1, 1000});
  }
};

struct SuitSquares {
  Square hearts, clubs, diamonds, spades;

  [[nodiscard]] Square of(Card card) const {
    return std::array{hearts, diamonds, clubs, spades}.at(static_cast<std::size_t>(card.suit));
  }
  [[nodiscard]] std::vector<Square> all() const { return {hearts, clubs, diamonds, spades}; }

  bool operator==(const SuitSquares&) const = default;
  static void fields(auto&& field) {
    field("hearts", &SuitSquares::hearts, Range{1, map_squares});
    field("clubs", &SuitSquares::clubs, Range{1, map_squares});
    field("diamonds", &SuitSquares::diamonds, Range{1, map_squares});
    field("spades", &SuitSquares::spades, Range{1, map_squares});
  }
};

template <class T>
using ByDie = std::array<T, die_faces>;

struct RaidRules {
  Scale scale{};
  bool hidden_terrain = false, marker_every_turn = false;
  Settlement usual_fight{};
  int turns = 0, yards_a_unit = 0;
  Minutes minutes_a_turn;
  Men troopers_a_pip, men_a_figure;
  Quality quality{};
  ByDie<Going> main_road{};
  ByDie<bool> marker_on{}, seen_on{};
  ByDie<int> pursuit_sixths{};
  Distance caught_within, escaped_at;
  SuitSquares objective, start;
  Per<Arm, Speeds> speeds;
  ForceTable forces;
  QuickFightRules quick;
  MissionRules mission = {};

  bool operator==(const RaidRules&) const = default;
  static void fields(auto&& field) {
    field("scale", &RaidRules::scale);
    field("hidden_terrain", &RaidRules::hidden_terrain);
    field("marker_every_turn", &RaidRules::marker_every_turn);
    field("usual_fight", &RaidRules::usual_fight);
    field("turns", &RaidRules::turns, Range{1, limits::raid_turns});
    field("yards_a_unit", &RaidRules::yards_a_unit, Range{1, 1000});
    field("minutes_a_turn", &RaidRules::minutes_a_turn, Range{1, 600});
    field("troopers_a_pip", &RaidRules::troopers_a_pip, Range{1, 5000});
    field("men_a_figure", &RaidRules::men_a_figure, Range{1, 1000});
    field("quality", &RaidRules::quality);
    field("main_road", &RaidRules::main_road);
    field("marker_on", &RaidRules::marker_on);
    field("seen_on", &RaidRules::seen_on);
    field("pursuit_sixths", &RaidRules::pursuit_sixths, Range{0, 12});
    field("caught_within", &RaidRules::caught_within, Range{0, 100});
    field("escaped_at", &RaidRules::escaped_at, Range{1, 100});
    field("objective", &RaidRules::objective);
    field("start", &RaidRules::start);
    field("speed", &RaidRules::speeds, Range{1, 200});
    field("force", &RaidRules::forces);
    field("quick", &RaidRules::quick);
    field("mission", &RaidRules::mission);
  }
};

// A distance in the table's scale, to a tenth: "9″" or "9 cm".
std::string measured(double units, const RaidRules& rules);

}  // namespace vedette
