#include "engine/console/command_line.hpp"

#include <cerrno>
#include <charconv>
#include <memory>
#include <system_error>

#include "engine/core/bug.hpp"
#include "engine/program/flags.hpp"
#include "engine/program/serve.hpp"
#include "engine/remote/pairing.hpp"
#include "engine/store/library.hpp"

namespace vedette {
namespace {

using subcommands::Exit;
using subcommands::Options;
using subcommands::Streams;

class Program {
 public:
  Program(const Streams& streams, const Dashboard& dashboard) : streams_(streams), dashboard_(dashboard) {
    app_.set_version_flag("--version", "Vedette " VEDETTE_VERSION);
    app_.formatter(std::make_shared<HelpFormatter>());
    app_.require_subcommand(0, 1);
    app_.allow_windows_style_options(false);  // on Windows too, /games/a.vedette is a path
    Flags top(app_);
    top.path("GAME", window_.game, "The game to open or create; by default, where you left off");
    top.text("--monitor", window_.monitor, "N|NAME", "The monitor to open on; by default, as last time");
    add_game_rules(top);
    add_json(top);
    add_look(top, {"as last time, or a named game's own", "as last time", "as last time", "as last time"});
    add_game_commands();
    add_calculators();
    add_screenshot();
  }

  Exit run(std::vector<std::string> arguments) {
    std::ranges::replace(arguments, std::string("/?"), std::string("--help"));  // as it is asked for on Windows
    std::ranges::reverse(arguments);
    try {
      app_.parse(std::move(arguments));
    } catch (const CLI::ParseError& error) {
      if (error.get_exit_code() != 0) reject("{}. See --help.", error.what());
      app_.exit(error, streams_.out, streams_.err);
      return Exit::done;
    }
    if (!action_) return open_dashboard();
    action_();
    return status_;
  }

 private:
  using Action = void (*)(const Options&, const Streams&);

  CLI::App& add(CLI::App& parent, const std::string& name, const std::string& help,
                const std::function<void()>& action) {
    CLI::App& command = *parent.add_subcommand(name, help);
    command.callback([this, action] { action_ = action; });
    add_json(Flags(command));
    return command;
  }

  Flags add(CLI::App& parent, const std::string& name, const std::string& help, Action action) {
    return Flags(add(parent, name, help, std::function<void()>([this, action] { action(options_, streams_); })));
  }

  void add_json(Flags flags) { flags.flag("--json", options_.json, "Output for scripts"); }
  void add_rules(Flags& flags) { flags.path("--rules", options_.rules, "House rules to lay over the standard ones"); }
  void add_game_rules(Flags& flags) {
    flags.path("--rules", options_.rules,
               "House rules to lay over the game's; a new game has them in place of your usual ones");
  }
  void add_step(Flags& flags, std::optional<int>& step) {
    flags.number("--step", step, {0, limits::steps}, "The game as it stood after this step; by default, as it stands");
  }

  void add_seed(Flags& flags, std::string_view what = "The same seed gives the same dice and cards") {
    flags
        .text("--seed", say("{}; by default, a fresh one", what),
              [&](const std::string& value) {
                std::uint64_t seed = 0;
                const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), seed);
                if (error != std::errc{} || end != value.data() + value.size())
                  reject(R"(--seed must be a whole number from 0 to {}, not "{}".)", UINT64_MAX, excerpt(value));
                options_.seed = seed;
              })
        ->type_name("N");
  }

  void add_real_results(Flags& flags) {
    add_seed(flags);
    flags.text("--dice", options_.dice, "DICE",
               R"(Real dice, such as "5 3 6", in the order that the rules ask; by default, Vedette rolls)");
    flags.text("--cards", options_.cards, "CARDS",
               R"(Real cards, such as "7 7c 10H q joker"; by default, Vedette turns them)");
  }

  // For the help: what each is without its flag.
  struct UsualLook {
    std::string_view workspace, theme, zoom, size;
  };

