#include "engine/presentation/theatre_painter.hpp"

#include <algorithm>
#include <cmath>

#include "engine/chance/generator.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"

namespace vedette {
namespace {

constexpr double name_height = 2.3, caption_height = 1.7;

// It is only scenery, and keeps clear of the road and its lettering.
Map country_of(const Campaign& campaign) {
  Generator chance = stream_of(static_cast<std::uint64_t>(campaign.number), 99);
  Map map{.size = theatre_size};
  Way road;
  for (TownId town; town <= last_town; ++town.number)
    road.points.push_back(rounded_point(town_position(campaign, town)));
  const auto stretch = static_cast<std::size_t>(chance.below(places_on_road - 1));
  const Vec bridge = (Vec(road.points[stretch]) + Vec(road.points[stretch + 1])) * 0.5;
  River river;
  const double bend = chance.between(-6, 6) / 2.0;
  for (int south = 0; south <= 36; ++south) {
    // It runs straight past the road and the names, and winds more the further it is from them.
    const double away = std::max(0.0, std::abs(south - bridge.y - 1.5) - 4);
    river.points.push_back(theatre_size.nearest_point({bridge.x + bend * (1 - std::cos(away / 4)), 1.0 * south}));
  }
  for (int attempt = 0; attempt < 80 && map.features.size() < 8; ++attempt) {
    const int east = chance.between(4, 68);
    const Vec at(east, chance.between(4, 32));
    const double radius = chance.between(22, 34) / 10.0;
    const auto is_near = [&](const Feature& other) { return other.spine().distance_to(at) < radius + 4; };
    if (distance_from_line(road.points, at) < radius + 7 || distance_from_line(river.points, at) < radius + 1 ||
        std::ranges::any_of(map.features, is_near))
      continue;
    const FeatureKind kind = map.features.size() % 3 == 2 ? FeatureKind::hill : FeatureKind::wood;
    map.features.push_back({kind, theatre_size.nearest_point(at), nearest_distance(radius)});
  }
  map.ways.push_back(std::move(road));
  map.rivers.push_back(std::move(river));
  return map;
}

void paint_raid_arc(Canvas& canvas, const Campaign& campaign) {
  constexpr int steps = 12;
  const Vec from = town_position(campaign, campaign.front);
  const Vec to =
      campaign.front < last_town ? town_position(campaign, TownId{campaign.front.number + 1}) : from + Vec{6, 0};
  for (int step = 2; step < steps - 1; ++step) {
    const double along = static_cast<double>(step) / steps;
    canvas.disc(from + (to - from) * along - Vec{0, 12 * along * (1 - along)}, 0.28, map_ink::raiders);
  }
}

void paint_results(Canvas& canvas, const Campaign& campaign, TownId town) {
  constexpr Per<Verdict, std::string_view> words{names("Won", "Lost", "Drawn")};
  constexpr Per<Verdict, Rgba> inks{{map_ink::raiders, map_ink::enemy, map_ink::pen}};
  constexpr int most_shown = 4;
  Vec at = town_position(campaign, town) - Vec{0, 3.2};
  int shown = 0;
  for (auto number = campaign.rounds.size(); number > 0 && shown < most_shown; --number) {
    const Round& round = campaign.rounds[number - 1];
    if (round.town != town || !round.battle) continue;
    canvas.label(at, caption_height, inks[round.battle->verdict], say("{}. {}", number, words[round.battle->verdict]));
    at.y -= caption_height + 0.1;
    ++shown;
  }
}

void paint_town(Canvas& canvas, const Campaign& campaign, TownId town) {
  const Vec at = town_position(campaign, town);
  const bool disputed = town == campaign.front && !campaign.outcome;
  const bool ours = town < campaign.front || (town == campaign.front && campaign.outcome == Verdict::red);
  const bool his = town > campaign.front || (town == campaign.front && campaign.outcome == Verdict::black);
  if (town == campaign.front) canvas.disc(at, 2, map_ink::gold);
  canvas.disc(at, town == campaign.front ? 1.55 : 1.2, map_ink::white);
  if (ours || his) {
    canvas.disc(at, town == campaign.front ? 1.35 : 1, ours ? map_ink::raiders : map_ink::enemy);
  } else {
    canvas.stroke(std::array{at + Vec{-0.85, 0.85}, at + Vec{0.85, -0.85}}, 0.4, map_ink::raiders);
    canvas.stroke(std::array{at + Vec{0.85, 0.85}, at + Vec{-0.85, -0.85}}, 0.4, map_ink::enemy);
  }
  constexpr double widest_name = 13.5;
  const std::string name = excerpt(campaign.town(town).name, 22);
  const double height = std::min(name_height, name_height * widest_name / width_of_tag(name, name_height));
  canvas.label(at + Vec{0, 3.5}, height, map_ink::pen, name);
  std::string_view caption = disputed ? "the front" : "";
  if (town == first_town) caption = "your capital";
  if (town == last_town) caption = "his depot";
  if (!caption.empty()) canvas.label(at + Vec{0, 5.6}, caption_height, map_ink::objective, caption);
}

}  // namespace

Vec town_position(const Campaign& campaign, TownId town) {
  const double along = static_cast<double>(town.index());
  return {7.5 + 14.25 * along, 23 - 2.6 * along + (campaign.town(town).ground % 5 - 2) * 0.8};
}

void paint_theatre(Canvas& canvas, const Campaign& campaign) {
  paint_sheet(canvas, theatre_size);
  paint_terrain(canvas, country_of(campaign));
  if (campaign.phase <= CampaignPhase::raiding) paint_raid_arc(canvas, campaign);
  for (TownId town; town <= last_town; ++town.number) {
    paint_town(canvas, campaign, town);
    paint_results(canvas, campaign, town);
  }
}

}  // namespace vedette
