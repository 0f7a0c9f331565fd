// The choice in hand, as cards: raid or rest, and how to play an episode. At other times, what has just happened.
#include <algorithm>
#include <numeric>

#include "engine/campaign/words.hpp"
#include "engine/game/prompt.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

float least_choice_width() { return px(280); }

struct CardLine {
  std::string_view text;
  Face face;
  Rgba colour;
};

// A low panel has smaller type, so that the cards need no scrolling.
std::array<CardLine, 5> lines_of(const ChoiceCard& card, bool roomy) {
  const Face words = roomy ? Face::body : Face::small;
  return {{{card.title, roomy ? Face::title : Face::strong, theme().text},
           {card.chance, Face::strong, theme().gold},
           {card.prize, words, theme().text},
           {card.force, Face::small, theme().dim},
           {card.risk, Face::small, theme().dim}}};
}

// What each row of cards needs.
std::vector<float> row_heights(const std::vector<ChoiceCard>& cards, std::size_t columns, float width, bool roomy) {
  std::vector<float> rows((cards.size() + columns - 1) / columns);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    float height = 2 * gap();
    for (const CardLine& line : lines_of(cards[i], roomy)) {
      if (!line.text.empty()) height += wrapped_height(line.face, line.text, width - 2 * padding()) + hair_gap();
    }
    rows[i / columns] = std::max(rows[i / columns], height);
  }
  return rows;
}

float spare_for_each(const std::vector<float>& rows) {
  return (height_left() + gap() - std::accumulate(rows.begin(), rows.end(), 0.0F)) / real(rows.size()) - gap() - 1;
}

void draw_choice_cards(const PanelContext& context, const std::vector<ChoiceCard>& cards) {
  if (cards.empty()) return;
  const auto columns =
      std::clamp<std::size_t>(static_cast<std::size_t>(line_width() / least_choice_width()), 1, cards.size());
  const float width = width_of_columns(static_cast<int>(columns));
  const bool roomy = spare_for_each(row_heights(cards, columns, width, true)) >= 0;
  const std::vector<float> rows = row_heights(cards, columns, width, roomy);
  const float spare = std::clamp(spare_for_each(rows), 0.0F, 4 * gap());
  const Row row;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const ChoiceCard& card = cards[i];
    Box box = claim(width, rows[i / columns] + spare);
    if (hotspot(card.title, box)) context.send(card.command);
    surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
    if (card.highlighted) outline(box, theme().accent, medium_line());
    box = box.inset(padding(), gap() + spare / 4);
    for (const CardLine& line : lines_of(card, roomy)) {
      if (line.text.empty()) continue;
      write_wrapped(low_of(box), box.width, line.face, line.colour, line.text);
      box.cut_top(wrapped_height(line.face, line.text, box.width) + hair_gap() + spare / 8);
    }
  }
}

void draw_who_rides(const PanelContext& context, const Campaign& campaign) {
  const std::size_t regiments = cavalry_of(campaign.armies[Side::red]).size();
  const std::vector<Men> strengths = strengths_on_offer(campaign, war_rules(context.rules()));
  if (regiments < 2 && strengths.size() < 2) return;
  const Row row;
  std::vector<std::string> labels;
  labels.reserve(strengths.size());
  for (const Men men : strengths) labels.push_back(say("{} troopers", men));
  if (const auto chosen =
          dropdown(say("Send {} troopers", troopers_to_ride(campaign, war_rules(context.rules()))), labels))
    context.send(SendRaiders{campaign.raiders, strengths[*chosen]});
  constexpr std::string_view trade = "More fight better, but are seen sooner, and their losses are real.";
  if (regiments < 2) {
    if (width_of(Face::body, trade) <= line_width()) caption(trade);
    return;
  }
  caption("from");
  for (const RegimentRow& regiment : regiment_rows(campaign, Side::red)) {
    if (!regiment.may_ride) continue;
    const SendRaiders command = with_raider_toggled(campaign, regiment.unit.id);
    const Scope scope(regiment.number);
    if (toggle(say("{}, {}", excerpt(regiment.name, 30), regiment.present), regiment.rides, context.check(command)))
      context.send(command);
  }
}

void draw_episode_in_hand(const PanelContext& context) {
  const GameState& state = context.state;
  paragraph(say("{}.", progress_of(state)));
  const Row row;
  if (button({say("Back to the {}", kind_in_play(state)), Tone::lit})) context.send(BackToGame{});
  context.offer("Settle the rest at once", PlayEpisode{EpisodeWay::at_once});
}

void draw_last_battle(const PanelContext& context, const Campaign& campaign) {
  for (const Side side : every<Side>()) {
    std::vector<std::string> sentences = gazette_of(campaign, campaign.round_id(), side);
    sentences.insert(sentences.begin(), recovery_in_words(campaign, campaign.round(), side));
    paragraph(joined(sentences, " "), Face::body, theme().of(side));
  }
  if (!campaign.outcome) paragraph(chief_in_words(campaign), Face::body, theme().dim);
  const bool was_seen =
      campaign.round().battle.value().way != EpisodeWay::own_rules && !context.timeline.episodes.empty();
  if (!was_seen || !button({"Replay the battle"})) return;
  context.look_at(context.timeline.episodes.back().steps.first);
  context.send(Workspace::replay);
}

class ChoicesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_campaign(context, "Before each battle of a campaign, you choose a raid or a rest.")) return;
    const Campaign& campaign = *context.state.campaign;
    if (campaign.way_in_hand()) return draw_episode_in_hand(context);
    if (campaign.round().battle) return draw_last_battle(context, campaign);
    if (campaign.phase == CampaignPhase::choosing) {
      draw_who_rides(context, campaign);
      return draw_choice_cards(context, raid_cards(context.state));
    }
    if (campaign.phase == CampaignPhase::before_battle) {
      const Round& round = campaign.round();
      paragraph(say("{} {} {}", raid_in_words(campaign, round, Side::red), raid_in_words(campaign, round, Side::black),
                    chief_in_words(campaign)),
                Face::body, theme().dim);
    }
    draw_choice_cards(context, way_cards(context.state));
  }
};

}  // namespace

std::unique_ptr<Panel> make_choices_panel() { return std::make_unique<ChoicesPanel>(); }

}  // namespace vedette::gui