  void add_look(Flags& flags, const UsualLook& usual) {
    flags.choice("--workspace", window_.workspace, say("The workspace to show; by default, {}", usual.workspace));
    flags.choice("--theme", window_.theme, say("The colours; by default, {}", usual.theme));
    flags.number<Percent>("--zoom", window_.zoom, zoom_range, say("The zoom, in per cent; by default, {}", usual.zoom));
    flags
        .text("--size", say("The window's size in pixels; by default, {}", usual.size),
              [&](const std::string& value) {
                constexpr Range sides{480, 8192};
                const std::string lower = lower_ascii(value);
                const auto parts = split(lower, 'x');
                const std::array size{whole_number(parts.front()).value_or(0), whole_number(parts.back()).value_or(0)};
                if (parts.size() != 2 || std::ranges::min(size) < sides.low || std::ranges::max(size) > sides.high) {
                  reject(R"(--size must be like 1920x1080, with sides from {} to {}, not "{}".)", sides.low, sides.high,
                         excerpt(value));
                }
                window_.size = size;
              })
        ->type_name("WxH");
  }

  void add_game_commands() {
    Flags play(add(app_, "play", R"(Creates or resumes a game, and reads typed commands, which "help" lists)",
                   std::function<void()>([this] { status_ = subcommands::play(options_, streams_); })));
    play.path("GAME", options_.file, "The game's file")->required();
    add_seed(play, "The seed of a new game's dice and cards");
    add_game_rules(play);

    Flags show = add(app_, "show", "Shows a game's log and how it stands", subcommands::show);
    show.path("GAME", options_.file, "The game's file")->required();
    add_step(show, options_.step);

    Flags report = add(app_, "report", "Writes a game's story or its replay", subcommands::report);
    report.path("GAME", options_.file, "The game's file")->required();
    report.path("-o,--output", options_.output, "The story as an .html page or as .md, or the replay as .gif")
        ->required();
    report.number("--episode", options_.episode, {1, 2 * limits::campaign_battles},
                  "One raid or battle of a campaign, counted from 1; by default, the whole game");

    add_serve();
    add_simulate();
  }

  void add_serve() {
    Flags serve =
        add(app_, "serve", "Serves a game to a phone on your home network, with no window", subcommands::serve);
    serve.path("GAME", options_.file, "The game's file")->required();
    serve.text("--bind", options_.bind, "ADDRESS",
               "One of this computer's addresses; by default, as last time, and at first the likeliest");
    serve.number("--port", options_.port, remote::port_range,
                 say("The port, or 0 for a free one; by default, as last time, and at first {}", remote::usual_port));
    serve.flag("--new-key", options_.new_key, "Replaces the key, which shuts out every phone that has the old one");
  }

  void add_simulate() {
    Flags simulate =
        add(app_, "simulate", "Plays many raids, battles or campaigns, and tallies them", subcommands::simulate);
    add_seed(simulate);
    add_rules(simulate);
    simulate.number("--threads", options_.threads, {1, limits::threads},
                    "How many to play at once; by default, one for each core");

    simulate.heading("One of these");
    CLI::Option* raids = simulate.number("--raids", options_.raids, {1, limits::raids}, "How many raids or missions");
    CLI::Option* battles =
        simulate.number("--battles", options_.battles, {1, limits::battles}, "How many battles on the field")
            ->excludes(raids);
    CLI::Option* campaigns =
        simulate.number("--campaigns", options_.campaigns, {1, limits::campaigns}, "How many campaigns")
            ->excludes(raids)
            ->excludes(battles);

    simulate.heading("With --raids");
    for (CLI::Option* option : add_raid_flags(simulate)) option->excludes(battles)->excludes(campaigns);

    simulate.heading("With --battles");
    simulate
        .text("--scenario", options_.scenario, "NAME|N|FILE",
              say(R"(A scenario, or "generated" for a new one each time; by default, {})", usual_scenario))
        ->needs(battles);
    for (const Side side : every<Side>()) {
      simulate
          .choice(say("--{}", name_of(side)), options_.commandants[side],
                  say("Drill, or the calibre of {}'s C.O.; by default, average", side))
          ->needs(battles);
    }

    simulate.heading("With --campaigns");
    simulate.flag("--rest", options_.rests, "Red never raids; by default, he takes the highlighted choice")
        ->needs(campaigns);

    simulate.heading("With --battles or --campaigns");
    simulate.text("--period", options_.period, "NAME",
                  say(R"(One of "vedette list periods"; by default, {})", usual_period));
    for (const Side side : every<Side>()) {
      simulate
          .path(say("--{}-army", name_of(side)), options_.armies[side],
                say("{}'s army list; by default, example", side))
          ->type_name("NAME|FILE");
    }
  }

