// The program's entry: its flags and sub-commands, and what it asks of the dashboard.
#pragma once

#include <functional>

#include "engine/console/subcommands.hpp"
#include "engine/console/theme_name.hpp"

namespace vedette {

enum class Workspace : std::uint8_t { battle, raid, replay, campaign };
constexpr auto names_of(Workspace) { return names("battle", "raid", "replay", "campaign"); }

inline constexpr Range zoom_range{75, 250};

struct WindowOptions {
  Path game, picture;  // with a picture to write, it is a screenshot
  std::optional<Path> rules;
  std::optional<Workspace> workspace;
  std::optional<ThemeName> theme;
  std::optional<int> step;
  std::optional<std::array<int, 2>> size;
  std::optional<Percent> zoom;
  std::optional<std::string> monitor;
  std::vector<std::string> panels;  // to bring to the front
  bool table_view = false;
};

// Runs the dashboard, or returns false at once if there is no display.
using Dashboard = std::function<bool(const WindowOptions&)>;

// The whole program: returns the exit status. It is defined in program/, above all that it calls.
int run_command_line(std::vector<std::string> arguments, const subcommands::Streams& streams,
                     const Dashboard& dashboard);

}  // namespace vedette
