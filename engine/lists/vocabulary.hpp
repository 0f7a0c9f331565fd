// The words that the reader knows, and the terms that they make of a text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/army/army.hpp"
#include "engine/lists/words.hpp"

namespace vedette {
namespace lists {

inline constexpr std::size_t longest_phrase = 5;  // in words

// The keys of [words] and of [column] in assets/vocabulary.toml, which explains them.
enum class Role : std::uint8_t {
  infantry,
  unit,
  part,
  of,
  conjunction,
  figures,
  each,
  measure,
  heading,
  c_in_c,
  general,
  brigadier,
  colonel,
  title,
  total,
  note,
  // The rest are the finer roles, which a word keeps when a player's file repeats it with its usual meaning.
  arm,
  subunit,
  base,
  men,
  ordinal,
  negation,
  brigade,
  division,
  corps,
  officer,
  leader,
  under,
  army,
  side,
  nation,
  federal,
  confederate,
  remark,
  prose,
  brings,
  state
};
constexpr auto names_of(Role) {
  return names("infantry", "unit", "part", "of", "and", "figures", "each", "measure", "heading", "c_in_c", "general",
               "brigadier", "colonel", "title", "total", "note", "arm", "subunit", "base", "men", "ordinal", "negation",
               "brigade", "division", "corps", "officer", "leader", "under", "army", "side", "nation", "federal",
               "confederate", "remark", "prose", "brings", "state");
}

enum class Column : std::uint8_t {
  name,
  type,
  quality,
  figures,
  quantity,
  number,
  number_or_quantity,
  majors,
  subalterns,
  minors,
  officers,
  commander,
  supports,
  attached_to,
  side,
  bases,
  figures_per_base,
  troop_class,
  described_as,
  guns
};
constexpr auto names_of(Column) {
  return names("name", "type", "quality", "figures", "quantity", "number", "number_or_quantity", "majors", "subalterns",
               "minors", "officers", "commander", "supports", "attached_to", "side", "bases", "figures_per_base",
               "troop_class", "described_as", "guns");
}

struct Sense {
  std::optional<UnitType> type;
  std::optional<Quality> quality;
  std::optional<Calibre> calibre;
  Per<Role, bool> is;
};

// A phrase of the vocabulary as found in a text, or a single word that it does not know.
struct Term : Word {
  Sense sense;
  bool plural = false;
  std::string taken_for;  // the known word of which this seems a misspelling

  [[nodiscard]] bool is_known() const {
    return sense.type || sense.quality || sense.calibre || sense.is != Per<Role, bool>{};
  }
  [[nodiscard]] bool is(Role role) const { return sense.is[role]; }
};

using Terms = std::vector<Term>;

bool any_is(std::span<const Term> terms, Role role);

}  // namespace lists

// The words by which army lists are read.
class Vocabulary {
 public:
  static const Vocabulary& standard();
  // A copy with a player's own words added. Throws BadInput, naming the file and the line, if they are malformed.
  [[nodiscard]] Vocabulary extended(std::string_view toml_bytes, std::string_view file_name) const;

  // Every word of the text, with the longest known phrases taken together.
  [[nodiscard]] lists::Terms terms_in(std::string_view text) const;
  [[nodiscard]] std::optional<lists::Column> column_headed(std::string_view header) const;
  // Gives an unknown term the sense of an arm or a quality that is spelt nearly the same, if there is one.
  void respell(lists::Term& term) const;

 private:
  [[nodiscard]] lists::Sense sense_of_compound(std::string_view word) const;

  std::map<std::string, lists::Sense, std::less<>> senses_;
  std::map<std::string, lists::Column, std::less<>> columns_;
};

}  // namespace vedette