  std::vector<CLI::Option*> add_raid_flags(Flags& flags) {
    CLI::Option* map =
        flags.path("--map", options_.map, "The map of a raid; by default, bridge")->type_name("NAME|FILE");
    return {
        map, flags.text("--mission", options_.mission, "NAME|N|FILE", "A mission, in place of --map")->excludes(map),
        flags.choice("--policy", options_.policy,
                     "The highlighted choices, or in a mission the colonel's; by default, plain"),
        flags.number<Men>("--troopers", options_.troopers, {1, limits::men},
                          "How many ride; by default, the map's, or else 300 in a mission and by the die in a raid")};
  }

  void add_volley(Flags& flags) {
    Shot& shot = options_.shot.shot;
    flags
        .number("--firers", shot.count, {1, Range{}.high},
                say("The men firing, who may roll at most {} dice", limits::firing_dice))
        ->required();
    flags.flag("--grenadiers", shot.grenadiers, "They are grenadiers");
    CLI::Option* deduction =
        flags.number("--deduction", shot.deduction, {0, die_faces}, "What is taken off each die. Give this or --range");
    CLI::Option* range = flags.text("--range", "The range, which gives the deduction", [&](const std::string& value) {
      options_.range = decimal_number(trimmed(value));
      if (!options_.range) reject(R"(--range must be a number of inches, not "{}".)", excerpt(value));
    });
    range->type_name("INCHES")->excludes(deduction);
    flags.flag("--cover", shot.cover, "With --range: the target is in cover")->needs(range);
    flags.flag("--first-volley", shot.first_volley, "With --range: it is the unit's first volley")->needs(range);
    flags.choice("--method", shot.method,
                 "How hits become casualties; by default, pooled, unless --rules says otherwise");
  }

  void add_shots(CLI::App& parent, Action action) {
    for (const Weapon weapon : every<Weapon>()) {
      const std::string name(weapon == Weapon::musketry ? "volley" : name_of(weapon));
      const std::string_view verb = action == subcommands::odds ? "The odds of" : "Works out";
      const std::string thing = weapon == Weapon::canister ? "round of canister" : name;
      Flags flags(add(parent, name, say("{} one {}", verb, thing), std::function<void()>([this, action, weapon] {
                        options_.shot.shot.weapon = weapon;
                        action(options_, streams_);
                      })));
      if (weapon == Weapon::musketry) {
        add_volley(flags);
      } else if (weapon == Weapon::roundshot) {
        flags.number("--ranks", options_.shot.shot.count, {1, limits::firing_dice}, "The ranks passed through")
            ->required();
      } else {
        flags.number("--figures", options_.shot.shot.count, {1, limits::firing_dice}, "The figures under the template")
            ->required();
      }
      flags.flag("--brigadier", options_.shot.brigadier, "A brigadier is attached to the target");
      flags.flag("--general-near", options_.shot.general, "A general is near the target");
      if (action != subcommands::odds) add_real_results(flags);
      add_rules(flags);
    }
  }

  void add_side(Flags& flags) {
    flags.number("--side", options_.side, {1, most_sides},
                 "Which army, in a list that holds several; by default, the first");
  }

