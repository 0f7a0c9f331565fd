#include "engine/files/assets.hpp"
#include "engine/files/toml_document.hpp"
#include "tests/engine/store/playing.hpp"

namespace vedette::file_tests {
namespace {

std::string fault_in_rules(std::string_view text) {
  return complaint_of([&] { parse_rules(text, "mine.toml"); });
}

TEST_CASE("house rules read the same however they were saved or spelled") {
  const std::string text = "[musketry]\nmethod = \"groups\"\nline_per_die = 5\n\n[battle]\njokers = false\n";
  HouseRules expected = standard_rules();
  expected.musketry.method = Method::groups;
  expected.musketry.line_per_die = Figures{5};
  expected.battle.jokers = false;
  std::vector<std::string> forms = saved_in_every_way(text);
  forms.insert(forms.end(),
               {text, replaced(replaced(text, "5", "'5'"), "groups", "ｇｒｏｕｐｓ"),
                "[ MUSKETRY ]\nMethod=\"GROUPS\"\nLine-Per-Die=5.0\n[Battle]\nJokers=FALSE",
                "musketry.method = “groups” # caf\xE9\nmusketry.'line per die' = 5\nbattle.jokers = 'no'"});
  for (const std::string& form : forms) CHECK((parse_rules(form, "mine.toml") == expected));
}

TEST_CASE("a wrong house rule names its line, and what would be right") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[musketry]\n\nline_per_dice = 5", R"(Did you mean "line_per_die"?)"},
      {"\n\n[muskets]\nline_per_die = 5", R"(Did you mean "musketry"?)"},
      {"[musketry]\r\n\r\nmethod = \"group\"", R"(Did you mean "groups"?)"},
      {"[musketry]\n\nrange = { shrot = 5 }", R"(Did you mean "short"?)"},
      {"[musketry]\n\nline_per_die = 0", "a whole number from 1 to"},
      {"[musketry]\n\nline_per_die = 2.5", "a whole number"},
      {"[musketry]\n\nline_per_die = '1,5'", "a whole number"},
      {"[musketry]\n\nline_per_die = nan", "a whole number"},
      {"[musketry]\n\nrange = { short = 13 }", "musketry.range"},
      {"[musketry]\n\nmethod = groups", "method = groups"},
      {"[raid]\n\nseen_on = [true]", "a list of 6"},
      {"[musketry]\nline-per-die = 4\nline_per_die = 5", "given twice"}};
  for (const auto& [text, advice] : cases) {
    CHECK_HAS(fault_in_rules(text), "mine.toml, line 3: ");
    CHECK_HAS(fault_in_rules(text), advice);
  }
}

TEST_CASE("house rules past the limits are refused") {
  CHECK_HAS(fault_in_rules(std::string(limits::toml_bytes + 1, '\n')), "limit is 256 KiB");
  CHECK_HAS(fault_in_rules("a = " + std::string(50'000, '[')), "nested too deeply");
  CHECK_HAS(fault_in_rules(repeated("a.", 50'000) + "a = 1"), "nested too deeply");
  CHECK_HAS(fault_in_rules("raid.turns = 201"), "from 1 to 200");
  CHECK_HAS(fault_in_rules(small_photo()), "not a text file");
}

TEST_CASE("the standard file gives every house rule, with a comment") {
  const TomlDocument document(asset("rules.toml"), "rules.toml");
  const std::vector<Setting> settings = settings_of(standard_rules());
  CHECK(settings.size() > 100);
  for (const Setting& setting : settings) {
    INFO(setting.key);
    CHECK(document.json().contains(codec::Json::json_pointer("/" + replaced(setting.key, ".", "/"))));
    CHECK_FALSE(comment_on(setting.key).empty());
    CHECK((with_rule(standard_rules(), setting.key, setting.value) == standard_rules()));
  }
}

TEST_CASE("house rules that are saved read back equal") {
  HouseRules rules = with_rule(standard_rules(), "moves.infantry", "7.25");
  rules.battle.events.at(2) = "“Halt” \"there\" \\ #\n\x7F\u00A0\u200B\uFEFF\u202F日本語";
  CHECK((parse_rules(rules_text(rules), "saved.toml") == rules));
  CHECK((parse_rules(rules_text(standard_rules()), "saved.toml") == standard_rules()));
}

}  // namespace
}  // namespace vedette::file_tests
