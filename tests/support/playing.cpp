#include "tests/support/playing.hpp"

#include <algorithm>

namespace vedette::playing {

Game& Game::play(std::string_view commands) {
  for (const std::string_view line : split(commands, ';')) {
    if (const Reply reply = run_line(session, line); !reply.ok()) reject("\"{}\": {}", trimmed(line), reply.text);
  }
  return *this;
}

Game& Game::apply(const Command& command) {
  if (const auto objection = session.apply(command)) reject("{}", objection->reason);
  return *this;
}

bool Game::refuses(std::string_view line, std::string_view words) {
  const GameState before = state();
  const Reply reply = run_line(session, line);
  return reply.kind == Reply::Kind::refused && reply.text.find(words) != std::string::npos && state() == before;
}

bool Game::logged(std::string_view words) const {
  return std::ranges::any_of(session.history().log_until(session.step()),
                             [&](const LogEntry& entry) { return entry.text.find(words) != std::string::npos; });
}

bool Game::awaits(Purpose purpose, int count) const {
  const auto& pending = state().table.pending;
  return pending && pending->purpose == purpose && pending->count == count;
}

std::string Game::orders() const {
  std::string initials;
  for (const UnitId id : plan().line_up) {
    const auto order = plan().of(id).order;
    initials += order ? Per<Order, char>{{'W', 'A', 'H'}}[*order] : '-';
  }
  return initials;
}

Army army_of(std::string_view letters) {
  constexpr std::string_view by_type = "LSGCA";
  Army army;
  for (const char letter : letters) {
    const UnitType type = letter == 'E' ? UnitType::line : static_cast<UnitType>(by_type.find(letter));
    enlist(army, {.name = say("Unit {}", army.units.size() + 1),
                  .type = type,
                  .quality = letter == 'E' ? Quality::elite : Quality::seasoned,
                  .strength = standard_rules().establishment[type]});
  }
  return army;
}

Game calculator() { return std::move(Game().play("dice mine; cards mine")); }

Game battle_of(const Army& red_army, const Army& black_army) {
  return std::move(calculator().apply(NewBattle{{{red_army, black_army}}}));
}

Game battle_of(std::string_view red_letters, std::string_view black_letters) {
  return std::move(battle_of(army_of(red_letters), army_of(black_letters)).play("next"));
}

Scenario straight_way(Going going) {
  return {.objective = Square{2},
          .start = Square{22},
          .troopers = Men{400},
          .map = Terrain(Map{.ways = {{going, {point_at(18, 72), point_at(18, 0)}}}})};
}

Game raid_on(const Scenario& scenario) { return std::move(calculator().apply(NewRaid{scenario})); }

}  // namespace vedette::playing
