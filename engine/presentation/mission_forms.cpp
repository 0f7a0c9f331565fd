// The forms of a mission: which square to scout, whom to detach, and the colonel's advice.
#include <algorithm>

#include "engine/presentation/map_view.hpp"
#include "engine/presentation/parts.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::presenting {
namespace {

constexpr std::size_t most_recalls_offered = 3;

Men men_to_detach(const ShownGame& game, const Entry& entry) {
  return entry.detaching.value_or(game.rules().raid.mission.detachments.least);
}

void offer_errands(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  const Raid& raid = game.state.raid.value();
  const Men men = men_to_detach(game, entry);
  const Detach decoy{DetachedAs::decoy, men, decoy_place(game, entry)};
  const std::string where = decoy.goal ? say(" to square {}", square_of(*decoy.goal)) : "";
  banner.choices.push_back(choice_of(game, "Decoy" + where, 'D', decoy));
  const LiveChoice rearguard = choice_of(game, "Rearguard", 'R', Detach{DetachedAs::rearguard, men});
  if (raid.pursuer() != nullptr)
    banner.choices.insert(decoy.goal ? banner.choices.end() : banner.choices.begin(), rearguard);
  banner.choices.push_back(choice_of(game, "Send home", 'H', Detach{DetachedAs::homeward, men}));
}

void offer_recalls(const ShownGame& game, LiveBanner& banner) {
  const std::vector<Detachment>& out = game.state.raid.value().mission.value().detachments;
  for (DetachmentId id; id.index() < std::min(out.size(), most_recalls_offered); ++id.number) {
    const Detachment& party = out[id.index()];
    const bool rejoins = party.errand != DetachedAs::rejoining;
    const char key = id.number == 1 ? 'J' : '\0';
    banner.choices.push_back(
        choice_of(game, say("{} in {} {}", party.men, square_of(party.at), rejoins ? "rejoin" : "go home"), key,
                  Recall{id, rejoins}));
  }
}

}  // namespace

LiveBanner scouting_banner(const ShownGame& game, const Entry& entry) {
  const Raid& raid = game.state.raid.value();
  LiveBanner banner{
      {.headline = "Scout which square?",
       .detail = say("It takes {}% of a move. You learn what is there, and are less likely to be seen by it.",
                     game.rules().raid.mission.sight.scouting),
       .hint = game.worded("Click the square, or type its number.", ""),
       .side = Side::red,
       .rule = Rule::scouting}};
  const auto choice_for = [&](Square square) { return choice_of(game, say("Square {}", square), 0, Scout{square}); };
  if (const auto typed = entry.typed_square()) banner.choices.push_back(choice_for(*typed));
  for (Square square; on_map(square); ++square.number) {
    if (square != entry.typed_square() && !check(raid, game.rules().raid, Scout{square}))
      banner.choices.push_back(choice_for(square));
  }
  banner.choices.push_back(cancel_choice());
  banner.take_key = take_square_key;
  return banner;
}

LiveBanner detaching_banner(const ShownGame& game, const Entry& entry) {
  const Raid& raid = game.state.raid.value();
  const RaidRules& rules = game.rules().raid;
  const Men least = rules.mission.detachments.least;
  LiveBanner banner{{.headline = "Detach a party",
                     .detail = raid.pursuer() != nullptr
                                   ? "A rearguard holds your pursuer for this turn."
                                   : "A decoy draws the hunt, and any guard near it, to the place that you give.",
                     .hint = game.worded("For a decoy, click its place or type its square.",
                                         "For a decoy, tap its place on the map."),
                     .side = Side::red,
                     .rule = Rule::detachments,
                     .amounts = {{"Men", men_to_detach(game, entry).value, std::max(least, raid.troopers - least).value,
                                  rules.men_a_figure.value}}}};
  const std::optional<Point> place = decoy_place(game, entry);
  if (const auto turn = place && on_map(*place) ? decoy_shows_on(raid, rules, *place) : std::nullopt)
    banner.view.hint = say("A decoy would first show itself there at the end of turn {}.", *turn);
  offer_errands(game, entry, banner);
  offer_recalls(game, banner);
  banner.choices.push_back(cancel_choice());
  banner.take_key = take_square_key;
  banner.set_amount = [](Handling& handling, std::size_t, int value) {
    handling.entry.detaching = std::max(Men{value}, handling.game.rules().raid.mission.detachments.least);
  };
  return banner;
}

void ask_for_advice(Handling& handling) {
  const Raid& raid = handling.game.state.raid.value();
  handling.entry = {
      .form = Form::advice, .shy = handling.entry.shy, .counsel = Colonel().advise(raid, handling.game.rules().raid)};
}

LiveBanner advice_banner(const ShownGame& game, const Entry& entry) {
  const Counsel& counsel = entry.counsel.value();
  const std::string label = label_of(game.state.raid.value(), game.rules().raid, counsel.command);
  // To fight is to go back to the prompt, unless fights are usually quick: how it is settled is the player's affair.
  const Do* deed = std::get_if<Do>(&counsel.command);
  const bool own_way =
      deed != nullptr && deed->deed == Deed::quick_fight && game.rules().raid.usual_fight != Settlement::quick;
  return {{.headline = say("Advice: {}", label),
           .detail = counsel.reason,
           .aside = "It knows only what you know.",
           .side = Side::red,
           .rule = Rule::advice},
          {own_way ? LiveChoice{"Choose how", 0, input::Cancel{}} : choice_of(game, "Follow it", 0, counsel.command),
           cancel_choice()}};
}

bool take_place_on_map(Handling& handling, Point at) {
  Entry& entry = handling.entry;
  if (entry.form == Form::scout) give_or_refuse(handling, Scout{square_of(at)});
  if (entry.form == Form::detach) {
    entry.digits.clear();
    entry.waypoints = {at};
  }
  return entry.form == Form::scout || entry.form == Form::detach;
}

}  // namespace vedette::presenting
