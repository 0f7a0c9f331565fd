#include "engine/remote/view_json.hpp"

#include <cmath>

#include "engine/files/codec.hpp"
#include "engine/game/reference.hpp"
#include "engine/presentation/speech.hpp"
#include "engine/remote/sheets/sheets.hpp"

namespace vedette::remote {
namespace {

using codec::Json;

constexpr Per<GameKind, std::string_view> roster_tabs{names("Roster", "Roster", "Raid", "War")};

Json json_of(Revision revision) { return static_cast<std::uint64_t>(revision); }
// A hundredth of an inch is finer than any screen shows, and far shorter to write.
double shortened(double value) { return std::round(value * hundredths) / hundredths; }

// East and south by turns.
Json json_of(std::span<const Vec> points) {
  Json numbers = Json::array();
  for (const Vec point : points) {
    numbers.push_back(shortened(point.x));
    numbers.push_back(shortened(point.y));
  }
  return numbers;
}

Json json_of(const MapShapes& shapes) {
  Json all = Json::array();
  for (const MapShape& shape : shapes)
    all.push_back(Json::array(
        {name_of(shape.kind), codec::write(shape.colour), shortened(shape.size), json_of(shape.points), shape.text}));
  return all;
}

// What is empty is left out.
Json json_of(const Item& item) {
  Json json{{"kind", name_of(item.kind)}, {"label", item.label}};
  for (const auto& [key, text] : {std::pair{"name", &item.name},
                                  {"badge", &item.badge},
                                  {"small", &item.small},
                                  {"said", &item.said},
                                  {"opens", &item.opens}}) {
    if (!text->empty()) json[key] = *text;
  }
  if (item.tint != Tint::plain) json["tint"] = name_of(item.tint);
  if (item.on) json["on"] = true;
  if (item.refusal) json["refusal"] = item.refusal->reason;
  if (item.value != 0) json["value"] = item.value;
  if (item.kind == ItemKind::number)
    json.update({{"least", item.range.low}, {"most", item.range.high}, {"step", item.step}});
  if (!item.options.empty()) json["options"] = item.options;
  for (const double share : item.shares) json["percents"].push_back(shortened(100 * share));
  return json;
}

Json json_of(const std::vector<Item>& items) {
  Json all = Json::array();
  for (const Item& item : items) all.push_back(json_of(item));
  return all;
}

Json json_of(const Sheet& sheet) {
  Json sections = Json::array();
  for (const Section& section : sheet.sections) {
    if (!section.items.empty())
      sections.push_back({{"arrangement", name_of(section.arrangement)},
                          {"heading", section.heading},
                          {"items", json_of(section.items)}});
  }
  return {{"title", sheet.title}, {"sections", sections}};
}

Json json_of(const std::vector<PromptItem>& lines) {
  std::vector<Item> items;
  for (const PromptItem& line : lines)
    items.push_back({.label = line.text,
                     .said = sentence_spoken(line.text),
                     .tint = line.side ? tint_of(*line.side) : Tint::plain,
                     .on = line.urgent});
  return json_of(items);
}

Json json_of(const BannerView& banner) {
  return {{"headline", banner.headline},
          {"detail", banner.items.empty() ? banner.detail : ""},
          {"items", json_of(banner.items)},
          {"aside", banner.aside},
          {"hint", banner.hint},
          {"news", json_of(banner.news)},
          {"warning", banner.warning},
          {"tint", name_of(banner.side ? tint_of(*banner.side) : Tint::gold)},
          {"why", banner.rule ? say("why {}", name_of(*banner.rule)) : ""}};
}

Json json_of(const ReachOutline& reach, Rgba colour) {
  Json json{{"wash", codec::write(colour.faded(0.14))},
            {"ink", codec::write(colour.faded(0.7))},
            {"patches", Json::array()},
            {"edges", Json::array()}};
  for (const std::vector<Vec>& patch : reach.patches) json["patches"].push_back(json_of(patch));
  for (const auto& edge : reach.edges) json["edges"].push_back(json_of(edge));
  return json;
}

Json json_of(const Scene& scene, const TouchMap& map, Revision ground_since) {
  const Sheet controls = map_controls(scene);
  Json json{{"width", in_units(map.size.width)},
            {"height", in_units(map.size.length)},
            {"ground", json_of(ground_since)},
            {"shapes", json_of(map.shapes)},
            {"focus", json_of(map.focus)},
            {"modes", controls.sections.empty() ? Json::array() : json_of(controls.sections.front().items)},
            {"reaches", Json::array()},
            {"grips", Json::array()}};
  for (const auto& [reach, colour] : map.reaches) json["reaches"].push_back(json_of(reach, colour));
  for (const Grip& grip : map.grips)
    json["grips"].push_back({{"control", grip.control},
                             {"mode", grip.mode},
                             {"outline", json_of(grip.outline)},
                             {"middle", json_of(std::array{grip.middle})}});
  return json;
}

// Whether the next thing to do is done on the map.
bool wants_the_map(const Scene& scene, const BannerView& banner) {
  if (kind_in_play(scene.state()) == GameKind::campaign) return false;
  const Entry& entry = scene.entry();
  if (entry.draft || entry.form == Form::scout || entry.form == Form::advice) return true;
  const std::optional<Battle>& battle = scene.state().battle;
  if (battle && !battle->positions) return false;
  const bool at_contact = !battle && scene.state().raid->phase == RaidPhase::facing;
  return !banner.has_form() && !entry.form && !at_contact && banner.items.empty() && !is_over(scene.state());
}

// The map is too small for a caption, so what a planned ride would cost and meet is the banner's to say.
BannerView banner_with(const Scene& scene, const std::optional<TouchMap>& map) {
  BannerView banner = scene.controller.banner(scene.game);
  if (!map || map->words.empty()) return banner;
  std::string& line = scene.entry().form ? banner.hint : banner.detail;
  line = trimmed(map->words);
  return banner;
}

std::string speech_for(const Scene& scene, const BannerView& banner) {
  return std::string(trimmed(say("{} {}", sentence_spoken(scene.entry().retraced), spoken(banner))));
}

// Two misses at one unit read alike, so the page cannot tell from the words alone that the second is news.
bool step_had_combat(const Scene& scene) {
  return std::ranges::any_of(scene.history.log_of(scene.game.step), is_of_combat, &LogEntry::rule);
}

// In a raid's fight it is the fight's.
std::string progress_for(const GameState& state) {
  return state.battle ? progress_of(*state.battle, *state.rules) : progress_of(state);
}

}  // namespace

// The first state holds the seed, but a phone cannot work that out from so short a hash.
std::uint32_t identity_of(const History& history) {
  return static_cast<std::uint32_t>(std::hash<std::string>{}(history.steps.front().snapshot) % 1'000'000'000);
}

std::string view_json(const Scene& scene, Revision revision, const std::optional<TouchMap>& map,
                      Revision ground_since) {
  const BannerView banner = banner_with(scene, map);
  const Sheet choices = choices_sheet(scene, banner);
  std::vector<std::string> labels;
  for (const ChoiceView& choice : banner.choices)
    labels.insert(choice.highlighted ? labels.begin() : labels.end(), choice.label);
  return codec::dump({{"revision", json_of(revision)},
                      {"step", scene.game.step.value},
                      {"prompt", banner.headline},
                      {"choices", labels},
                      {"game", identity_of(scene.history)},
                      {"title", title_of(scene.state())},
                      {"progress", progress_for(scene.state())},
                      {"rosterTab", roster_tabs[kind_in_play(scene.state())]},
                      {"banner", json_of(banner)},
                      {"speech", speech_for(scene, banner)},
                      {"hadCombat", step_had_combat(scene)},
                      {"awaitsAnswer", scene.state().table.pending.has_value()},
                      {"back", json_of(choices.sections.front().items.front())},
                      {"buttons", json_of(choices.sections.back().items)},
                      {"form", json_of(form_sheet(scene, banner))},
                      {"wants", map && wants_the_map(scene, banner) ? "map" : "now"},
                      {"map", map ? json_of(scene, *map, ground_since) : Json()}}) +
         '\n';
}

std::string failed_view_json(Step step, Revision revision, const std::string& reason) {
  const BannerView banner{"The next step cannot be shown", reason,
                          "Undo at the computer, or type a command under More."};
  return codec::dump({{"revision", json_of(revision)},
                      {"step", step.value},
                      {"prompt", banner.headline},
                      {"choices", Json::array()},
                      {"game", 0},
                      {"title", "Vedette"},
                      {"progress", ""},
                      {"rosterTab", "Roster"},
                      {"banner", json_of(banner)},
                      {"speech", ""},
                      {"back", nullptr},
                      {"buttons", Json::array()},
                      {"form", json_of(Sheet{})},
                      {"wants", "now"},
                      {"map", nullptr}}) +
         '\n';
}

std::string ground_json(const MapShapes& shapes, Revision since) {
  return codec::dump({{"ground", json_of(since)}, {"shapes", json_of(shapes)}}) + '\n';
}

std::string sheet_json(const Sheet& sheet, Revision revision) {
  Json json = json_of(sheet);
  json["revision"] = json_of(revision);
  return codec::dump(json) + '\n';
}

std::string tapped_json(Step step, Revision revision, const std::string& remark) {
  return codec::dump({{"ok", true}, {"step", step.value}, {"revision", json_of(revision)}, {"text", remark}}) + '\n';
}

}  // namespace vedette::remote
