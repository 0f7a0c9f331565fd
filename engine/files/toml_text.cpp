#include "engine/files/toml_text.hpp"

#include <algorithm>

#include "engine/core/limits.hpp"
#include "engine/core/refusal.hpp"
#include "engine/files/encoding.hpp"

namespace vedette {
namespace {

// The length of the comment or string that the text begins with, or 0.
std::size_t verbatim_length(std::string_view text) {
  if (text[0] == '#') return std::min(text.find('\n'), text.size());
  if (text[0] != '"' && text[0] != '\'') return 0;
  const bool long_form = text.starts_with(R"(""")") || text.starts_with("'''");
  const std::string_view quote = text.substr(0, long_form ? 3 : 1);
  for (std::size_t at = quote.size(); at < text.size(); ++at) {
    if (!long_form && text[at] == '\n') return at;
    if (text.substr(at).starts_with(quote)) {
      if (!long_form) return at + 1;
      return std::min(text.find_first_not_of(text[0], at), text.size());
    }
    if (text[at] == '\\' && text[0] == '"') ++at;
  }
  return text.size();
}

// Outside strings and comments: lowers the case, straightens quotes, and refuses nesting before the parser recurses.
std::string tidied(std::string_view text, std::string_view file) {
  constexpr std::string_view opening = "“";
  constexpr std::string_view closing = "”";
  std::string tidy;
  int brackets = 0;
  int dots = 0;
  const auto refuse_here = [&](const std::string& reason) {
    reject("{}{}", place_in_file(file, static_cast<int>(std::ranges::count(tidy, '\n')) + 1), reason);
  };
  while (!text.empty()) {
    if (const std::size_t length = verbatim_length(text); length > 0) {
      tidy += text.substr(0, length);
      text.remove_prefix(length);
      continue;
    }
    if (text.starts_with(opening) && text.find(closing) != std::string_view::npos) {
      const auto end = text.find(closing);
      tidy += '"';
      for (const char letter : text.substr(opening.size(), end - opening.size())) {
        if (letter == '"' || letter == '\\') tidy += '\\';
        tidy += letter;
      }
      tidy += '"';
      text.remove_prefix(end + closing.size());
      continue;
    }
    const char letter = text[0];
    if (static_cast<unsigned char>(letter) >= 0x80) {
      refuse_here(say(R"(there is a character outside quotes that does not belong, at "{}".)",
                      excerpt(text.substr(0, text.find('\n')), 20)));
    }
    if (letter == '[' || letter == '{') ++brackets;
    if (letter == ']' || letter == '}') brackets = std::max(0, brackets - 1);
    if (letter == '.') ++dots;
    if (letter == '\n' || letter == '=' || letter == ',') dots = 0;
    if (brackets > limits::nesting || dots > limits::nesting)
      refuse_here(say("it is nested too deeply. The limit is {} levels.", limits::nesting));
    tidy += lower_ascii(text.substr(0, 1));
    text.remove_prefix(1);
  }
  return tidy;
}

}  // namespace

std::string place_in_file(std::string_view file, int line) {
  if (file.empty()) return {};
  if (line > 0) return say("{}, line {}: ", file, line);
  return say("{}: ", file);
}

toml::table parse_toml(std::string_view bytes, std::string_view file) {
  if (bytes.size() > limits::toml_bytes)
    reject("{}the file is too large. The limit is {} KiB.", place_in_file(file, 0), limits::toml_bytes >> 10U);
  std::string text;
  try {
    text = decode_text(bytes);
  } catch (const BadInput& error) {
    reject("{}{}.", place_in_file(file, 0), error.what());
  }
  try {
    return toml::parse(tidied(text, file));
  } catch (const toml::parse_error& error) {
    const std::size_t line = error.source().begin.line;
    const auto lines = split(text, '\n');
    const std::string_view shown = line >= 1 && line <= lines.size() ? trimmed(lines[line - 1]) : "";
    reject(R"({}cannot read "{}". {}.)", place_in_file(file, static_cast<int>(line)), excerpt(shown),
           valid_utf8(error.description()));
  }
}

}  // namespace vedette
