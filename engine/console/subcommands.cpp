#include "engine/console/subcommands.hpp"

#include <ostream>

#include "engine/console/describe.hpp"
#include "engine/console/json_output.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/game/prompt.hpp"
#include "engine/report/story.hpp"
#include "engine/report/tale.hpp"
#include "engine/store/library.hpp"

namespace vedette::subcommands {
namespace {

void apply_or_reject(GameState& state, const Command& command) {
  Log log = Log::silent();
  const Objection objection = apply(state, command, log);
  if (!objection) return;
  // A query ends with advice on overruling it, which no flag can do.
  if (objection->query) reject("{}", objection->reason.substr(0, objection->reason.rfind(" Check")));
  reject("{}", objection->reason);
}

// The real dice and cards from the command line, handed over in the order that the rules ask for them.
template <class Things>
class Supply {
 public:
  Supply(Things things, std::string_view flag) : things_(std::move(things)), flag_(flag) {}

  Things take(const GameState& state) {
    const Request& request = state.table.pending.value();
    if (used_ + request.count > count_of(things_)) {
      reject("{} gives too few: {} given, but {} more needed for {}.", flag_, things_.size(),
             used_ + request.count - count_of(things_), reason_for(state, request));
    }
    used_ += request.count;
    return {things_.begin() + used_ - request.count, things_.begin() + used_};
  }

  void finish() const {
    if (used_ < count_of(things_))
      reject("{} gives too many: {} given, but only {} needed.", flag_, things_.size(), used_);
  }

