#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "engine/game/state.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system.hpp"

int main(int count, char** arguments) {
  vedette::assert_invariants_after_each_step();
  if (const auto status = vedette::Child::work_if_child()) return *status;
  const vedette::ScratchFolder home;
  return doctest::Context(count, arguments).run();
}
