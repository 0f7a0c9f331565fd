#include <algorithm>

#include "engine/enemy/plan.hpp"

namespace vedette {

Pack order_pack(const Army& army, const EnemyRules& rules) {
  const PackMix mix = army.character.value_or(rules.character[Character::standard]);
  Pack pack;
  for (const auto& [kind, count] :
       {std::pair{CardKind::ace, mix.aces}, {CardKind::number, mix.numbers}, {CardKind::picture, mix.pictures}}) {
    for (int nth = 0; nth < count; ++nth) pack.cards.push_back(nth_of_kind(kind, nth));
  }
  return pack;
}

int reserve_allowance(const Army& army, const EnemyRules& rules) {
  return count_of(army.units) * rules.reserve[army.calibre].value / 100;
}

bool draws_unit_orders(const Plan& plan, const EnemyRules& rules) {
  return (plan.order == Order::advance && plan.moves > rules.opening_moves) ||
         (plan.order == Order::hold && plan.proximity == Proximity::contact);
}

void open_move(Plan& plan, const Army& army, std::span<const UnitId> steady, const EnemyRules& rules) {
  ++plan.moves;
  plan.drawing.clear();
  plan.order_pack.shuffle();
  const bool by_cards = draws_unit_orders(plan, rules);
  for (const UnitId id : plan.line_up) {
    UnitPlan& unit = plan.of(id);
    unit.order.reset();
    unit.card.reset();
    unit.overridden = false;
    if (by_cards || plan.order != Order::advance) unit.reserve = false;
    if (unit.exemption != Exemption::none || std::ranges::count(steady, id) == 0) continue;

    const bool gun = army.units.at(id.index()).type == UnitType::artillery;
    if (unit.reserve) {
      unit.order = Order::hold;
    } else if (plan.order == Order::withdraw || (!gun && !by_cards)) {
      unit.order = plan.order;
    } else if (!gun) {
      plan.drawing.push_back(id);
    }
  }
}

void give_orders(Plan& plan, const Cards& cards, const EnemyRules& rules) {
  for (std::size_t i = 0; i < plan.drawing.size(); ++i) {
    UnitPlan& unit = plan.of(plan.drawing[i]);
    unit.card = cards.at(i);
    unit.order = rules.unit_order.of(cards.at(i));
  }
  plan.drawing.clear();
}

}  // namespace vedette
