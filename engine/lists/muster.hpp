// One side's army as it is built, and the account of what each of its lines meant.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/lists/army_list.hpp"
#include "engine/lists/description.hpp"

namespace vedette::lists {

// Builds one army, line by line. It throws BadInput if the army would pass a limit.
class Muster {
 public:
  explicit Muster(const Establishments& establishments) : establishments_(establishments) {}

  // Starts a line. Until the next is begun, `explain`, `unclear` and `warn` refer to this one.
  void begin_line(int number, std::string_view text);
  void explain(LineKind kind, std::string_view meaning);
  void unclear(std::string_view reason);
  void warn(std::string_view doubt) { warn_of(line().number, doubt); }
  void warn_of(int line_number, std::string_view doubt);

  void name_army(std::string name);
  CommanderId add_commander(std::string name, CommanderRank rank) {
    return add_commander(std::move(name), rank, line().number);
  }
  CommanderId add_commander(std::string name, CommanderRank rank, int line_number);
  void rename(CommanderId id, std::string name);
  // Once a list gives real men, its smaller strengths are likely to be men too.
  void expect_real_men() { has_real_men_ = true; }
  // Gives no units if the description is unclear.
  std::vector<UnitId> add_units(const Description& description, std::optional<CommanderId> commander);

  Army& army() { return list_.army; }
  [[nodiscard]] const ListLine& line() const { return list_.lines.back(); }
  [[nodiscard]] bool at_first_line() const { return list_.lines.size() == 1; }
  ArmyList finish();

 private:
  [[nodiscard]] std::string numbered_name(std::string_view name, const std::string& guns) const;
  std::optional<int> real_men_in(const Description& description);
  void give_officers(const Description& description, Strength& strength);

  Establishments establishments_;
  ArmyList list_;
  std::vector<std::pair<int, std::string>> doubts_;  // by line number
  bool has_real_men_ = false;
  bool told_of_real_men_ = false;
};

}  // namespace vedette::lists
