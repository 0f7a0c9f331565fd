#include "engine/files/unknown_names.hpp"

#include <algorithm>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/files/codec.hpp"
#include "engine/files/encoding.hpp"
#include "engine/game/state.hpp"

namespace vedette {
namespace {

// The names that a saved type may hold. At most one of the members is filled in; a number or a text has none.
struct KnownNames {
  using Lookup = const KnownNames* (*)();  // called only when needed, so that a type may hold a list of its own kind

  std::vector<std::pair<std::string_view, Lookup>> keys;  // of a struct or a table
  Lookup items = nullptr;                                 // of a list, or of named entries
  std::span<const std::string_view> values;               // of an enum

  [[nodiscard]] const KnownNames* of_items() const { return items != nullptr ? items() : nullptr; }
};

constexpr std::string_view list_size_key = "size";

template <class T>
const KnownNames* known_names_of();

// The cases are those of codec::read.
template <class T>
KnownNames find_known_names() {
  KnownNames known;
  if constexpr (NamedEnum<T>) {
    known.values = names_in<T>;
  } else if constexpr (codec::Maybe<T> || codec::Boxed<T>) {
    known = *known_names_of<std::remove_cvref_t<decltype(*std::declval<T>())>>();
  } else if constexpr (codec::Record<T>) {
    T::fields([&]<class Member, class Owner>(const char* name, Member Owner::*, Range = {}) {
      known.keys.emplace_back(name, &known_names_of<Member>);
    });
  } else if constexpr (codec::Table<T>) {
    using Row = typename decltype(T::rows)::value_type;
    const T table{};
    for (const std::string_view name : codec::row_names(table)) known.keys.emplace_back(name, &known_names_of<Row>);
  } else if constexpr (codec::Keyed<T>) {
    known.items = &known_names_of<typename T::mapped_type>;
  } else if constexpr (std::ranges::range<T>) {
    known.items = &known_names_of<std::ranges::range_value_t<T>>;
  }
  return known;
}

template <class T>
const KnownNames* known_names_of() {
  static const KnownNames known = find_known_names<T>();
  return &known;
}

// Follows only the brackets and strings of the JSON. Every step of a game is scanned as it opens, and parsing them all
// would take several times as long as the rest of opening.
class NameScanner {
 public:
  explicit NameScanner(std::string_view text) : text_(text) {
    constexpr std::size_t usual_depth = 16;
    levels_.reserve(usual_depth);
    levels_.push_back({.value = known_names_of<GameState>()});
  }

  std::optional<std::string> first_unknown() {
    while (at_ < text_.size()) {
      const char letter = text_[at_++];
      if (letter == '{' || letter == '[') {
        if (levels_.size() > deepest) break;
        enter(letter == '[');
      } else if (letter == '}' || letter == ']') {
        if (levels_.size() == 1) break;
        levels_.pop_back();
      } else if (letter == '"') {
        const std::string_view name = rest_of_string();
        if (is_before_colon()) {
          if (!take_key(name)) return say(R"(the key "{}")", path());
        } else if (!is_known_value(name)) {
          return say(R"(the value "{}" for "{}")", valid_utf8(excerpt(name)), path());
        }
      }
    }
    return std::nullopt;
  }

 private:
  // An object or array that is open. A null pointer means that nothing is known of that part, so nothing is checked.
  struct Level {
    const KnownNames* whole = nullptr;
    const KnownNames* value = nullptr;  // the member or item that is being scanned
    std::string_view key;
  };
  static constexpr std::size_t deepest = 64;

  void enter(bool is_array) {
    Level level{.whole = levels_.back().value};
    if (is_array && level.whole != nullptr) level.value = level.whole->of_items();
    levels_.push_back(level);
  }

  std::string_view rest_of_string() {
    const std::size_t start = at_;
    std::size_t end = text_.find('"', start);
    while (end != std::string_view::npos && is_escaped(end)) end = text_.find('"', end + 1);
    end = std::min(end, text_.size());
    at_ = end + 1;
    return text_.substr(start, end - start);
  }

  // Whether an odd number of backslashes comes before this place in a string.
  [[nodiscard]] bool is_escaped(std::size_t place) const {
    const std::size_t backslashes = place - 1 - text_.find_last_not_of('\\', place - 1);
    return backslashes % 2 == 1;
  }

  [[nodiscard]] bool is_before_colon() const {
    std::size_t next = at_;
    while (next < text_.size() && static_cast<unsigned char>(text_[next]) <= ' ') ++next;
    return next < text_.size() && text_[next] == ':';
  }

  // Returns false if the key is unknown.
  bool take_key(std::string_view key) {
    Level& level = levels_.back();
    level.key = key;
    level.value = nullptr;
    if (level.whole == nullptr) return true;
    if (level.whole->keys.empty()) {  // a change to a list has its size, and items under their numbers
      if (key != list_size_key) level.value = level.whole->of_items();
      return true;
    }
    for (const auto& [name, member] : level.whole->keys) {
      if (name != key) continue;
      level.value = member();
      return true;
    }
    return false;
  }

  [[nodiscard]] bool is_known_value(std::string_view word) const {
    const KnownNames* known = levels_.back().value;
    if (known == nullptr || known->values.empty()) return true;
    if (std::ranges::count(known->values, word) > 0) return true;
    return std::ranges::count(known->values, codec::plain_key(valid_utf8(word))) > 0;  // as codec::read_name allows
  }

  [[nodiscard]] std::string path() const {
    std::vector<std::string> keys;
    for (const Level& level : levels_) {
      if (!level.key.empty()) keys.push_back(valid_utf8(excerpt(level.key)));
    }
    return joined(keys, ".");
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Level> levels_;
};

}  // namespace

std::optional<std::string> unknown_name_in(std::string_view text) {
  auto unknown = NameScanner(text).first_unknown();
  // No version writes broken JSON, so that is damage, whatever names it seems to hold.
  if (unknown && !codec::Json::accept(text)) return std::nullopt;
  return unknown;
}

}  // namespace vedette
