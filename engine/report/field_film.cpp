// A battle on the field as an animated GIF.
#include <algorithm>

#include "engine/battle/field/engagement.hpp"
#include "engine/game/prompt.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/ground/terrain_painter.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/report/drawings.hpp"
#include "engine/report/films.hpp"
#include "engine/report/gif.hpp"
#include "engine/report/raster.hpp"

namespace vedette {
namespace {

class FieldFilm {
 public:
  explicit FieldFilm(GroundSize size)
      : size_(size),
        scale_(longer_side / in_units(std::max(size.width, size.length))),
        frame_(static_cast<int>(in_units(size.width) * scale_),
               static_cast<int>(in_units(size.length) * scale_ + caption_pixels)),
        canvas_(frame_, scale_) {}

  // `share` is how far the move from `before` has got, from 0 to 1.
  const Image& frame(const Battle& before, const GameState& state, double share) {
    const Battle& battle = state.battle.value();
    if (drawn_for_ != scenario_of(battle).ground) {
      drawn_for_ = scenario_of(battle).ground;
      paint_sheet(canvas_, size_);
      paint_field(canvas_, **drawn_for_);
      ground_ = frame_;
    }
    frame_ = ground_;
    paint_action(canvas_, before, battle, share, lettering_for_report(size_));
    const double height = caption_pixels / scale_;
    const Vec middle{in_units(size_.width) / 2, in_units(size_.length) + height / 2};
    canvas_.fill(shapes::box(middle, in_units(size_.width) + 1, height), caption_paper);
    const bool over = battle.verdict && share >= 1;
    canvas_.label(middle, height * 0.6, caption_ink,
                  over ? printable(*battle.verdict) : progress_of(battle, *state.rules));
    return frame_;
  }

 private:
  static constexpr double longer_side = 720, caption_pixels = 36;

  GroundSize size_;
  double scale_;
  Image frame_, ground_;
  RasterCanvas canvas_;
  std::optional<Battlefield> drawn_for_;
};

}  // namespace

std::string battle_gif(const History& history, const Story& story) {
  using std::chrono::milliseconds;
  constexpr int frames_a_motion = 2, most_frames_a_step = 12;
  FieldFilm film(scenario_of(story.state.battle.value()).ground->size);
  GameState state = history.state_at(story.first_step);
  Step step = story.first_step;
  while (!can_be_filmed(state)) {
    step += Step{1};
    history.advance(state, step);
  }
  Battle shown = state.battle.value();
  // The palette is taken from midway, so that it has the colours of smoke and of units that have acted.
  const GameState midway = history.state_at(Step{(step + story.last_step).value / 2});
  GifWriter gif(film.frame(shown, can_be_filmed(midway) ? midway : state, 1));
  gif.add(film.frame(shown, state, 1), milliseconds(1500));
  while (step < story.last_step) {
    step += Step{1};
    history.advance(state, step);
    const int frames =
        std::min(frames_a_motion * count_of(motions_between(shown, state.battle.value())), most_frames_a_step);
    for (int frame = 1; frame < frames; ++frame)
      gif.add(film.frame(shown, state, static_cast<double>(frame) / frames), milliseconds(70));
    const bool last = step == story.last_step;
    const bool new_sequence = state.battle->sequence != shown.sequence;
    const milliseconds pause(new_sequence ? 700 : 110);
    if (frames > 0 || last || new_sequence) gif.add(film.frame(shown, state, 1), last ? milliseconds(3000) : pause);
    shown = *state.battle;
  }
  return gif.finish();
}

}  // namespace vedette
