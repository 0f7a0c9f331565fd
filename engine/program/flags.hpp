// Declaring a sub-command's flags, and how its help shows them.
#pragma once

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/fields.hpp"
#include "engine/core/refusal.hpp"

namespace vedette {

// A flag is shown with its values. The library would add every flag that it needs or excludes, which buries them.
class HelpFormatter final : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    std::string words = option->get_type_size() == 0 ? "" : option->get_type_name();
    if (!words.empty()) words.insert(0, " ");
    return option->get_required() ? words + " REQUIRED" : words;
  }
};

// Each flag's text is read by our own code, so that every message names the flag and the value in the same way.
class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  CLI::Option* text(const std::string& name, const std::string& help,
                    const std::function<void(const std::string&)>& take) {
    return app_.add_option_function<std::string>(name, take, help);
  }

  // `values` stands for the text in the help.
  CLI::Option* text(const std::string& name, std::optional<std::string>& target, const std::string& values,
                    const std::string& help) {
    return text(name, help, [&target](const std::string& value) { target = value; })->type_name(values);
  }

  template <class Target>
  CLI::Option* path(const std::string& name, Target& target, const std::string& help) {
    return text(name, help,
                [name, &target](const std::string& value) {
                  if (value.empty()) reject("{} must name a file, but is empty.", name);
                  target = value;
                })
        ->type_name(name.starts_with('-') ? "FILE" : "");
  }

  template <class Number = int, class Target>
  CLI::Option* number(const std::string& name, Target& target, Range range, const std::string& help) {
    return text(name, help,
                [=, &target](const std::string& value) {
                  const auto read = whole_number(trimmed(value));
                  if (!read || *read < range.low || *read > range.high)
                    reject(R"({} must be a whole number from {} to {}, not "{}".)", name, range.low, range.high,
                           excerpt(value));
                  target = Number{*read};
                })
        ->type_name(say("{}..{}", range.low, range.high));
  }

  template <NamedEnum E>
  CLI::Option* choice(const std::string& name, std::optional<E>& target, const std::string& help) {
    const std::vector<std::string> known(names_in<E>.begin(), names_in<E>.end());
    return text(name, help,
                [=, &target](const std::string& value) {
                  target = named<E>(lower_ascii(value));
                  if (!target) reject(R"({} must be {}, not "{}".)", name, listed(known, "or"), excerpt(value));
                })
        ->type_name(joined(known, "|"));
  }

  CLI::Option* flag(const std::string& name, bool& target, const std::string& help) {
    return app_.add_flag_callback(
        name, [&] { target = true; }, help);
  }

  // The help lists the flags that follow under this heading.
  void heading(const std::string& words) { app_.option_defaults()->group(words); }

 private:
  CLI::App& app_;
};

}  // namespace vedette
