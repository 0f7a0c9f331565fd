// The ground with the units on it, as shapes: all that moving, sighting and charging need to know of a battle.
#pragma once

#include <vector>

#include "engine/core/card.hpp"
#include "engine/field/battlefield.hpp"
#include "engine/field/rules.hpp"

namespace vedette {

// What ground a unit may cross. Guns go as horse do.
enum class Mobility : std::uint8_t { foot, light_foot, horse };
// A column is as a flank all round, and a square has no flank.
enum class Shape : std::uint8_t { line, column, square };

// A unit on the board.
struct Block {
  Side side{};
  UnitId id;
  Mobility mobility{};
  Shape shape{};
  Footprint footprint;
  Oblong oblong;
  int ranks = 1, files = 1;
  bool on_hill = false;

  [[nodiscard]] bool is(const Block& other) const { return side == other.side && id == other.id; }
};

// It refers to the ground and the rules, which must outlast it.
struct Board {
  const Battlefield& ground;
  const FieldRules& rules;
  std::vector<Block> blocks = {};

  // Null if that unit is not on the board.
  [[nodiscard]] const Block* find(Side side, UnitId id) const {
    const auto found =
        std::ranges::find_if(blocks, [&](const Block& block) { return block.side == side && block.id == id; });
    return found == blocks.end() ? nullptr : &*found;
  }
  // Only a column has the use of a way.
  [[nodiscard]] bool is_on_road(const Block& block) const {
    return block.shape == Shape::column && ground.is_on_way(block.oblong.centre);
  }
  // The block as it would be with another stance.
  [[nodiscard]] Block moved(Block block, Stance stance) const {
    block.footprint = block.footprint.moved_to(stance);
    block.oblong = Oblong(block.footprint);
    block.on_hill = ground.is_on_hill(block.oblong.centre);
    return block;
  }
};

}  // namespace vedette
