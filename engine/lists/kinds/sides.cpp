// Dividing one list into its armies. Many lines may claim to begin one, so only the strongest kind of claim that
// gives two armies is heeded: under "Union" and "Confederate", the "Army of the James" is just a heading.
#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/lists/kinds/line.hpp"

namespace vedette::lists {
namespace {

constexpr std::string_view federal_key = "federal";
constexpr std::string_view confederate_key = "confederate";

SideClaim claim_in_word(const Term& term, std::string_view text) {
  constexpr std::size_t stem = 4;  // "Prussia" and "Prussians" are one side
  const std::string name(text.substr(term.begin, term.end - term.begin));
  if (term.is(Role::federal)) return SideClaim{Claim::camp, std::string(federal_key), name};
  if (term.is(Role::confederate)) return SideClaim{Claim::camp, std::string(confederate_key), name};
  if (term.is(Role::side)) return SideClaim{Claim::camp, term.text.substr(0, stem), name};
  return SideClaim{Claim::nation, term.text.substr(0, stem), name};
}

std::optional<SideClaim> claim_of_title(const Terms& terms, std::string_view title) {
  const auto is_versus = [](const Term& term) {
    return term.text == "vs" || term.text == "versus" || term.text == "v";
  };
  if (std::ranges::any_of(terms, is_versus) && std::ranges::count_if(terms, is_side_word) > 1) return std::nullopt;
  const bool army = any_is(terms, Role::army);
  const auto word = std::ranges::find_if(terms, is_side_word);
  const auto place = word - terms.begin();
  const bool stands_first = place == 0 || (place == 1 && (terms[0].text == "the" || terms[0].is(Role::army)));
  // "Army of the North" is not the side called North, and the "Battle of French Creek" is no side at all.
  if (word == terms.end() || (!stands_first && (word->is(Role::side) || !army))) {
    if (!army) return std::nullopt;
    return SideClaim{Claim::army, phrase_key(title)};
  }
  SideClaim claim = claim_in_word(*word, title);
  if (word->text == "side" || word->text == "player") claim.key = phrase_key(title);  // "Side A", "Player 2"
  if (claim.strength == Claim::nation && any_is(terms, Role::title)) claim.strength = Claim::national_army;
  return claim;
}

bool is_chief(const Line& line) { return line.head.officer && line.head.officer->rank == CommanderRank::c_in_c; }

// Claims with no troops between them, such as "Union" and then "Army of the Potomac".
struct Opening {
  std::size_t first = 0;  // line
  SideClaim claim;
  bool has_troops = false;
  bool has_contingents = false;  // as "Allied Army" has, if "British" comes next
};

std::vector<Opening> openings_in(std::span<const Line> lines) {
  // Troops before any claim are an army with no name.
  std::vector<Opening> openings{{0, {Claim::national_army}}};
  bool has_chief = false;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    auto claim = lines[i].claim;
    if (!claim && has_chief && is_chief(lines[i]) && openings.back().has_troops)
      claim = SideClaim{Claim::nation, say("chief {}", i)};
    has_chief |= is_chief(lines[i]);
    if (claim) {
      const Opening& last = openings.back();
      const bool rival =
          claim->strength == last.claim.strength && claim->strength != Claim::army && claim->key != last.claim.key;
      if (last.has_troops || last.claim.key.empty() || rival) {
        openings.push_back({i, *claim});
      } else if (claim->strength > last.claim.strength) {
        openings.back().claim = *claim;
      } else if (claim->strength == Claim::nation && claim->key != last.claim.key && lines[i].form == Form::title) {
        openings.back().has_contingents = true;
      }
    }
    openings.back().has_troops |= lines[i].has_troops();
  }
  std::erase_if(openings, [](const Opening& opening) { return !opening.has_troops; });
  return openings;
}

// Keeps only the openings of the strongest kind that gives two sides. If no kind does, it keeps none.
void keep_strongest(std::vector<Opening>& openings) {
  for (const Claim least : {Claim::camp, Claim::national_army, Claim::army, Claim::nation}) {
    const auto is_weak = [&](const Opening& opening) { return opening.claim.strength < least; };
    std::set<std::string> keys;
    for (const Opening& opening : openings) {
      if (!is_weak(opening)) keys.insert(opening.claim.key);
    }
    if (keys.size() < 2) continue;
    const bool under_one_army = openings[0].claim.strength > Claim::nation && keys.size() > 2;
    if (least == Claim::nation && (under_one_army || openings[0].has_contingents)) break;
    std::erase_if(openings, is_weak);
    return;
  }
  openings.clear();
}

// The "Union Brigade" at Waterloo begins no side: in a heading, the word needs its opposite.
void drop_lone_camps(std::span<Line> lines) {
  const auto has = [&](std::string_view key) {
    return std::ranges::any_of(lines, [&](const Line& line) { return line.claim && line.claim->key == key; });
  };
  if (has(federal_key) && has(confederate_key)) return;
  for (Line& line : lines) {
    const bool camp = line.claim && (line.claim->key == federal_key || line.claim->key == confederate_key);
    if (camp && line.form == Form::heading) line.claim.reset();
  }
}

// A "Portuguese Division" begins a side only in a list with no titles to go by.
void drop_national_headings(std::span<Line> lines) {
  if (std::ranges::none_of(lines, [](const Line& line) { return line.claim && line.form == Form::title; })) return;
  for (Line& line : lines) {
    if (line.claim && line.claim->strength == Claim::nation && line.form == Form::heading) line.claim.reset();
  }
}

void demote_to_heading(Line& line) {
  line.form = Form::heading;
  line.head.is_formation = true;
  line.head.level = level::corps - 1;
  line.doubts.push_back(say("\"{}\" is taken as a heading, not as another side", excerpt(line.head.title)));
}

}  // namespace

