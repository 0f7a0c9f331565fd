// The head of a line: the formation and the officer that it names before any troops, in whichever order.
// "Brig. Gen. Harkaway: 1st Brigade: 7th Infantry, 2nd Rifles".
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/lists/tokens/phrase.hpp"
#include "engine/lists/tokens/senses.hpp"

namespace vedette::lists {

// A heading stands within those of a lower level. The gaps are for headings that take their level from what follows.
namespace level {
inline constexpr int corps = 10;
inline constexpr int division = 20;
inline constexpr int brigade = 30;
inline constexpr int battalion = 35;
inline constexpr int arm = 40;
}  // namespace level

struct Officer {
  std::string name;          // without the rank, if `rank` records it: "d'Arras"
  std::string name_in_full;  // "Brig. Gen. d'Arras"
  std::optional<CommanderRank> rank;
  bool is_general = false;  // so he is the C-in-C if he comes first
  std::optional<Calibre> calibre;
  int count = 1;              // "3 brigadiers"
  bool leads_others = false;  // other officers stand beneath him

  [[nodiscard]] bool has_rank() const { return rank || is_general; }
};

struct Head {
  std::string title;
  std::optional<int> level;
  bool is_formation = false;  // so it has a commander, even if none is named
  Arm arm;
  std::optional<Quality> quality;
  std::optional<Officer> officer;
  std::string summary;  // "4 battalions", from brackets
  std::string troops;
};

// Whether some terms name a formation. "1st Brigade" surely does, but "Division Artillery" and "Jäger Corps" may be
// units.
enum class Formation : std::uint8_t { no, maybe, yes };
Formation formation_in(std::span<const Term> terms);
// As `names_an_officer`, but with a count or a calibre allowed first: "2 average brigadiers".
bool is_led_by_rank(std::span<const Term> terms);
// Whether it has capitals and no word for troops, as "Marchand" and "Duke of Ulm" have.
bool is_proper_name(const Phrase& phrase);

// Reads the head of a text, given its phrases. The first phrase is the title, unless it names an officer.
Head head_in(std::string_view text, std::span<const Phrase> phrases);

}  // namespace vedette::lists
