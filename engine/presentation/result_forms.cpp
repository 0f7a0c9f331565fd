// The forms for what was worked out on the table: a shot's or melee's losses, and the survivors of a raid's fight.
#include "engine/presentation/parts.hpp"
#include "engine/raid/mission/words.hpp"

namespace vedette::presenting {
namespace {

constexpr int most_men_hit = 99;

// The kinds of victim that the target has, in the order of the form's fields.
std::vector<Victim> possible_victims(const GameState& state) {
  std::vector<Victim> victims;
  for (const Victim victim : every<Victim>()) {
    if (state.combat.firing.value().target.has(victim)) victims.push_back(victim);
  }
  return victims;
}

AmountField victim_field(Victim victim, int fallen) {
  if (victim == Victim::soldier) return {"Men", fallen, most_men_hit};
  const bool only_one = victim >= Victim::brigadier;
  return {capitalised(say("{}", victim)), fallen, only_one ? 1 : most_men_hit};
}

bool take_losses_key(Handling& handling, Keystroke stroke) {
  if (!is_digit(stroke)) return false;
  Entry& entry = handling.entry;
  entry.losses[Victim::soldier] = typed_number(entry, stroke.letter, [](int men) { return men <= most_men_hit; });
  return true;
}

void add_firing_losses(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  banner.view.detail = "Say exactly who fell, or give only the men hit and let the cards say who.";
  for (const Victim victim : possible_victims(game.state))
    banner.view.amounts.push_back(victim_field(victim, entry.losses[victim]));
  banner.choices = {choice_of(game, "Exactly these", 0, GiveLosses{entry.losses}),
                    choice_of(game, "Turn cards for them", 'C', GiveHits{total(entry.losses)}), cancel_choice()};
  banner.take_key = take_losses_key;
  banner.set_amount = [](Handling& handling, std::size_t index, int value) {
    handling.entry.losses[possible_victims(handling.game.state).at(index)] = value;
  };
}

void add_melee_losses(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  banner.view.detail = "The figures that each side lost on the table.";
  for (const Role role : every<Role>())
    banner.view.amounts.push_back({say("The {} loses", role), entry.melee_losses[role].value, limits::figures});
  banner.choices = {choice_of(game, "Done", 0, GiveMeleeLosses{entry.melee_losses}), cancel_choice()};
  banner.set_amount = [](Handling& handling, std::size_t index, int value) {
    handling.entry.melee_losses.rows.at(index) = Figures{value};
  };
}

bool take_survivors_key(Handling& handling, Keystroke stroke) {
  const Men troopers = handling.game.state.raid.value().troopers;
  if (is_digit(stroke)) typed_number(handling.entry, stroke.letter, [&](int men) { return Men{men} <= troopers; });
  if (is_erase(stroke)) handling.entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

void set_survivors(Handling& handling, std::size_t index, int value) {
  const bool raiders = index == 0;
  if (raiders) {
    handling.entry.digits = std::to_string(value);
  } else {
    handling.entry.enemy_survivors = Men{value};
  }
}

}  // namespace

void add_losses_form(const ShownGame& game, const Entry& entry, LiveBanner& banner) {
  banner.view.headline = "Enter the result";
  if (game.state.table.pending.value().asker() == Asker::melee) {
    add_melee_losses(game, entry, banner);
  } else {
    add_firing_losses(game, entry, banner);
  }
}

LiveBanner survivors_banner(const ShownGame& game, const Entry& entry) {
  const Raid& raid = game.state.raid.value();
  const Men troopers{whole_number(entry.digits).value_or(raid.troopers.value)};
  const Men enemy = entry.enemy_survivors.value_or(raid.foe().men());
  const int a_figure = game.rules().raid.men_a_figure.value;
  return {{.headline = "Fight it out on the table",
           .detail = say("{} against your {}.", force_in_words(raid, raid.foe(), game.rules().raid), raid.troopers),
           .aside = say("The Map {}. Afterwards give the survivors, and say who won.",
                        game.worded("panel has the set-up sheet", "tab has the ground")),
           .hint = game.worded("Digits set your troopers.", ""),
           .side = Side::red,
           .rule = Rule::fight,
           .amounts = {{"Your troopers", troopers.value, raid.troopers.value, a_figure},
                       {"The enemy", enemy.value, raid.foe().men().value, a_figure}}},
          {choice_of(game, "I won", 'W', FightResult{true, troopers, entry.enemy_survivors}),
           choice_of(game, "I lost", 'L', FightResult{false, troopers, entry.enemy_survivors}),
           choice_of(game, "With the general", 'G', FightAsBattle{.with_general = true}), cancel_choice()},
          take_survivors_key,
          set_survivors};
}

}  // namespace vedette::presenting
