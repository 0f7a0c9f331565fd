#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/words.hpp"
#include "engine/report/battle_report.hpp"
#include "engine/report/field_report.hpp"
#include "engine/report/table_photo.hpp"

namespace vedette {
namespace {

Html note_of(const History& history, const Note& note) {
  Html photo;
  if (const std::string* picture = history.picture(note.picture))
    photo = html(R"(<img src="{}" alt="A photo of the table">)", jpeg_address(*picture));
  return html("<blockquote>{}{}</blockquote>", photo, note.text);
}

Html paragraph_of(const Passage& passage) {
  const std::string_view style = passage.highlight ? "highlight" : "";
  Html time;
  if (!passage.time.empty()) time = html("<time>{}</time>", passage.time);
  return html(R"(<p class="{}">{}{}</p>)", style, time, passage.text);
}

Html passages_of(const History& history, const Chapter& chapter) {
  Html text;
  for (const Passage& passage : chapter.passages) {
    if (passage.note != nullptr) {
      text += note_of(history, *passage.note);
    } else {
      text += paragraph_of(passage);
    }
  }
  return text;
}

// Each map is drawn once, and every turn's picture refers to it.
class Atlas {
 public:
  explicit Atlas(const History& history) : history_(history) {}

  Html picture_of(const Raid& raid, const RaidRules& rules, std::string_view caption, bool with_hunt = false) {
    const Ground ground{raid.scenario.map, raid.backdrop};
    if (std::ranges::count(maps_, ground) == 0) {
      grounds_ += html(R"(<g id="ground{}">{}</g>)", maps_.size(), ground_of(raid));
      maps_.push_back(ground);
    }
    SvgCanvas play;
    paint_fog(play, unrevealed(raid, rules));
    paint_play(play, raid, rules);
    if (with_hunt) paint_hunt(play, raid);
    return html(
        R"(<svg class="map" viewBox="0 0 48 72" role="img" aria-label="The map: {}"><use href="#ground{}"/>{}</svg>)",
        caption, std::ranges::find(maps_, ground) - maps_.begin(), play.shapes());
  }

  [[nodiscard]] Html definitions() const {
    return html(R"(<svg class="map unseen" aria-hidden="true"><defs>{}</defs></svg>)", grounds_);
  }

 private:
  using Ground = std::pair<Terrain, std::optional<Backdrop>>;

  [[nodiscard]] Html ground_of(const Raid& raid) const {
    constexpr double pixels_a_unit = 14;
    const std::optional<Image> photo = table_photo(history_, raid, pixels_a_unit);
    SvgCanvas drawing;
    if (!photo) paint_paper(drawing);
    paint_country(drawing, raid.scenario, photo.has_value());
    paint_grid(drawing);
    if (!photo) return drawing.shapes();
    return html(R"(<image width="48" height="72" href="{}"/>{})", jpeg_address(jpeg_bytes(*photo)), drawing.shapes());
  }

  const History& history_;
  std::vector<Ground> maps_;
  Html grounds_;
};

Html raid_report(const History& history, const Story& story) {
  const Raid& raid = story.state.raid.value();
  Atlas atlas(history);
  Html turns;
  for (const Chapter& chapter : story.chapters) {
    const GameState then = history.state_at(std::max(chapter.last_step, story.first_step));
    Html map;
    if (then.raid) map = atlas.picture_of(*then.raid, then.rules->raid, chapter.heading);
    turns += html(R"(<section class="turn">{}<div><h3>{}</h3>{}</div></section>)", map, chapter.heading,
                  passages_of(history, chapter));
  }
  Html briefing;
  if (!raid.scenario.briefing.empty())
    briefing = html(R"(<h2>The briefing</h2><p class="briefing">{}</p>)", raid.scenario.briefing);
  if (raid.outcome && raid.mission && !raid.mission->hunt.empty()) {
    turns += html(
        R"(<section class="turn">{}<div><h3>The hunt</h3><p>In purple is what the raiders could not see: the tracks of the hunting patrols, each sighting that they made for, and any force that was posted on the way home.</p></div></section>)",
        atlas.picture_of(raid, story.state.rules->raid, "the hunt", true));
  }
  std::string ending = raid.outcome ? outcome_sentence(raid) : "";
  if (raid.mission && raid.mission->result) ending += ' ' + score_in_words(*raid.mission->result);
  return html("{}{}<h2>The raid</h2>{}<section><h2>The outcome</h2><p><b>{}.</b> {}</p></section>{}",
              atlas.definitions(), briefing, turns, story.outcome, ending,
              dice_record(story.state.table, {names("The raiders", "The enemy")}));
}

Html battle_report(const History& history, const Story& story) {
  const Battle& battle = story.state.battle.value();
  FieldAtlas atlas;
  Html chapters;
  Step before = story.first_step;
  for (const Chapter& chapter : story.chapters) {
    const Html map = battle.positions ? chapter_map(atlas, history, before, chapter) : Html{};
    chapters += html(R"(<h3>{}</h3>{}<div class="hour">{}</div>)", chapter.heading, map, passages_of(history, chapter));
    before = std::max(before, chapter.last_step);
  }
  Html maps;
  if (battle.positions) maps = plan_maps(atlas, history, story);
  return html("{}{}<h2>{}</h2>{}{}{}{}", battle.positions ? atlas.definitions() : Html{}, battle_opening(battle),
              battle.positions ? "Sequence by sequence" : "By the clock", chapters, plans_told(battle, maps),
              battle_reckoning(history, story), dice_record(story.state.table, {names("Red", "Black")}));
}

}  // namespace

std::string report_html(const History& history) {
  const Story story = story_of(history);
  return page_of("After-action report", story.title, story.outcome,
                 kind_of(story.state) == GameKind::raid ? raid_report(history, story) : battle_report(history, story));
}

}  // namespace vedette
