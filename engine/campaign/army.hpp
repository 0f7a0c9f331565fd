// An army in the course of a war: each regiment's strength, honours and service, and the ledger of its men.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/army/army.hpp"

namespace vedette {

using RoundId = Id<struct RoundTag>;

enum class HonourKind : std::uint8_t { battery, objective, charge, raid, awarded };
constexpr auto names_of(HonourKind) { return names("battery", "objective", "charge", "raid", "awarded"); }

struct Honour {
  RoundId round;
  HonourKind kind{};
  std::string words;  // the objective's name, or what the player awarded it for

  bool operator==(const Honour&) const = default;
  static void fields(auto&& field) {
    field("round", &Honour::round);
    field("kind", &Honour::kind);
    field("words", &Honour::words);
  }
};

// `fought` is for a battle by the player's own rules, which says no more.
enum class Service : std::uint8_t {
  raided,
  fought,
  stood,
  fell_back,
  broke,
  came_late,
  rose,
  sank,
  merged,
  took_in,
  gave_commander
};
constexpr auto names_of(Service) {
  return names("raided", "fought", "stood", "fell_back", "broke", "came_late", "rose", "sank", "merged", "took_in",
               "gave_commander");
}

// One line of a regiment's history.
struct Annal {
  RoundId round;
  Service service{};
  Figures lost = {};
  std::optional<Quality> quality = {};        // that it rose or sank to
  std::optional<UnitId> other = {};           // in a merger
  std::optional<CommanderId> commander = {};  // whose place its officer took

  bool operator==(const Annal&) const = default;
  static void fields(auto&& field) {
    field("round", &Annal::round);
    field("service", &Annal::service);
    field("lost", &Annal::lost);
    field("quality", &Annal::quality);
    field("other", &Annal::other);
    field("commander", &Annal::commander);
  }
};

// A regiment as it stands now. The army's list keeps its name, its grade and its full strength.
struct CampaignUnit {
  Strength present;
  Figures hurt = {};      // the rank and file lost in this round, some of whom the aftermath restores
  Figures missing = {};   // those who may return after a rest, or be freed
  Figures recruits = {};  // among those present
  std::vector<Honour> honours = {};
  int honours_spent = 0;  // those that it had when its grade last changed
  std::vector<Annal> annals = {};
  bool merged = false;

  bool operator==(const CampaignUnit&) const = default;
  static void fields(auto&& field) {
    field("present", &CampaignUnit::present);
    field("hurt", &CampaignUnit::hurt);
    field("missing", &CampaignUnit::missing, Range{0, limits::figures});
    field("recruits", &CampaignUnit::recruits, Range{0, limits::figures});
    field("honours", &CampaignUnit::honours);
    field("honours_spent", &CampaignUnit::honours_spent, Range{0, limits::honours});
    field("annals", &CampaignUnit::annals);
    field("merged", &CampaignUnit::merged);
  }
};

// In figures, officers and commanders among them.
struct Ledger {
  Figures mustered, lost, returned, recruited;
  Figures corrected;  // by the player, up or down

  [[nodiscard]] Figures balance() const { return mustered - lost + returned + recruited + corrected; }
  bool operator==(const Ledger&) const = default;
  static void fields(auto&& field) {
    constexpr int most = 100'000'000;
    field("mustered", &Ledger::mustered, Range{0, most});
    field("lost", &Ledger::lost, Range{0, most});
    field("returned", &Ledger::returned, Range{0, most});
    field("recruited", &Ledger::recruited, Range{0, most});
    field("corrected", &Ledger::corrected, Range{-most, most});
  }
};

struct CampaignArmy {
  Army army;
  std::vector<CampaignUnit> units;  // one for each of the army's, in the same order
  std::vector<CommanderId> fallen;  // and not yet replaced
  Ledger ledger;

  [[nodiscard]] bool knows(UnitId id) const { return id.index() < units.size(); }
  [[nodiscard]] const Unit& listed(UnitId id) const { return army.units.at(id.index()); }
  Unit& listed(UnitId id) { return army.units.at(id.index()); }
  [[nodiscard]] const CampaignUnit& unit(UnitId id) const { return units.at(id.index()); }
  CampaignUnit& unit(UnitId id) { return units.at(id.index()); }
  // Every regiment that has not been merged into another.
  [[nodiscard]] std::vector<UnitId> regiments() const;
  // Those of them that have men to bring to a battle.
  [[nodiscard]] std::vector<UnitId> fit_to_fight() const;
  // How many the regiment's ranks are short of their full strength.
  [[nodiscard]] Figures room_in(UnitId id) const;
  [[nodiscard]] Officers vacancies_in(UnitId id) const;
  // Counted head by head, so that the ledger's balance can be held to it.
  [[nodiscard]] Figures present() const;
  [[nodiscard]] Figures missing() const;
  [[nodiscard]] std::optional<UnitId> numbered(int number) const;
  [[nodiscard]] std::optional<CommanderId> commander_in_chief() const;
  // Null if the list has no C-in-C.
  Commander* listed_chief();

  bool operator==(const CampaignArmy&) const = default;
  static void fields(auto&& field) {
    field("army", &CampaignArmy::army);
    field("units", &CampaignArmy::units);
    field("fallen", &CampaignArmy::fallen);
    field("ledger", &CampaignArmy::ledger);
  }
};

CampaignArmy at_full_strength(Army army);

// To the nearest figure.
Figures part_of(Figures figures, Percent share);
// Splits the total in proportion to the weights, and gives none more than its weight.
std::vector<Figures> apportion(Figures total, const std::vector<Figures>& weights);

// Men leave or join the ranks only through these, which keep the ledger. Each returns how many did.
Figures lose_men(CampaignArmy& army, UnitId id, Figures men, const Officers& officers = {});
Figures restore_men(CampaignArmy& army, UnitId id, Figures men);
Figures bring_back_missing(CampaignArmy& army, Percent share);
// They go to the regiments in proportion to the gaps in their ranks.
Figures add_recruits(CampaignArmy& army, Figures men);

}  // namespace vedette