  void add_calculators() {
    add_shots(app_, subcommands::shoot);
    CLI::App& odds = *app_.add_subcommand("odds", "Gives the exact odds of a shot")->require_subcommand(1);
    add_json(Flags(odds));
    add_shots(odds, subcommands::odds);

    Flags army = add(app_, "army", "Reads an army list and shows what it understood", subcommands::army);
    army.path("FILE", options_.file, "An army list's file or name")->required();
    army.path("-o,--output", options_.output, "Also writes it as CSV");
    add_side(army);
    add_rules(army);

    Flags list = add(app_, "list", "Lists what Vedette knows by name", subcommands::list);
    list.choice("WHAT", options_.shelf, "What to list")->required();
    add_rules(list);

    Flags deploy = add(app_, "deploy", "Draws the automatic enemy's line-up", subcommands::deploy);
    deploy.path("FILE", options_.file, "An army list's file or name")->required();
    deploy.choice("--co", options_.calibre, "The C.O.'s calibre; by default, the army list's");
    add_side(deploy);
    add_real_results(deploy);
    add_rules(deploy);
  }

  void add_screenshot() {
    Flags flags(add(app_, "screenshot", "Saves one frame of the dashboard", std::function<void()>([this] {
                      if (!dashboard_(window_))
                        throw std::runtime_error("A screenshot needs a display. Try it under xvfb-run.");
                    })));
    flags.path("GAME", window_.game, "The game's file; by default, no game");
    flags.path("-o,--output", window_.picture, "The PNG to write")->required();
    add_step(flags, window_.step);
    add_look(flags, {"the game's own", "dark", "100", "1920x1080"});
    flags
        .text("--panels", "Panels to bring to the front, such as log,rules",
              [&](const std::string& value) {
                for (const std::string_view name : split(value, ',')) window_.panels.emplace_back(trimmed(name));
              })
        ->type_name("NAMES");
    flags.flag("--table-view", window_.table_view, "Shows the table view");
  }

  // A word that is neither a file nor a game's name is likelier a mistyped sub-command than a new game.
  void check_game_name() const {
    const Path& game = window_.game;
    if (game.empty() || !is_missing(game) || game.extension() == game_extension) return;
    std::vector<std::string_view> known;
    for (const CLI::App* command : app_.get_subcommands({})) known.emplace_back(command->get_name());
    reject(R"("{}" is not a game's file or a sub-command. Did you mean "{}"?)", game.string(),
           nearest_word(game.string(), known));
  }

  // The one that was named, or else the latest, or else a new one.
  [[nodiscard]] Path game_for_terminal() const {
    if (!window_.game.empty()) return window_.game;
    const std::vector<Path> games = files_in(games_folder(), game_extension);
    if (!games.empty()) return games.front();
    return unused_path(made_folder(games_folder()), "Game", game_extension);
  }

  Exit open_dashboard() {
    check_game_name();
    window_.rules = options_.rules;
    if (dashboard_(window_)) return Exit::done;
    options_.file = game_for_terminal();
    streams_.err << say("There is no display, so Vedette plays in the terminal, in {}.\n", options_.file.string());
    return subcommands::play(options_, streams_);
  }

  const Streams& streams_;
  const Dashboard& dashboard_;
  CLI::App app_{
      "A companion for the solo miniatures wargamer.\nWith no sub-command it opens the dashboard, or with no display "
      "plays in the terminal. Each sub-command has its own --help.",
      "vedette"};
  Options options_;
  WindowOptions window_;
  std::function<void()> action_;
  Exit status_ = Exit::done;
};

// Output that did not arrive is a failure, or a script would take half a file for the whole.
void finish_output(std::ostream& out) {
  if (out.flush()) return;
  // The first failure's cause has been overwritten since, so one more write is tried to learn it.
  errno = 0;
  out.clear();
  out.put('\n').flush();
  const std::string cause = errno == 0 ? "" : ": " + std::generic_category().message(errno);
  throw WriteFailure(say("Standard output could not be written{}.", cause));
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, const subcommands::Streams& streams,
                     const Dashboard& dashboard) {
  try {
    const Exit status = Program(streams, dashboard).run(std::move(arguments));
    finish_output(streams.out);
    return static_cast<int>(status);
  } catch (const std::exception& error) {
    streams.err << "vedette: " << message_for(error) << '\n';
    const bool bad_input = dynamic_cast<const BadInput*>(&error) != nullptr;
    return static_cast<int>(bad_input ? Exit::bad_input : Exit::failed);
  }
}

}  // namespace vedette