std::optional<SideClaim> claim_of(const Line& line, const Vocabulary& vocabulary) {
  if (line.form == Form::units || line.form == Form::name || line.form == Form::unclear) return std::nullopt;
  const std::string& words = line.form == Form::commander ? line.bare.text : line.head.title;
  const Terms terms = vocabulary.terms_in(words);
  if (line.form == Form::title) return claim_of_title(terms, words);
  const auto word = std::ranges::find_if(terms, is_side_word);
  // In "North Wing" and "General French" the word names no side.
  if (word == terms.end() || word->is(Role::side)) return std::nullopt;
  if (line.form == Form::commander && word != terms.begin()) return std::nullopt;
  SideClaim claim = claim_in_word(*word, words);
  if (claim.strength == Claim::camp) return claim;
  if (line.form == Form::commander || line.form == Form::sentence) {
    claim.strength = Claim::national_army;
    return claim;
  }
  const bool large_formation = line.form == Form::heading && line.head.level && line.head.level < level::brigade;
  if (!large_formation) return std::nullopt;
  return claim;
}

SideClaim claim_named(std::string_view name, const Vocabulary& vocabulary) {
  const Terms terms = vocabulary.terms_in(name);
  const bool known = terms.size() == 1 && is_side_word(terms[0]);
  const std::string key = known ? claim_in_word(terms[0], name).key : phrase_key(name);
  return {Claim::camp, key, std::string(name)};
}

int divide_into_sides(std::span<Line> lines) {
  drop_lone_camps(lines);
  drop_national_headings(lines);
  std::vector<Opening> openings = openings_in(lines);
  keep_strongest(openings);
  const bool first_is_nameless = !openings.empty() && openings[0].claim.key.empty();
  std::map<std::string, int> sides;  // by key
  auto opening = openings.begin();
  int side = 0;
  int count = 1;
  bool has_troops = false;  // since the side began
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Line& line = lines[i];
    const int before = side;
    const bool opens = opening != openings.end() && opening->first == i;
    if (opens) {
      side = sides.try_emplace(opening->claim.key, count_of(sides)).first->second;
      if (count_of(sides) > most_sides) reject("line {}: too many sides: the limit is {}", line.number, most_sides);
      const bool weak = opening->claim.strength == Claim::nation &&
                        (line.form != Form::title || openings[0].claim.strength > Claim::nation);
      const bool unsure = side == count && (first_is_nameless || side > 1 || weak);
      if (unsure && !line.mend) line.doubts.emplace_back("it is taken to begin another side");
      ++opening;
    }
    if (line.mend && line.mend->as == Treatment::other_side && side == before) side = side == 0 ? 1 : 0;
    if (opens || side != before) has_troops = false;
    if (line.form == Form::title && line.claim && has_troops) demote_to_heading(line);
    if (line.form == Form::title && line.claim) line.form = Form::side;
    has_troops |= line.has_troops();
    line.side = side;
    count = std::max(count, side + 1);
  }
  for (Line& line : lines) line.sides = count;
  return count;
}

}  // namespace vedette::lists
