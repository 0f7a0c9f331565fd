// The forms for the result of a campaign's raid or battle that was played by the player's own rules.
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

const RaidRecord& raid_in_hand(const GameState& state) {
  return state.campaign.value().round().raids[Side::red].value();
}

// Returns the number so far. A digit that would make it too large is refused.
int add_digit(Handling& handling, char digit, int most) {
  std::string& digits = handling.entry.digits;
  const int longer = whole_number(digits).value_or(0) * 10 + (digit - '0');
  if (longer <= most) {
    digits = std::to_string(longer);
  } else {
    handling.effect = Refusal{say("It can be at most {}, not {}. Backspace starts again.", most, longer)};
  }
  return whole_number(digits).value_or(0);
}

void set_troopers_home(Handling& handling, std::size_t, int value) { handling.entry.digits = std::to_string(value); }

bool take_troopers_key(Handling& handling, Keystroke stroke) {
  const Men troopers = raid_in_hand(handling.game.state).troopers;
  if (is_digit(stroke)) add_digit(handling, stroke.letter, troopers.value);
  if (is_erase(stroke)) handling.entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

LiveBanner raid_result_banner(const ShownGame& game, const Entry& entry) {
  const RaidRecord& raid = raid_in_hand(game.state);
  const Men home{whole_number(entry.digits).value_or(raid.troopers.value)};
  const EpisodeEntry& given = entry.episode;
  LiveBanner banner{
      {.headline = "How did the raid end?",
       .detail = say("{} troopers rode out.", raid.troopers),
       .hint = game.worded("Type how many came home.", ""),
       .side = Side::red,
       .rule = Rule::episodes,
       .amounts = {{"Troopers home", home.value, raid.troopers.value, game.rules().raid.men_a_figure.value}}},
      {choice_of(game, "It succeeded", 'S', GiveRaidResult{true, home, given.triumph, given.wagons_home}),
       choice_of(game, "It failed", 'F', GiveRaidResult{false, home}), cancel_choice()},
      take_troopers_key,
      set_troopers_home};
  banner.options.push_back({"A triumph", 'T', given.triumph, [](Handling& handling) {
                              handling.entry.episode.triumph = !handling.entry.episode.triumph;
                            }});
  if (raid.kind == MissionKind::wagons) {
    banner.options.push_back({"Wagons brought home", 'W', given.wagons_home, [](Handling& handling) {
                                handling.entry.episode.wagons_home = !handling.entry.episode.wagons_home;
                              }});
  }
  return banner;
}

void set_side_losses(Handling& handling, std::size_t index, int value) {
  handling.entry.episode.lost.rows.at(index) = Figures{value};
  handling.entry.digits.clear();
}

bool take_side_losses_key(Handling& handling, Keystroke stroke) {
  Entry& entry = handling.entry;
  Side& side = entry.episode.typing_for;
  const Figures most = rank_and_file(handling.game.state.battle.value().forces[side].army);
  if (is_digit(stroke)) {
    entry.episode.lost[side] = Figures{add_digit(handling, stroke.letter, most.value)};
    return true;
  }
  const bool changes_side = stroke.key == Key::tab || is_plus(stroke);
  if (is_erase(stroke)) entry.episode.lost[side].reset();
  if (changes_side) side = opponent(side);
  if (is_erase(stroke) || changes_side) entry.digits.clear();
  return is_erase(stroke) || changes_side;
}

LiveBanner battle_result_banner(const ShownGame& game, const Entry& entry) {
  const EpisodeEntry& given = entry.episode;
  LiveBanner banner{{.headline = "How did the battle end?",
                     .detail = "Give the men lost in all. To be exact, correct each unit on the roster first.",
                     .hint = game.worded(
                         say("Type {}'s losses. Tab goes to {}'s.", given.typing_for, opponent(given.typing_for)), ""),
                     .rule = Rule::episodes}};
  Per<Side, Figures> lost;
  for (const Side side : every<Side>()) {
    const auto [least, most] = possible_losses(game.state.battle.value().forces[side]);
    lost[side] = given.lost[side].value_or(least);
    banner.view.amounts.push_back({say("{} lost", side), lost[side].value, most.value, 5});
    banner.options.push_back({side == Side::red ? "I withdrew" : "He withdrew", side == Side::red ? 'I' : 'H',
                              given.withdrew == side, [side](Handling& handling) {
                                std::optional<Side>& withdrew = handling.entry.episode.withdrew;
                                withdrew = withdrew == side ? std::nullopt : std::optional(side);
                              }});
  }
  if (!given.withdrew) {
    banner.choices = {choice_of(game, "I won", 'W', GiveBattleResult{Verdict::red, lost}),
                      choice_of(game, "I lost", 'L', GiveBattleResult{Verdict::black, lost})};
  }
  banner.choices.push_back(choice_of(game, "A draw", 'D', GiveBattleResult{Verdict::draw, lost, given.withdrew}));
  banner.choices.push_back(cancel_choice());
  banner.take_key = take_side_losses_key;
  banner.set_amount = set_side_losses;
  return banner;
}

}  // namespace

LiveBanner episode_result_banner(const ShownGame& game, const Entry& entry) {
  return game.state.raid ? raid_result_banner(game, entry) : battle_result_banner(game, entry);
}

}  // namespace vedette::presenting
