// A game told in prose, as plain data that the page, the Markdown and the Story panel all set out. Every sentence is
// made from the game's record.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/report/timeline.hpp"

namespace vedette {

enum class MapKind : std::uint8_t { raid, hunt, field, plan, ground, theatre };

// The field with its armies once they are in play, and until then the bare ground.
MapKind map_kind_for(const Battle& battle);
// Whether the raid is over, and leaves a hunt that the raiders could not see.
bool has_hunt_to_show(const Raid& raid);

// Which map goes with a section. `drawing_of` draws it.
struct Illustration {
  MapKind kind{};
  Step step;
  std::string caption;
  std::optional<Step> since = {};  // on the field, each unit has an arrow from where it was then
  Side side = Side::black;         // whose plan it is
  BattlePlan plan = {};

  [[nodiscard]] bool is_of_raid() const { return kind == MapKind::raid || kind == MapKind::hunt; }
  bool operator==(const Illustration&) const = default;
};

struct Tabulation {
  std::vector<std::string> columns;
  std::vector<std::vector<std::string>> rows = {};
};

struct Section {
  enum class Level : std::uint8_t { part, chapter };

  std::string heading;
  Level level = Level::part;
  std::vector<std::string> paragraphs = {};
  std::optional<Illustration> map = {};
  std::vector<Note> notes = {};  // the player's own, with his photos
  std::optional<Tabulation> table = {};
  bool has_chart = false;                       // of a battle's strengths, which only the page draws
  std::vector<Illustration> earlier_maps = {};  // of its turns before the last; the page draws them small
};

struct Tale {
  std::string kind, title, outcome;
  std::vector<std::string> summary;  // a paragraph each
  std::vector<Section> sections;
  Stretch steps;
  bool can_be_filmed = false;
};

// The whole of the game in hand, up to where it stands. Throws BadInput if none has been started.
Tale tale_of(const History& history);
// One of a campaign's episodes, or any other game's steps.
Tale tale_of(const History& history, Stretch steps);

// The tale as one page that holds its own styles, maps and photos; and the same words as Markdown. Each ends with the
// full log, folded.
std::string page_of(const History& history, const Tale& tale);
std::string markdown_of(const History& history, const Tale& tale);

}  // namespace vedette
