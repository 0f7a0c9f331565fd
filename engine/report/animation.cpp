#include "engine/game/prompt.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/map_painter.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/report/field_report.hpp"
#include "engine/report/gif.hpp"
#include "engine/report/raster.hpp"
#include "engine/report/story.hpp"

namespace vedette {
namespace {

using std::chrono::milliseconds;

constexpr double gif_pixels_a_unit = 10;
constexpr double caption_height = 5;
constexpr int frames_a_ride = 8;

class Film {
 public:
  Film()
      : frame_(static_cast<int>(in_units(map_width) * gif_pixels_a_unit),
               static_cast<int>((in_units(map_length) + caption_height) * gif_pixels_a_unit)),
        canvas_(frame_, gif_pixels_a_unit) {}

  const Image& frame(const GameState& state, const Raid& before, double share) {
    const Raid& raid = state.raid.value();
    if (!map_ || *map_ != raid.scenario.map) {
      paint_ground(canvas_, *raid.scenario.map);
      ground_ = frame_;
      map_ = raid.scenario.map;
    }
    frame_ = ground_;
    paint_fog(canvas_, unrevealed(raid, state.rules->raid));
    paint_motion(canvas_, before, raid, share);
    const Vec middle{in_units(map_width) / 2, in_units(map_length) + caption_height / 2};
    canvas_.fill(shapes::box(middle, in_units(map_width) + 1, caption_height), rgb(0x1E2327));
    std::string moment = say("Turn {}", std::max(1, before.turn));
    if (raid.outcome && share >= 1) moment = outcome_of(state);
    const Men troopers = share < 1 ? before.troopers : raid.troopers;
    canvas_.label(middle, 3, rgb(0xEEEADF), say("{}: {} troopers", moment, troopers));
    return frame_;
  }

 private:
  Image frame_, ground_;
  RasterCanvas canvas_;
  std::optional<Terrain> map_;
};

bool looks_alike(const Raid& one, const Raid& other) {
  return one.turn == other.turn && one.position == other.position && one.markers == other.markers &&
         one.enemies == other.enemies && one.troopers == other.troopers && tasks_of(one) == tasks_of(other) &&
         one.outcome == other.outcome;
}

}  // namespace

bool can_be_filmed(const GameState& state) {
  if (state.raid) return state.raid->turn > 0;
  return state.battle && state.battle->positions && state.battle->sequence > 0;
}

std::string replay_gif(const History& history) {
  const Story story = story_of(history);
  if (!can_be_filmed(story.state))
    reject("Only a raid, or a battle on the field, that has begun can be saved as a GIF.");
  if (kind_of(story.state) == GameKind::battle) return battle_gif(history, story);
  Film film;
  GifWriter gif(film.frame(story.state, *story.state.raid, 1));
  GameState state = history.state_at(story.first_step);
  std::optional<Raid> shown;
  for (Step step = story.first_step; step <= history.cursor; step += Step{1}) {
    if (step > story.first_step) history.advance(state, step);
    if (!state.raid || state.raid->turn == 0 || (shown && looks_alike(*shown, *state.raid))) continue;
    for (int frame = 1; frame < frames_a_ride && shown && has_motion(*shown, *state.raid); ++frame) {
      gif.add(film.frame(state, *shown, static_cast<double>(frame) / frames_a_ride), milliseconds(80));
    }
    const milliseconds pause(step == history.cursor ? 3000 : 700);
    gif.add(film.frame(state, shown.value_or(*state.raid), 1), pause);
    shown = state.raid;
  }
  return gif.finish();
}

}  // namespace vedette
