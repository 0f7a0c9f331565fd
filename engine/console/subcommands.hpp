// What each sub-command does, once its flags have been read. Bad input throws BadInput.
#pragma once

#include <iosfwd>

#include "engine/files/disk.hpp"
#include "engine/game/battle_simulation.hpp"
#include "engine/game/command.hpp"
#include "engine/game/simulation.hpp"

namespace vedette::subcommands {

enum class Exit : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool interactive = false;
};

enum class Shelf : std::uint8_t { armies, maps, periods, scenarios, missions };
constexpr auto names_of(Shelf) { return names("armies", "maps", "periods", "scenarios", "missions"); }

// Every sub-command's flags. Each reads only its own.
struct Options {
  bool json = false;
  Path file, output;
  std::optional<Path> rules, map;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> dice, cards;
  std::optional<int> step;
  BareShot shot;
  std::optional<double> range;
  std::optional<Calibre> calibre;
  int raids = 0;
  std::optional<int> threads;
  std::optional<int> side;  // of an army list, from 1
  std::optional<Shelf> shelf = {};
  int battles = 0;
  std::optional<std::string> scenario = {}, period = {};
  Per<Side, std::optional<Commandant>> commandants = {};
  Per<Side, std::optional<Path>> armies = {};
  std::optional<std::string> mission = {};
  std::optional<Policy> policy = {};
  std::optional<Men> troopers = {};
  std::optional<std::string> bind = {};
  std::optional<int> port = {};
  bool new_key = false;
  int campaigns = 0;
  bool rests = false;
  std::optional<int> episode = {};  // of a campaign, from 1
};

// play.cpp
Exit play(const Options& options, const Streams& streams);
// simulate.cpp
void simulate(const Options& options, const Streams& streams);
// subcommands.cpp
void show(const Options& options, const Streams& streams);
void shoot(const Options& options, const Streams& streams);
void odds(const Options& options, const Streams& streams);
void army(const Options& options, const Streams& streams);
void list(const Options& options, const Streams& streams);
void deploy(const Options& options, const Streams& streams);
void report(const Options& options, const Streams& streams);

// The standard rules, with any that --rules gives laid over them.
HouseRules rules_of(const Options& options);
// Refuses to write over a game or over the file being read.
void write_output(const Path& output, std::string_view bytes, const Path& input);

}  // namespace vedette::subcommands
