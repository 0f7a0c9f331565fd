#include <algorithm>

#include "engine/enemy/plan.hpp"

namespace vedette {
namespace {

CardKind deployment_kind(const Unit& unit) {
  if (unit.type == UnitType::artillery) return CardKind::picture;
  return unit.quality == Quality::elite ? CardKind::ace : CardKind::number;
}

}  // namespace

Plan make_plan(const Army& army, const EnemyRules& rules) {
  Plan plan;
  Per<CardKind, int> handed_out;
  for (const Unit& unit : army.units) {
    const CardKind kind = deployment_kind(unit);
    const Card card = nth_of_kind(kind, handed_out[kind]++);
    plan.units.push_back({.dealt = card});
    plan.deployment_pack.cards.push_back(card);
  }
  plan.repositions_left = rules.repositions[army.calibre];
  plan.army_pack = Pack::red_suit();
  plan.order_pack = order_pack(army, rules);
  return plan;
}

void draw_up(Plan& plan, const Cards& drawn) {
  plan.line_up.clear();
  std::vector<bool> placed(plan.units.size());
  for (const Card card : drawn) {
    for (std::size_t i = 0; i < plan.units.size(); ++i) {
      if (placed[i] || !card.could_be(plan.units[i].dealt)) continue;
      placed[i] = true;
      plan.line_up.push_back(UnitId::at(i));
      break;
    }
  }
}

void reposition(Plan& plan, Shift shift) {
  const UnitId unit = plan.line_up.at(shift.from.index());
  plan.line_up.erase(plan.line_up.begin() + shift.from.number - 1);
  plan.line_up.insert(plan.line_up.begin() + shift.to.number - 1, unit);
  --plan.repositions_left;
}

std::optional<Shift> suggested_shift(const Plan& plan, const Army& army) {
  const int size = count_of(plan.line_up);
  const auto is_horse = [&](int place) { return army.units.at(plan.line_up[place].index()).type == UnitType::cavalry; };
  int left_wing = 0;
  while (left_wing < size && is_horse(left_wing)) ++left_wing;
  int right_wing = 0;
  while (right_wing < size - left_wing && is_horse(size - 1 - right_wing)) ++right_wing;

  std::vector<int> strays;
  for (int place = left_wing; place < size - right_wing; ++place) {
    if (is_horse(place)) strays.push_back(place);
  }
  if (strays.empty() || plan.repositions_left < 1) return std::nullopt;
  if (left_wing <= right_wing) return Shift{Place::at(strays.front()), Place{1}};
  return Shift{Place::at(strays.back()), Place{size}};
}

}  // namespace vedette
