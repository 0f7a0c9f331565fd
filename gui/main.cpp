#include "engine/console/command_line.hpp"
#include "gui/app/dashboard.hpp"
#include "gui/platform/desktop.hpp"

int main(int count, char** arguments) {
  using namespace vedette;
  return gui::run_with_terminal(count, arguments, [](const gui::Terminal& terminal) {
    return run_command_line(terminal.arguments, {terminal.in, terminal.out, terminal.err, terminal.interactive},
                            gui::run_dashboard);
  });
}
