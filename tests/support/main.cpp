#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "engine/game/state.hpp"

int main(int count, char** arguments) {
  vedette::assert_invariants_after_each_step();
  return doctest::Context(count, arguments).run();
}
