// Shared by the tests of files, games on disk, reports and the command line.
#pragma once

#include <doctest/doctest.h>

#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/files/picture.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::file_tests {

inline const Path data_files = Path(VEDETTE_SOURCE_DIR) / "tests" / "data";

inline Session played(std::string_view script, std::uint64_t seed = 1) {
  Session session(empty_game(standard_rules(), seed));
  run_script(session, script);
  return session;
}

inline Session saved(const Path& path, std::string_view script) {
  Session session = played(script);
  session.save_as(path);
  return session;
}

inline History history_in(const Path& path) { return Session::open(path, Session::Use::look).history(); }

inline void play_to_the_end(Session& session) {
  while (!is_over(session.state())) REQUIRE_FALSE(session.apply(Next{}).has_value());
}

inline std::string small_photo() {
  Image image(16, 12);
  for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] = static_cast<std::uint8_t>(i * 7);
  return jpeg_bytes(image);
}

// The message of the error that the action throws, or nothing if it throws none.
template <class Error = BadInput, class Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

inline std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

// An ASCII text as various editors save it.
inline std::vector<std::string> saved_in_every_way(const std::string& text) {
  const auto wide = [](std::string_view narrow, bool big_endian) {
    std::string bytes;
    for (const char letter : narrow) bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    return bytes;
  };
  const std::string windows = replaced(text, "\n", "\r\n");
  return {"\xEF\xBB\xBF" + text,
          windows,
          replaced(text, "\n", "\r"),
          replaced(text, "\n", " \t\n\n\t "),
          replaced(text, " ", "\u00A0"),
          text.substr(0, text.find_last_not_of('\n') + 1),
          "\xFF\xFE" + wide(windows, false),
          "\xFE\xFF" + wide(windows, true),
          wide(text, false),
          wide(text, true)};
}

}  // namespace vedette::file_tests
