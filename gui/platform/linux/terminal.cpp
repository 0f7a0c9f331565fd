#include <iostream>

#include "gui/platform/desktop.hpp"

namespace vedette::gui {

int run_with_terminal(int count, char** arguments, Program program) {
  std::ios::sync_with_stdio(false);
  return program({{arguments + 1, arguments + count}, std::cin, std::cout, std::cerr, input_is_terminal()});
}

}  // namespace vedette::gui
