// What there is only to read: the log, the story, the player's notes, and the rules.
#include <algorithm>

#include "engine/files/house_rules.hpp"
#include "engine/game/reference.hpp"
#include "engine/remote/sheets/sheets.hpp"
#include "engine/report/tale.hpp"

namespace vedette::remote {

Sheet log_sheet(const Scene& scene, std::size_t entries) {
  constexpr Per<Weight, Tint> tints{{Tint::quiet, Tint::plain, Tint::gold}};
  const std::span<const LogEntry> log = scene.game.log;
  Sheet sheet{"Log, the latest first"};
  std::vector<Item>& items = sheet.add(Arrangement::pairs);
  for (auto entry = log.rbegin(); entry != log.rend() && items.size() < 2 * entries; ++entry) {
    items.push_back(text_item(wording_of(*entry), tints[entry->weight], printable(entry->moment)));
    items.emplace_back(link_item("Why?", say("why {}", name_of(entry->rule)))).tint = Tint::quiet;
  }
  if (log.size() > entries && entries < limits::list_items)
    sheet.add(Arrangement::list).push_back(link_item("Earlier", say("log {}", 4 * entries)));
  return sheet;
}

Sheet story_sheet(const Scene& scene) {
  const Tale tale = tale_of(scene.history);
  Sheet sheet{tale.title};
  const auto add = [&](std::string heading, const std::vector<std::string>& paragraphs) {
    std::vector<Item>& items = sheet.add(Arrangement::list, std::move(heading));
    for (const std::string& paragraph : paragraphs) items.push_back(text_item(paragraph));
  };
  add(tale.outcome, tale.summary);
  for (const vedette::Section& section : tale.sections) add(section.heading, section.paragraphs);
  return sheet;
}

Sheet notes_sheet(const Scene& scene) {
  constexpr std::size_t most_shown = 12;
  const std::vector<Note>& notes = scene.history.notes;
  Sheet sheet{"A photo or a note"};
  std::vector<Item>& items = sheet.add(Arrangement::list, "Pinned so far");
  for (std::size_t shown = 0; shown < std::min(notes.size(), most_shown); ++shown) {
    const Note& note = notes[notes.size() - 1 - shown];
    items.push_back(text_item(note.text, Tint::plain, say("Step {}", note.step)));
    if (note.picture)
      items.push_back(
          {.kind = ItemKind::picture, .label = say("The photo at step {}", note.step), .value = note.picture->number});
  }
  return sheet;
}

Sheet why_sheet(const Scene& scene, Rule rule) {
  constexpr Per<Origin, Tint> tints{{Tint::good, Tint::black, Tint::gold, Tint::red}};
  Sheet sheet{std::string(heading_of(rule))};
  std::vector<Item>& items = sheet.add(Arrangement::list);
  for (const Clause& clause : explain(rule, scene.rules(), standard_rules()))
    items.push_back(text_item(clause.text, tints[clause.origin], std::string(printable(clause.origin))));
  return sheet;
}

}  // namespace vedette::remote
