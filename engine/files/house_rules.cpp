#include "engine/files/house_rules.hpp"

#include "engine/files/assets.hpp"
#include "engine/files/toml_document.hpp"

namespace vedette {
namespace {

const TomlDocument& standard_document() {
  static const TomlDocument document(asset("rules.toml"), "rules.toml");
  return document;
}

void flatten(const codec::Json& json, const std::string& path, std::vector<Setting>& settings) {
  if (!json.is_object()) return settings.push_back({path, toml_value(json)});
  for (auto item = json.begin(); item != json.end(); ++item)
    flatten(*item, codec::path_under(path, item.key()), settings);
}

std::vector<std::string> differences(const HouseRules& before, const HouseRules& after) {
  std::vector<Setting> changed;
  flatten(codec::change(before, after), "", changed);
  std::vector<std::string> lines;
  lines.reserve(changed.size());
  for (const Setting& setting : changed) lines.push_back(say("{} = {}", setting.key, setting.value));
  return lines;
}

}  // namespace

const HouseRules& standard_rules() {
  static const HouseRules rules = [] {
    HouseRules read;
    standard_document().lay_over(read);
    return read;
  }();
  return rules;
}

HouseRules parse_rules(std::string_view bytes, std::string_view file, HouseRules base) {
  const TomlDocument document(bytes, std::string(file));
  document.lay_over(base);
  if (const auto fault = fault_in(base)) document.complain(fault->key, fault->reason);
  return base;
}

HouseRules load_rules(const Path& path, const HouseRules& base) {
  return parse_rules(read_file(path), path.string(), base);
}

HouseRules with_rule(HouseRules base, std::string_view key, std::string_view value) {
  value = trimmed(value);
  const bool bare_word = !value.empty() && std::ranges::all_of(value, [](unsigned char letter) {
    return std::isalpha(letter) != 0 || letter == '_' || letter == ' ';
  });
  const std::string line = bare_word ? say(R"({} = "{}")", key, value) : say("{} = {}", key, value);
  return parse_rules(line, "", std::move(base));
}

Path usual_rules_file() { return config_folder() / "rules.toml"; }
HouseRules usual_rules() { return is_present(usual_rules_file()) ? load_rules(usual_rules_file()) : standard_rules(); }

std::vector<Setting> settings_of(const HouseRules& rules) {
  std::vector<Setting> settings;
  flatten(codec::write(rules), "", settings);
  std::ranges::stable_sort(settings, {},
                           [](const Setting& setting) { return standard_document().line_of(setting.key); });
  return settings;
}

std::string comment_on(const std::string& key) {
  const auto lines = split(asset("rules.toml"), '\n');
  for (int line = standard_document().line_of(key) - 1; line > 0; --line) {
    if (lines[line].starts_with('#')) return std::string(trimmed(lines[line].substr(1)));
  }
  return {};
}

std::string rules_text(const HouseRules& rules) {
  return say("# House rules for Vedette: what differs from the standard.\n{}\n",
             joined(differences(standard_rules(), rules), "\n"));
}

SetRules change_of_rules(const HouseRules& before, const HouseRules& after) {
  return {Shared<HouseRules>(after), joined(differences(before, after), "; ")};
}

}  // namespace vedette
