#include "engine/presentation/controller.hpp"

#include <algorithm>
#include <utility>

#include "engine/presentation/map_view.hpp"
#include "engine/presentation/parts.hpp"

namespace vedette {
namespace presenting {
namespace {

LiveBanner banner_or_form(const ShownGame& game, const Entry& entry, const Aim& aim) {
  if (game.playback) return past_banner(game);
  if (entry.draft && can_draft(game.state, *entry.draft)) return draft_banner(game, *entry.draft);
  if (!entry.form) return prompt_banner(game, entry, aim);
  if (entry.form == Form::group) return group_banner(game, entry);
  if (entry.form == Form::table_result) return survivors_banner(game, entry);
  if (entry.form == Form::episode_result) return episode_result_banner(game, entry);
  if (entry.form == Form::scout) return scouting_banner(game, entry);
  if (entry.form == Form::detach) return detaching_banner(game, entry);
  if (entry.form == Form::advice) return advice_banner(game, entry);
  const bool shot_or_charge = aim.at && (!aim.melee || entry.form == Form::charge);
  if (game.state.battle.value().full && shot_or_charge) return full_aim_banner(game, entry, aim);
  return aim_banner(game, entry, aim);
}

LiveBanner live_banner(const ShownGame& game, const Entry& entry, const Aim& aim) {
  LiveBanner banner = banner_or_form(game, entry, aim);
  for (const LiveChoice& choice : banner.choices)
    banner.view.choices.push_back(choice_view(choice.label, choice.key, choice.objection));
  for (const LiveOption& option : banner.options)
    banner.view.options.push_back({option.label, std::string(option.key == 0 ? 0 : 1, option.key), option.on});
  banner.view.highlight(entry.highlight);
  return banner;
}

std::optional<Navigation> destination_of(const ChoiceAction& action) {
  if (const auto* navigation = std::get_if<Navigation>(&action)) return *navigation;
  const auto* form = std::get_if<Form>(&action);
  if (form != nullptr && *form == Form::armies) return Navigation::show_armies;
  if (form != nullptr && *form == Form::report) return Navigation::show_story;
  return std::nullopt;
}

// What each kind of choice does.

void act(Handling& handling, const Command& command) { handling.effect = command; }
void act(Handling& handling, Navigation navigation) { handling.effect = navigation; }
void act(Handling& handling, BeginResultOnly) { handling.entry = {.result_only = true}; }

void act(Handling& handling, SwitchDiceEntry) {
  handling.entry = {};
  handling.aim.by_faces = !handling.aim.by_faces;
}

// The unit that the player picked to act stays picked.
void act(Handling& handling, input::Cancel) {
  const std::optional<UnitRef> chosen = handling.entry.chosen;
  handling.entry = {.shy = handling.entry.shy};
  reset_aim(handling.aim, handling.game.state);
  if (chosen && active_unit(handling.game.state, chosen) == chosen) pick_unit(handling, *chosen);
}

void act(Handling& handling, Form form) {
  switch (form) {
    case Form::armies:
    case Form::report: return act(handling, destination_of(form).value());
    case Form::group: return open_group_form(handling);
    case Form::manoeuvre: return open_draft(handling);
    case Form::fire:
    case Form::charge:
    case Form::melee: return open_aim_form(handling, form);
    case Form::advice: return ask_for_advice(handling);
    case Form::scout:
    case Form::detach:
    case Form::episode_result:
    case Form::table_result: handling.entry = {.form = form, .shy = handling.entry.shy};
  }
}

template <class Id>
bool lists(const std::vector<TickBox<Id>>& boxes, Id id) {
  return std::ranges::count(boxes, id, &TickBox<Id>::id) > 0;
}

// Takes each kind of input, if the banner that the player sees has a use for it. Each returns whether it had.
class InputTaker {
 public:
  explicit InputTaker(Handling& handling)
      : handling_(handling), banner_(live_banner(handling.game, handling.entry, handling.aim)) {}

  bool operator()(Keystroke stroke) {
    if (banner_.take_key != nullptr && banner_.take_key(handling_, stroke)) return true;
    if (const auto highlight = highlight_after_key(banner_.view, stroke)) {
      handling_.entry.highlight = *highlight;
      return true;
    }
    const auto option = std::ranges::find(banner_.options, stroke.letter, &LiveOption::key);
    if (stroke.letter != 0 && option != banner_.options.end())
      return (*this)(input::SwitchOption{static_cast<std::size_t>(option - banner_.options.begin())});
    const auto choice = choice_for_key(banner_.view, stroke);
    return choice && (*this)(input::Choose{*choice});
  }

  bool operator()(input::Choose choose) {
    if (choose.index >= banner_.choices.size()) return false;
    const LiveChoice& choice = banner_.choices[choose.index];
    if (choice.objection) {
      handling_.effect = *choice.objection;
    } else {
      std::visit([&](const auto& action) { act(handling_, action); }, choice.action);
    }
    return true;
  }

  bool operator()(input::SwitchOption option) {
    if (option.index >= banner_.options.size()) return false;
    banner_.options[option.index].take(handling_);
    return true;
  }

  bool operator()(input::Cancel cancel) {
    act(handling_, cancel);
    return true;
  }

  bool operator()(input::PickUnit pick) {
    if (!state().battle || !state().battle->knows(pick.unit)) return false;
    pick_unit(handling_, pick.unit);
    return true;
  }

