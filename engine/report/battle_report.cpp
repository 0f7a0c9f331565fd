#include "engine/report/battle_report.hpp"

#include "engine/report/tellers.hpp"

namespace vedette {

Html battle_opening(const Battle& battle) { return telling::plain_html(telling::orders_of_battle(battle)); }

Html battle_reckoning(const History& history, const Story& story) {
  const Battle& battle = story.state.battle.value();
  return html("{}{}{}", telling::plain_html(std::array{telling::strengths_on_field(battle)}),
              telling::strength_chart(history, {story.first_step, history.cursor}),
              telling::plain_html(std::array{telling::officers_who_fell(battle)}));
}

Html dice_record(const Table& table, const Per<Side, std::string_view>& sides) {
  const Per<Side, std::string> named{{std::string(sides[Side::red]), std::string(sides[Side::black])}};
  return telling::plain_html(std::array{telling::dice_section(table.record, named)});
}

}  // namespace vedette
