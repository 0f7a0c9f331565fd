// The limits on counts and sizes. Past any of them, input is refused. docs/files.md lists them.
#pragma once

#include <cstddef>

namespace vedette::limits {

inline constexpr int units_a_side = 200;
inline constexpr int commanders = 50;
inline constexpr int figures = 999;
inline constexpr int officers_of_a_rank = 20;
inline constexpr int guns = 12;  // in a battery
inline constexpr int unit_number = 999;
inline constexpr int firing_dice = 200;
inline constexpr int dice = 2000;  // in one request; enough to re-roll every hit of the largest volley
inline constexpr int cards_of_a_kind = 200;
inline constexpr int named_entries = 200;  // troop classes, or periods
inline constexpr int events = 30;
inline constexpr int men = 50'000;
inline constexpr int raid_turns = 200;
inline constexpr int markers = 300;
inline constexpr int forces = 50;  // that a player may have put on a raid's map
inline constexpr int waypoints = 20;
inline constexpr int tasks = 6;  // of a mission
inline constexpr int preset_forces = 24;
inline constexpr int detachments = 6;  // out at once
inline constexpr int map_points = 400;
inline constexpr int river_points = 120;
inline constexpr int map_features = 200;
inline constexpr int objectives = 9;
inline constexpr int arrivals = 8;    // of a side, and the places at which one may come on
inline constexpr int sequences = 60;  // in a scenario
inline constexpr int campaign_battles = 15;
inline constexpr int honours = 50;  // of a regiment
inline constexpr int campaigns = 1'000'000;
inline constexpr int steps = 100'000;
inline constexpr int nesting = 16;
inline constexpr int raids = 100'000'000;
inline constexpr int battles = 10'000'000;
inline constexpr int threads = 256;
inline constexpr int picture_pixels = 110'000'000;  // a "108-megapixel" photo has a little more than 108
inline constexpr int pictures = 500;
inline constexpr std::size_t name_bytes = 200;
inline constexpr std::size_t text_bytes = 10'000;  // a briefing, a note or a typed line
inline constexpr std::size_t list_items = 5000;
inline constexpr std::size_t file_bytes = std::size_t{2} << 20U;    // an army list
inline constexpr std::size_t toml_bytes = std::size_t{256} << 10U;  // a map, house-rules or vocabulary file
inline constexpr std::size_t picture_bytes = std::size_t{128} << 20U;
inline constexpr std::size_t game_bytes = std::size_t{1} << 30U;

}  // namespace vedette::limits
