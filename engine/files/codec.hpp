// Any struct with a `fields` list, to and from JSON. Reading lays what is given over what is there, so one reader
// serves for a whole state, for one step's change and for a player's few house rules. It is slow to compile: include
// it from source files only.
#pragma once

#include <charconv>
#include <nlohmann/json.hpp>

#include "engine/core/card.hpp"
#include "engine/core/colour.hpp"
#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/raid/squares.hpp"

namespace vedette::codec {

using Json = nlohmann::json;

// Thrown for a value that cannot be read. `path` has the keys that lead to it, joined by dots.
struct Fault {
  std::string reason;
  std::string path = {};
  bool is_unknown_key = false;
};
// The fault's reason, as given for a file: an unknown key may be a later version's, and then it says so.
std::string reason_for_file(const Fault& fault);

// The key in lower case with underscores, however a player spelled it.
std::string plain_key(std::string_view key);
[[noreturn]] void expected(std::string_view what, const Json& found);
[[noreturn]] void unknown(std::string_view what, std::string_view word, std::span<const std::string_view> known);
// The name of a class, a period or an event must be one that TOML takes without quotes.
void check_entry_name(const std::string& name);
// "raid.turns" from "raid" and "turns", or just "turns" if the path is empty.
std::string path_under(std::string_view path, std::string_view key);
// Throws BadInput if the text is not JSON.
Json parse(std::string_view text);
std::string dump(const Json& json);

Json write(bool value);
Json write(int value);
Json write(std::uint64_t value);
Json write(const std::string& value);
Json write(Distance value);
Json write(Point value);
Json write(Card value);
Json write(Die value);
Json write(const Cards& value);
// Only views hold these three, so they are never read.
Json write(double value);
Json write(Vec value);
Json write(Rgba value);
void read(const Json& json, bool& value, Range range);
void read(const Json& json, int& value, Range range);
void read(const Json& json, std::uint64_t& value, Range range);
void read(const Json& json, std::string& value, Range range);
void read(const Json& json, Distance& value, Range range);
void read(const Json& json, Point& value, Range range);  // on a raid's map, unless the range is `on_any_ground`
void read(const Json& json, Card& value, Range range);
void read(const Json& json, Die& value, Range range);
void read(const Json& json, Cards& value, Range range);
std::size_t read_name(const Json& json, std::span<const std::string_view> known);

struct AnyField {
  void operator()(auto&&...) const {}
};
template <class T>
concept Record = requires { T::fields(AnyField{}); };
template <class T>
concept Table = requires(T table) { table.rows; };
template <class T>
concept Keyed = requires { typename T::mapped_type; };
template <class T>
concept Maybe = requires(T maybe) { maybe.has_value(); };
template <class T>
concept Boxed = !Maybe<T> && requires(T box) { T(*box); };
template <class T>
concept List =
    requires(T list) { list.push_back(list[0]); } && !std::same_as<T, Cards> && !std::same_as<T, std::string>;

template <class Key, class Row>
constexpr std::span<const std::string_view> row_names(const Per<Key, Row>&) {
  return names_in<Key>;
}

template <class T>
Json write(const T& value) {
  if constexpr (NamedEnum<T>) {
    return name_of(value);
  } else if constexpr (Maybe<T>) {
    return value ? write(*value) : Json();
  } else if constexpr (Boxed<T>) {
    return write(*value);
  } else if constexpr (Record<T>) {
    Json json = Json::object();
    T::fields([&](const char* name, auto member, Range = {}) {
      if (Json field = write(value.*member); !field.is_null()) json[name] = std::move(field);
    });
    return json;
  } else if constexpr (Table<T>) {
    Json json = Json::object();
    for (std::size_t i = 0; i < value.rows.size(); ++i) json[row_names(value)[i].data()] = write(value.rows[i]);
    return json;
  } else if constexpr (Keyed<T>) {
    Json json = Json::object();
    for (const auto& [name, entry] : value) json[name] = write(entry);
    return json;
  } else if constexpr (std::ranges::range<T>) {
    Json json = Json::array();
    for (const auto& item : value) json.push_back(write(item));
    return json;
  } else {
    return printable(value);  // a quantity or an id
  }
}

// What `read` must be given to turn `before` into `after`, which differ.
template <class T>
Json change(const T& before, const T& after) {
  Json json = Json::object();
  if constexpr (Maybe<T>) {
    if (before && after) return change(*before, *after);
    return write(after);
  } else if constexpr (Boxed<T>) {
    return change(*before, *after);
  } else if constexpr (Record<T>) {
    T::fields([&](const char* name, auto member, Range = {}) {
      if (before.*member != after.*member) json[name] = change(before.*member, after.*member);
    });
  } else if constexpr (Table<T>) {
    for (std::size_t i = 0; i < after.rows.size(); ++i) {
      if (before.rows[i] != after.rows[i]) json[row_names(after)[i].data()] = change(before.rows[i], after.rows[i]);
    }
  } else if constexpr (Keyed<T>) {
    for (const auto& entry : before) {
      if (!after.contains(entry.first)) json[entry.first] = nullptr;
    }
    for (const auto& [name, entry] : after) {
      if (!before.contains(name)) {
        json[name] = write(entry);
      } else if (before.at(name) != entry) {
        json[name] = change(before.at(name), entry);
      }
    }
  } else if constexpr (List<T>) {
    if (!Record<typename T::value_type> || before.empty() || after.size() < before.size()) return write(after);
    json["size"] = after.size();
    for (std::size_t i = 0; i < after.size(); ++i) {
      if (i >= before.size()) {
        json[std::to_string(i + 1)] = write(after[i]);
      } else if (before[i] != after[i]) {
        json[std::to_string(i + 1)] = change(before[i], after[i]);
      }
    }
  } else {
    return write(after);
  }
  return json;
}

template <class T>
void read(const Json& json, T& value, Range range);

template <class T>
void read_under(std::string_view key, const Json& json, T& value, Range range) {
  try {
    read(json, value, range);
  } catch (Fault& fault) {
    fault.path = fault.path.empty() ? std::string(key) : say("{}.{}", key, fault.path);
    throw;
  }
}

template <Record T>
void read_record(const Json& json, T& value) {
  if (!json.is_object()) expected("a table of keys", json);
  for (auto item = json.begin(); item != json.end(); ++item) {
    const std::string_view key = item.key();
    bool found = false;
    T::fields([&](std::string_view name, auto member, Range range = {}) {
      if (name != key) return;
      found = true;
      read_under(key, *item, value.*member, range);
    });
    if (found) continue;
    std::vector<std::string_view> known;
    T::fields([&](std::string_view name, auto&&...) { known.push_back(name); });
    unknown("key", key, known);
  }
}

template <Keyed T>
void read_entries(const Json& json, T& entries, Range range) {
  if (!json.is_object()) expected("a table of names", json);
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (item->is_null()) {
      entries.erase(item.key());
      continue;
    }
    check_entry_name(item.key());
    read_under(item.key(), *item, entries[item.key()], range);
    if (count_of(entries) > limits::named_entries)
      throw Fault{say("there are too many: the limit is {}", limits::named_entries), item.key()};
  }
}

