#include <iostream>

#include "engine/console/command_line.hpp"
#include "gui/app/dashboard.hpp"

int main(int count, char** arguments) {
  std::ios::sync_with_stdio(false);
  return vedette::run_command_line({arguments + 1, arguments + count},
                                   {std::cin, std::cout, std::cerr, vedette::input_is_terminal()},
                                   vedette::gui::run_dashboard);
}