  bool operator()(input::EnterDie enter) {
    if (!banner_.view.answer || wants_cards() || enter.die.pips < 1 || enter.die.pips > die_faces) return false;
    add_die(handling_, enter.die);
    return true;
  }

  bool operator()(input::EnterRank enter) {
    if (!wants_cards()) return false;
    add_rank(handling_, enter.rank);
    return true;
  }

  bool operator()(input::EnterSuit enter) {
    if (!wants_cards()) return false;
    add_suit(handling_, enter.suit);
    return true;
  }

  bool operator()(input::EraseLast) {
    if (!banner_.view.answer) return false;
    erase_last(handling_.entry);
    return true;
  }

  bool operator()(input::SetAmount set) {
    const std::vector<AmountField>& amounts = banner_.view.amounts;
    if (set.index >= amounts.size()) return false;
    banner_.set_amount(handling_, set.index, std::clamp(set.value, 0, amounts[set.index].most));
    return true;
  }

  bool operator()(input::LeadGroup lead) {
    if (!banner_.view.group || !lists(banner_.view.group->commanders, lead.commander)) return false;
    lead_group(handling_, lead.commander);
    return true;
  }

  bool operator()(input::TickUnit tick_unit) {
    if (!banner_.view.group || !lists(banner_.view.group->units, tick_unit.unit)) return false;
    tick(handling_.entry.group.value(), tick_unit.unit);
    return true;
  }

  bool operator()(input::TickNone) {
    if (!banner_.view.group) return false;
    handling_.entry.group.value().units.clear();
    return true;
  }

  bool operator()(input::ChooseAttack choose) {
    choose_attack(handling_.aim, state(), choose.weapon);
    return true;
  }

  bool operator()(input::UseBareNumbers use) {
    Aim& aim = handling_.aim;
    if (!state().battle || aim.bare == use.bare) return false;
    aim.bare = use.bare;
    aim.fresh = true;
    handling_.entry.form.reset();
    return true;
  }

  bool operator()(input::SwapParties) {
    Aim& aim = handling_.aim;
    if (!aims_at_roster(state(), aim) || !aim.by || !aim.at || handling_.entry.form) return false;
    std::swap(aim.by, aim.at);
    aim.fresh = true;
    set_attacker(aim, state(), *aim.by);
    return true;
  }

  bool operator()(const input::AdjustAim& adjust) {
    adjust_aim(handling_.aim, state(), adjust.aim);
    return true;
  }

  bool operator()(const input::HoldDraft& hold) {
    if (handling_.game.frozen || !can_draft(state(), hold.draft)) return false;
    const std::optional<UnitRef> chosen = handling_.entry.chosen;
    handling_.entry = {.chosen = chosen};
    handling_.entry.draft = hold.draft;
    return true;
  }

  bool operator()(const input::GiveDraft& give) {
    if (!can_draft(state(), give.draft)) return false;
    give_or_refuse(handling_, gesture_of(handling_.game, give.draft).command);
    return true;
  }

  bool operator()(input::AddWaypoint add) {
    if (take_place_on_map(handling_, add.at)) return true;
    const std::optional<Ride> ride = allowed_ride_to(add.at);
    if (ride) handling_.entry.waypoints = ride->waypoints;
    return ride.has_value();
  }

  bool operator()(input::AvoidMarkers avoid) {
    handling_.entry.shy = avoid.on;
    return true;
  }

  bool operator()(input::RideTo to) {
    if (take_place_on_map(handling_, to.at)) return true;
    const std::optional<Ride> ride = allowed_ride_to(to.at);
    if (ride) handling_.effect = *ride;
    return ride.has_value();
  }

 private:
  [[nodiscard]] const GameState& state() const { return handling_.game.state; }
  [[nodiscard]] bool wants_cards() const { return banner_.view.answer && banner_.view.answer->wants_cards; }
  [[nodiscard]] std::optional<Ride> allowed_ride_to(Point point) const {
    if (kind_in_play(state()) != GameKind::raid) return std::nullopt;
    const Ride ride = ride_to_point(state().raid.value(), state().rules->raid, handling_.entry, point);
    if (handling_.game.check(ride)) return std::nullopt;
    return ride;
  }

  Handling& handling_;
  const LiveBanner banner_;
};

}  // namespace
}  // namespace presenting

void Controller::show_step(const GameState& state) {
  entry_ = {.shy = entry_.shy};
  presenting::reset_aim(aim_, state);
  ++changes_;
}

BannerView Controller::banner(const ShownGame& game) const { return presenting::live_banner(game, entry_, aim_).view; }

std::vector<std::optional<Navigation>> Controller::destinations(const ShownGame& game) const {
  std::vector<std::optional<Navigation>> places;
  for (const presenting::LiveChoice& choice : presenting::banner_or_form(game, entry_, aim_).choices)
    places.push_back(presenting::destination_of(choice.action));
  return places;
}

Response Controller::handle(const ShownGame& game, const Input& input) {
  presenting::Handling handling{game, entry_, aim_};
  const bool taken = std::visit(presenting::InputTaker(handling), input);
  presenting::complete_aim(aim_, game.state);
  if (taken) ++changes_;
  return {taken, std::move(handling.effect)};
}

BannerView banner_for(const GameState& state) {
  Controller controller;
  controller.show_step(state);
  return controller.banner({state});
}

}  // namespace vedette
