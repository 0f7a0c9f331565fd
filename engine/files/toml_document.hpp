// Reads TOML into any struct that has a `fields` list, and writes JSON values as TOML.
#pragma once

#include <initializer_list>
#include <map>

#include "engine/files/codec.hpp"

namespace vedette {

// A TOML file that a player wrote, with each key's line kept for messages. Include it from source files only.
class TomlDocument {
 public:
  // Takes any encoding, line ends and letter case. Throws BadInput. A text with no `name` is one typed line.
  TomlDocument(std::string_view bytes, std::string name);

  template <class T>
  void lay_over(T& value) const {
    try {
      codec::read(json_, value, {});
    } catch (const codec::Fault& fault) {
      if (name_.empty()) complain(fault.path, fault.reason);
      complain(fault.path, codec::reason_for_file(fault));
    }
  }

  [[nodiscard]] const codec::Json& json() const { return json_; }
  codec::Json& json() { return json_; }
  // At the top of the file, outside any table.
  [[nodiscard]] bool has_any_key(std::initializer_list<const char*> keys) const;
  // The line of the key, or of the nearest table that holds it; 0 if there is none.
  [[nodiscard]] int line_of(std::string path) const;
  [[noreturn]] void complain(const std::string& path, std::string_view reason) const;

 private:
  std::string name_;
  codec::Json json_;
  std::map<std::string, int> lines_;
};

// One value as TOML, on one line.
std::string toml_value(const codec::Json& value);
// Plain keys first, then each list of tables.
std::string toml_text(const codec::Json& table);

}  // namespace vedette
