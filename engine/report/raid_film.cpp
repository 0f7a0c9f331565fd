// A raid as an animated GIF, captioned from its log.
#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/game/prompt.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/tasks.hpp"
#include "engine/report/films.hpp"
#include "engine/report/gif.hpp"
#include "engine/report/raster.hpp"
#include "engine/report/table_photo.hpp"
#include "engine/report/tale.hpp"

namespace vedette {
namespace {

using std::chrono::milliseconds;

constexpr double gif_pixels_a_unit = 10;
constexpr int frames_a_ride = 8;
constexpr double heading_height = 4, caption_pitch = 2.5;
constexpr int caption_lines = 3;
constexpr std::size_t letters_a_line = 52;

class RaidFilm {
 public:
  explicit RaidFilm(const History& history)
      : history_(history),
        frame_(static_cast<int>(in_units(map_width) * gif_pixels_a_unit),
               static_cast<int>((in_units(map_length) + strip_height) * gif_pixels_a_unit)),
        canvas_(frame_, gif_pixels_a_unit) {}

  // `share` is how far the move from `before` has got, from 0 to 1.
  const Image& frame(const GameState& state, const Raid& before, double share, std::span<const std::string> caption,
                     bool with_hunt = false) {
    const Raid& raid = state.raid.value();
    if (!drawn_for_ || *drawn_for_ != std::pair{raid.scenario.map, raid.backdrop}) draw_ground(raid);
    frame_ = ground_;
    paint_fog(canvas_, unrevealed(raid, state.rules->raid));
    paint_motion(canvas_, before, raid, share, state.rules->raid);
    if (with_hunt) paint_hunt(canvas_, raid);
    const Vec top{in_units(map_width) / 2, in_units(map_length)};
    canvas_.fill(shapes::box(top + Vec{0, strip_height / 2}, in_units(map_width) + 1, strip_height), caption_paper);
    const Raid& shown = share < 1 ? before : raid;
    std::string heading = raid.outcome && share >= 1 ? outcome_of(raid) : say("Turn {}", std::max(1, before.turn));
    heading += say(" · {}", Counted{shown.troopers.value, "trooper"});
    if (uses(shown, state.rules->raid, MissionOption::alarm) && !shown.outcome)
      heading += say(" · alarm {}", shown.mission->alarm);
    canvas_.label(top + Vec{0, heading_height / 2 + 0.2}, 2.7, rgb(0xE8C46A), heading);
    for (std::size_t line = 0; line < caption.size(); ++line)
      canvas_.label(top + Vec{0, heading_height + caption_pitch * (static_cast<double>(line) + 0.5)}, 2.15, caption_ink,
                    caption[line]);
    return frame_;
  }

 private:
  static constexpr double strip_height = heading_height + caption_lines * caption_pitch + 0.5;

  void draw_ground(const Raid& raid) {
    const std::optional<Image> photo = table_photo(history_, raid, gif_pixels_a_unit);
    if (photo) {
      std::ranges::copy(photo->pixels, frame_.pixels.begin());
    } else {
      paint_paper(canvas_);
    }
    paint_country(canvas_, raid.scenario, photo.has_value());
    paint_grid(canvas_);
    ground_ = frame_;
    drawn_for_ = {raid.scenario.map, raid.backdrop};
  }

  const History& history_;
  Image frame_, ground_;
  RasterCanvas canvas_;
  std::optional<std::pair<Terrain, std::optional<Backdrop>>> drawn_for_;
};

bool looks_alike(const Raid& one, const Raid& other) {
  return one.turn == other.turn && one.position == other.position && one.markers == other.markers &&
         one.enemies == other.enemies && one.troopers == other.troopers && tasks_of(one) == tasks_of(other) &&
         one.outcome == other.outcome;
}

// The highlights, or failing those the rest of the story. A battle's own events, which have a clock, are left out.
std::string caption_for(std::span<const LogEntry> entries) {
  for (const Weight weight : {Weight::highlight, Weight::story}) {
    std::vector<std::string> sentences;
    for (const LogEntry& entry : entries) {
      const bool names_the_enemy = entry.rule == Rule::contact && entry.weight != Weight::detail;
      const bool in_battle = entry.moment.clock && entry.rule != Rule::fight;
      if ((entry.weight == weight || names_the_enemy) && !in_battle) sentences.push_back(entry.text);
    }
    if (!sentences.empty()) return joined(sentences, " ");
  }
  return {};
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view word : split(text, ' ')) {
    if (lines.empty() || lines.back().size() + word.size() >= letters_a_line) {
      lines.push_back(excerpt(word, letters_a_line));
    } else {
      lines.back() += say(" {}", word);
    }
  }
  return lines;
}

// Each page of the caption stays long enough to be read.
void add_step(GifWriter& gif, RaidFilm& film, const GameState& state, const Raid& before, std::string_view caption,
              milliseconds least_pause) {
  constexpr milliseconds a_line{800};
  const std::vector<std::string> lines = lines_of(caption);
  std::span<const std::string> left(lines);
  const auto page = [&] { return left.first(std::min<std::size_t>(left.size(), caption_lines)); };
  for (int frame = 1; frame < frames_a_ride && has_motion(before, state.raid.value()); ++frame)
    gif.add(film.frame(state, before, static_cast<double>(frame) / frames_a_ride, {}), milliseconds(80));
  do {
    gif.add(film.frame(state, before, 1, page()), std::max(least_pause, a_line * count_of(page())));
    left = left.subspan(page().size());
  } while (!left.empty());
}

}  // namespace

std::string raid_gif(const History& history, const Story& story) {
  RaidFilm film(history);
  const Raid& last = story.state.raid.value();
  const bool shows_hunt = has_hunt_to_show(last);
  GifWriter gif(film.frame(story.state, last, 1, lines_of("The palette has the colours of this frame."), shows_hunt));
  GameState state = history.state_at(story.first_step);
  std::optional<Raid> shown;
  std::vector<LogEntry> untold;
  for (Step step = story.first_step; step <= story.last_step; step += Step{1}) {
    if (step > story.first_step) history.advance(state, step);
    std::ranges::copy(history.log_of(step), std::back_inserter(untold));
    if (!state.raid || state.raid->turn == 0 || (shown && looks_alike(*shown, *state.raid))) continue;
    add_step(gif, film, state, shown.value_or(*state.raid), caption_for(std::exchange(untold, {})),
             milliseconds(step == story.last_step ? 3000 : 700));
    shown = state.raid;
  }
  if (shows_hunt)
    gif.add(film.frame(story.state, last, 1, lines_of("In purple, the hunt that the raiders could not see."), true),
            milliseconds(4000));
  return gif.finish();
}

}  // namespace vedette
