// The cells by which a sheet's rows point at one another. They are resolved last, so rows may come in any order.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/lists/muster.hpp"

namespace vedette::lists {

// It keeps views of the cells that it is given, so they must outlive it.
class CrossReferences {
 public:
  explicit CrossReferences(Muster& muster) : muster_(muster) {}

  void note_units(std::span<const UnitId> units, std::optional<int> number, std::string_view commander,
                  std::string_view supports);
  void note_commander(CommanderId id, std::string_view label, std::string_view attached_to);
  void resolve();

 private:
  struct UnitRow {
    int line;
    UnitId id;
    std::optional<int> number;
    std::string_view commander;
    std::string_view supports;
  };
  struct CommanderRow {
    int line;
    CommanderId id;
    std::string_view label;
    std::string_view attached_to;
  };

  void number_units();
  std::optional<UnitId> find_unit(std::string_view cell, int line);
  CommanderId find_or_add_commander(std::string_view cell, int line);

  Muster& muster_;
  std::vector<UnitRow> units_;
  std::vector<CommanderRow> commanders_;
};

}  // namespace vedette::lists