 private:
  Things things_;
  std::string_view flag_;
  int used_ = 0;
};

GameState worked_out(const Options& options, const HouseRules& rules, std::initializer_list<Command> commands) {
  Supply dice(parse_dice(options.dice.value_or("")), "--dice");
  Supply cards(parse_cards(options.cards.value_or("")), "--cards");
  GameState state = empty_game(rules, options.seed.value_or(fresh_seed()));
  const Source dice_source = options.dice ? Source::player : Source::computer;
  apply_or_reject(state, SetSources{{{dice_source, dice_source}}, options.cards ? Source::player : Source::computer});
  for (const Command& command : commands) apply_or_reject(state, command);
  while (state.table.pending) {
    if (state.table.pending->wants_cards()) {
      apply_or_reject(state, GiveCards{cards.take(state)});
    } else {
      apply_or_reject(state, GiveDice{dice.take(state)});
    }
  }
  dice.finish();
  cards.finish();
  return state;
}

BareShot shot_of(const Options& options, const HouseRules& rules) {
  BareShot bare = options.shot;
  if (bare.shot.weapon == Weapon::musketry && !options.range && !bare.shot.deduction)
    reject("Give --deduction or --range.");
  if (options.range) {
    constexpr double absurd = 1e6;
    if (!(std::abs(*options.range) < absurd))
      reject("--range {} is out of range: muskets reach {}″.", *options.range, rules.musketry.range[Band::far]);
    // Rounded up, so that a range just past a boundary is not brought back onto it.
    bare.shot.band = band_at(Distance{static_cast<int>(std::ceil(*options.range * hundredths - 1e-6))}, rules.musketry);
  }
  if (const auto objection = check_shot(bare.shot, rules)) reject("{}", objection->reason);
  return bare;
}

// Of the kind that the file's name asks for.
std::string report_for(const Path& output, const History& history, std::optional<int> episode) {
  const std::vector<Episode> episodes = episodes_of(history);
  if (episode && *episode > count_of(episodes))
    reject("There is no episode {}: the game has {}.", *episode, Counted{count_of(episodes), "episode"});
  const Stretch steps = episode ? episodes.at(*episode - 1).steps : whole_game(history);
  const std::string extension = lower_ascii(output.extension().string());
  if (extension == ".gif") return episode ? replay_gif(history, steps) : replay_gif(history);
  const Tale tale = tale_of(history, steps);
  return extension == ".md" ? markdown_of(history, tale) : page_of(history, tale);
}

std::vector<Shelved> shelf_named(Shelf shelf) {
  if (shelf == Shelf::armies) return shelved_armies();
  if (shelf == Shelf::maps) return shelved_maps();
  if (shelf == Shelf::missions) return shelved_missions();
  return shelved_scenarios();
}

ArmyList army_asked_for(const Options& options, const HouseRules& rules) {
  const Shelved shelved = find_shelved(shelved_armies(), options.file.string());
  if (options.side) return load_army(shelved, rules.establishment, *options.side);
  return load_army(shelved, rules.establishment);
}

}  // namespace

HouseRules rules_of(const Options& options) { return options.rules ? load_rules(*options.rules) : standard_rules(); }

void write_output(const Path& output, std::string_view bytes, const Path& input) {
  std::error_code ignored;
  if (output.extension() == game_extension || is_database(output) ||
      std::filesystem::equivalent(output, input, ignored))
    reject("{}: writing there would destroy a game or a list. Give another name.", output.string());
  if (std::filesystem::is_directory(output, ignored)) reject("{}: this is a folder, not a file.", output.string());
  if (output.has_parent_path() && is_missing(output.parent_path()))
    reject("{}: there is no such folder.", output.parent_path().string());
  write_file(output, bytes);
}

void show(const Options& options, const Streams& streams) {
  const Session session = Session::open(options.file, Session::Use::look);
  const History& history = session.history();
  const Step step = history.checked_step(options.step);
  const GameState state = history.state_at(step);
  if (options.json) {
    streams.out << json_output::game(state, step, history.log_until(step));
  } else {
    streams.out << describe::log(history.log_until(step)) << say("\nStep {}. ", step) << describe::game(state)
                << describe::prompt(state);
  }
}

void shoot(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  const Firing firing = worked_out(options, rules, {shot_of(options, rules)}).combat.firing.value();
  streams.out << (options.json ? json_output::firing(firing) : describe::firing(firing));
}

void odds(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  const BareShot bare = shot_of(options, rules);
  const Throw thrown = throw_for(bare.shot, rules);
  const Target target{.brigadier = bare.brigadier, .general = bare.general};
  streams.out << (options.json ? json_output::odds(thrown, target, rules) : describe::odds(thrown, target, rules));
}

void army(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  ArmyList list = army_asked_for(options, rules);
  for (std::string& fault : faults_in_classes(list, rules)) list.warnings.push_back(std::move(fault));
  if (!options.output.empty()) write_output(options.output, army_csv(list.army), options.file);
  streams.out << (options.json ? json_output::army(list) : describe::army(list));
}

void list(const Options& options, const Streams& streams) {
  std::vector<std::string> known;
  if (options.shelf == Shelf::periods) {
    const HouseRules rules = rules_of(options);
    for (const auto& period : rules.periods) known.push_back(period.first);
  } else {
    for (const Shelved& each : shelf_named(options.shelf.value())) known.push_back(each.name);
  }
  streams.out << (options.json ? json_output::names(known) : joined(known, "\n") + '\n');
}

void deploy(const Options& options, const Streams& streams) {
  const HouseRules rules = rules_of(options);
  ArmyList list = army_asked_for(options, rules);
  list.army.calibre = options.calibre.value_or(list.army.calibre);
  const GameState state = worked_out(options, rules, {NewBattle{{{list.army, list.army}}, {{false, true}}}, Next{}});
  const Force& force = state.battle.value().forces[Side::black];
  streams.out << (options.json ? json_output::line_up(force, list.warnings)
                               : describe::line_up(force) + describe::warnings(list));
}

void report(const Options& options, const Streams& streams) {
  const Session session = Session::open(options.file, Session::Use::look);
  write_output(options.output, report_for(options.output, session.history(), options.episode), options.file);
  streams.out << (options.json ? json_output::reply({}, session.step()) : say("Wrote {}.\n", options.output.string()));
}

}  // namespace vedette::subcommands
