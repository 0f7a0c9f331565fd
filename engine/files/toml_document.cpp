#include "engine/files/toml_document.hpp"

#include <algorithm>

#include "engine/files/encoding.hpp"
#include "engine/files/toml_text.hpp"

namespace vedette {
namespace {

using Lines = std::map<std::string, int>;

int line_at(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

codec::Json json_of(const toml::node& node, const std::string& path, Lines& lines) {
  lines.emplace(path, line_at(node));
  const auto under = [&](const std::string& key) { return codec::path_under(path, key); };
  if (const toml::table* table = node.as_table()) {
    codec::Json json = codec::Json::object();
    for (const auto& [key, value] : *table) {
      const std::string name = codec::plain_key(excerpt(key.str()));
      if (json.contains(name)) {  // in two spellings, which TOML itself takes for two keys
        lines[under(name)] = std::max(lines[under(name)], line_at(value));
        throw codec::Fault{"it is given twice", under(name)};
      }
      json[name] = json_of(value, under(name), lines);
    }
    return json;
  }
  if (const toml::array* array = node.as_array()) {
    codec::Json json = codec::Json::array();
    for (const toml::node& item : *array) json.push_back(json_of(item, under(std::to_string(json.size() + 1)), lines));
    return json;
  }
  if (const auto* text = node.as_string()) return valid_utf8(text->get());
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* whole = node.as_integer()) return whole->get();
  if (const auto* decimal = node.as_floating_point()) return decimal->get();
  return "a date";
}

// Escapes the invisible characters that JSON leaves bare: TOML forbids DEL, and `decode_text` would tidy away the rest.
std::string with_unseen_escaped(std::string text) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> unseen{{{"\x7F", "\\u007F"},
                                                                                 {"\u00A0", "\\u00A0"},
                                                                                 {"\u200B", "\\u200B"},
                                                                                 {"\u202F", "\\u202F"},
                                                                                 {"\uFEFF", "\\uFEFF"}}};
  for (const auto& [bare, escape] : unseen) replace_every(text, bare, escape);
  return text;
}

bool is_list_of_tables(const codec::Json& value) { return value.is_array() && (value.empty() || value[0].is_object()); }

}  // namespace

TomlDocument::TomlDocument(std::string_view bytes, std::string name) : name_(std::move(name)) {
  try {
    json_ = json_of(parse_toml(bytes, name_), "", lines_);
  } catch (const codec::Fault& fault) {
    complain(fault.path, fault.reason);
  }
  lines_.erase("");
}

bool TomlDocument::has_any_key(std::initializer_list<const char*> keys) const {
  return std::ranges::any_of(keys, [&](const char* key) { return json_.contains(key); });
}

int TomlDocument::line_of(std::string path) const {
  while (!path.empty()) {
    if (const auto found = lines_.find(path); found != lines_.end()) return found->second;
    const auto last_dot = path.rfind('.');
    if (last_dot == std::string::npos) break;
    path.resize(last_dot);
  }
  return 0;
}

void TomlDocument::complain(const std::string& path, std::string_view reason) const {
  std::string message = place_in_file(name_, line_of(path));
  if (!path.empty()) message += path + ": ";
  message += reason;
  if (!reason.ends_with('?') && !reason.ends_with('.')) message += '.';
  throw BadInput(message);
}

std::string toml_value(const codec::Json& value) {
  if (!value.is_structured()) return with_unseen_escaped(codec::dump(value));
  std::vector<std::string> parts;
  if (value.is_array()) {
    for (const codec::Json& item : value) parts.push_back(toml_value(item));
    return say("[{}]", joined(parts, ", "));
  }
  for (auto item = value.begin(); item != value.end(); ++item)
    parts.push_back(say("{} = {}", item.key(), toml_value(*item)));
  return say("{{ {} }}", joined(parts, ", "));
}

std::string toml_text(const codec::Json& table) {
  std::string keys;
  std::string tables;
  for (auto item = table.begin(); item != table.end(); ++item) {
    if (is_list_of_tables(*item)) {
      for (const codec::Json& row : *item) tables += say("\n[[{}]]\n{}", item.key(), toml_text(row));
    } else {
      const bool leads = item.key() == "name" || item.key() == "kind";
      keys.insert(leads ? 0 : keys.size(), say("{} = {}\n", item.key(), toml_value(*item)));
    }
  }
  return keys + tables;
}

}  // namespace vedette
