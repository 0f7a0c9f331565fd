#include "engine/lists/army_list.hpp"

#include <algorithm>
#include <limits>

#include "engine/files/encoding.hpp"
#include "engine/lists/cells.hpp"
#include "engine/lists/free_text.hpp"
#include "engine/lists/layout.hpp"
#include "engine/lists/sheet.hpp"
#include "engine/lists/workbook.hpp"

namespace vedette {
namespace {

// Room for the largest army, with every name at its longest.
constexpr std::size_t most_words = 60'000;

void check_words(std::size_t words) {
  if (words > most_words) reject("the list is too long: the limit is {} words", most_words);
}

void check_list_size(std::string_view text) {
  if (text.size() > limits::file_bytes) reject("the list is too large: the limit is {} bytes", limits::file_bytes);
  int number = 0;
  for (const auto line : split(text, '\n')) {
    ++number;
    if (line.size() > limits::text_bytes)
      reject("line {} is too long: the limit is {} bytes", number, limits::text_bytes);
  }
  check_words(lists::weight_in_words(text));
}

// Text copied from a terminal may carry its colours.
std::string without_colour_codes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto end = text.starts_with("\x1B[") ? text.find_first_not_of("0123456789;", 2) : std::string_view::npos;
    const bool code = end != std::string_view::npos && text[end] == 'm';
    if (!code) plain += text[0];
    text.remove_prefix(code ? end + 1 : 1);
  }
  return plain;
}

// Empty for free text. A name may hold any separator, so the one that gives the earliest header wins.
std::vector<lists::Row> sheet_rows(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<lists::Row> best;
  int best_line = 0;
  for (const char separator : {'\t', ';', ',', '|'}) {
    if (text.find(separator) == std::string_view::npos) continue;
    auto rows = lists::split_rows(text, separator);
    if (!lists::is_sheet(rows, separator == ',' && lists::commas_read_as_prose(text), vocabulary)) continue;
    if (separator == '\t') return rows;
    const auto header = std::ranges::find_if(rows, [&](const auto& row) { return lists::is_header(row, vocabulary); });
    const int line = header == rows.end() ? std::numeric_limits<int>::max() : header->line;
    if (best.empty() || line < best_line) {
      best = std::move(rows);
      best_line = line;
    }
  }
  return best;
}

// A list copied from a forum may stand in a Markdown code fence. Its lines are left blank, to keep the numbering.
std::string without_fences(std::string text) {
  for (auto at = text.find("```"); at != std::string::npos; at = text.find("```", at + 1)) {
    if (at > 0 && text[at - 1] != '\n') continue;
    const std::size_t end = std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz", at + 3), text.size());
    if (end == text.size() || text[end] == '\n') text.replace(at, end - at, end - at, ' ');
  }
  return text;
}

// Any sheet is made tab-separated before it is read, so the text that a player edits is the text that was read.
std::string editable_text(std::string_view bytes, const Vocabulary& vocabulary) {
  std::string text = without_colour_codes(without_fences(decode_text(bytes)));
  for (char& byte : text) {
    if (byte == '\f' || byte == '\v') byte = ' ';
  }
  text = valid_utf8(text);
  check_list_size(text);
  if (const auto separator = lists::declared_separator(text)) {
    text.erase(0, text.find('\n'));
    text = lists::tab_separated(lists::split_rows(text, *separator));
    check_list_size(text);
  }
  if (const auto rows = sheet_rows(text, vocabulary); !rows.empty()) text = lists::tab_separated(rows);
  check_list_size(text);
  return text;
}

ArmyList read_list_text(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary) {
  std::string text = editable_text(bytes, vocabulary);
  const auto rows = lists::split_rows(text, '\t');
  lists::Muster muster(establishments);
  if (lists::is_sheet(rows, false, vocabulary)) {
    lists::read_sheet(rows, muster, vocabulary);
  } else {
    lists::read_free_text(text, muster, vocabulary);
  }
  ArmyList list = muster.finish();
  list.text = std::move(text);
  return list;
}

// The army is on the first sheet that has units.
ArmyList read_list_workbook(std::string_view bytes, const Establishments& establishments,
                            const Vocabulary& vocabulary) {
  const auto sheets = lists::read_workbook(bytes);
  ArmyList list;
  std::size_t chosen = 0;
  std::size_t words = 0;
  for (std::size_t i = 0; i < sheets.size() && list.army.units.empty(); ++i) {
    const std::string text = lists::tab_separated(sheets[i].rows);
    words += lists::weight_in_words(text);
    check_words(words);
    ArmyList candidate = read_list_text(text, establishments, vocabulary);
    if (i == 0 || !candidate.army.units.empty()) {
      list = std::move(candidate);
      chosen = i;
    }
  }
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    if (i == chosen) continue;
    list.warnings.push_back(
        say(R"(sheet "{}" is left out: the list is on "{}")", excerpt(sheets[i].name), excerpt(sheets[chosen].name)));
  }
  return list;
}

}  // namespace

ArmyList read_army_list(std::string_view bytes, const Establishments& establishments, const Vocabulary& vocabulary) {
  if (bytes.size() > limits::file_bytes) reject("the list is too large: the limit is {} bytes", limits::file_bytes);
  if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
    reject("this is an .xls or password-protected Office file: save it as plain .xlsx or CSV");
  }
  if (bytes.starts_with("%PDF-") || bytes.starts_with("{\\rtf")) {
    reject("this is a PDF or RTF document: copy the list out of it as plain text");
  }
  const bool zipped = bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
  return (zipped ? read_list_workbook : read_list_text)(bytes, establishments, vocabulary);
}

}  // namespace vedette
