// A tale as Markdown. It has the page's words and tables, but no maps or photos, since it is only text.
#include "engine/report/story.hpp"
#include "engine/report/tale.hpp"

namespace vedette {
namespace {

// Backslashes keep a player's text from being read as Markdown or HTML.
std::string markdown_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    if (std::string_view("\\`*_[]<>#|~&!").find(letter) != std::string_view::npos) safe += '\\';
    safe += letter == '\n' ? ' ' : letter;
  }
  const auto first_mark = safe.find_first_not_of(" 0123456789");
  const bool like_a_list = first_mark != std::string::npos &&
                           std::string_view("-+=.)").find(safe[first_mark]) != std::string_view::npos &&
                           !decimal_number(safe);
  if (like_a_list) safe.insert(first_mark, 1, '\\');
  return std::string(trimmed(safe));
}

std::string markdown_row(const std::vector<std::string>& cells) {
  std::string row = "|";
  for (const std::string& cell : cells) row += say(" {} |", markdown_text(cell));
  return row + '\n';
}

std::string markdown_table(const Tabulation& table) {
  std::string text = "\n" + markdown_row(table.columns) + '|';
  for (std::size_t column = 0; column < table.columns.size(); ++column) text += "---|";
  text += '\n';
  for (const std::vector<std::string>& row : table.rows) text += markdown_row(row);
  return text;
}

std::string markdown_section(const Section& section) {
  std::string text =
      say("\n{} {}\n", section.level == Section::Level::part ? "##" : "###", markdown_text(section.heading));
  for (const std::string& paragraph : section.paragraphs) text += say("\n{}\n", markdown_text(paragraph));
  for (const Note& note : section.notes)
    text += say("\n> {}{}\n", note.picture ? "*A photo.* " : "", markdown_text(note.text));
  return section.table ? text + markdown_table(*section.table) : text;
}

std::string markdown_log(const Story& log) {
  std::string text = "\n<details>\n<summary>The full log</summary>\n";
  for (const Chapter& chapter : log.chapters) {
    text += say("\n**{}**\n\n", markdown_text(chapter.heading));
    for (const Passage& passage : chapter.passages) {
      if (passage.note == nullptr)
        text += say("- {}{}{}\n", passage.time, passage.time.empty() ? "" : " ", markdown_text(passage.text));
    }
  }
  return text + "\n</details>\n";
}

}  // namespace

std::string markdown_of(const History& history, const Tale& tale) {
  std::string text = say("# {}\n\n**{}**\n", markdown_text(tale.title), markdown_text(tale.outcome));
  for (const std::string& paragraph : tale.summary) text += say("\n{}\n", markdown_text(paragraph));
  for (const Section& section : tale.sections) text += markdown_section(section);
  return text + markdown_log(full_log_of(history, tale.steps));
}

}  // namespace vedette