template <List T>
void read_list(const Json& json, T& list, Range range) {
  if (json.is_array()) {
    if (json.size() > limits::list_items) throw Fault{say("the list is too long: the limit is {}", limits::list_items)};
    list.assign(json.size(), {});
    for (std::size_t i = 0; i < list.size(); ++i) read_under(std::to_string(i + 1), json[i], list[i], range);
    return;
  }
  if (!json.contains("size")) expected("a list", json);
  int size = 0;
  read(json["size"], size, {0, static_cast<int>(std::min(limits::list_items, list.size() + json.size()))});
  list.resize(size);
  for (auto item = json.begin(); item != json.end(); ++item) {
    const int place = whole_number(item.key()).value_or(0);
    if (place >= 1 && place <= size) read_under(item.key(), *item, list[place - 1], range);
  }
}

template <class T>
void read(const Json& json, T& value, Range range) {
  if constexpr (NamedEnum<T>) {
    value = static_cast<T>(read_name(json, names_in<T>));
  } else if constexpr (Maybe<T>) {
    if (json.is_null()) return value.reset();
    if (!value) value.emplace();
    read(json, *value, range);
  } else if constexpr (Boxed<T>) {
    auto contents = *value;
    read(json, contents, range);
    value = T(std::move(contents));
  } else if constexpr (Record<T>) {
    read_record(json, value);
  } else if constexpr (Table<T>) {
    if (!json.is_object()) expected("a table of keys", json);
    const auto known = row_names(value);
    for (auto item = json.begin(); item != json.end(); ++item) {
      const auto row = std::ranges::find(known, item.key());
      if (row == known.end()) unknown("key", item.key(), known);
      read_under(item.key(), *item, value.rows[row - known.begin()], range);
    }
  } else if constexpr (Keyed<T>) {
    read_entries(json, value, range);
  } else if constexpr (List<T>) {
    read_list(json, value, range);
  } else if constexpr (std::ranges::range<T>) {
    if (!json.is_array() || json.size() != value.size()) expected(say("a list of {}", value.size()), json);
    for (std::size_t i = 0; i < value.size(); ++i) read_under(std::to_string(i + 1), json[i], value[i], range);
  } else {
    int number = 0;
    read(json, number, range);
    value = T{number};
  }
}

}  // namespace vedette::codec
