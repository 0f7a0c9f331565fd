#include "gui/banner/brief.hpp"

#include "gui/context/aiming.hpp"

namespace vedette::gui {
namespace {

bool take_unit_key(const PanelContext& context, Keystroke stroke) {
  const UnitRef active = active_unit(context.state, context.view.entry.chosen).value();
  if (stroke.key == Key::pad_times) {
    const bool horse = context.state.battle.value().unit(active).type == UnitType::cavalry;
    open_form(context, context.state.battle.value().phase == BattlePhase::melee ? Form::melee
                       : horse                                                  ? Form::charge
                                                                                : Form::fire);
  } else if (const auto unit = is_digit(stroke) ? typed_unit(context, active.side, stroke.letter) : std::nullopt) {
    pick_unit(context, *unit);
  }
  return is_digit(stroke) || stroke.key == Key::pad_times;
}

bool take_reserve_key(const PanelContext& context, Keystroke stroke) {
  const Battle& battle = context.state.battle.value();
  if (is_digit(stroke)) context.view.entry.chosen = typed_unit(context, battle.side, stroke.letter);
  return is_digit(stroke);
}

bool take_square_key(const PanelContext& context, Keystroke stroke) {
  Entry& entry = context.view.entry;
  if (is_digit(stroke)) typed_number(entry, stroke.letter, [](int number) { return on_map(Square{number}); });
  if (is_erase(stroke)) entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

// What digits do at this prompt, and the offer that they lead to.
void add_digit_entry(const PanelContext& context, Brief& brief) {
  const Entry& entry = context.view.entry;
  const GameState& state = context.state;
  if (active_unit(state)) {
    brief.take_key = take_unit_key;
  } else if (state.battle && state.battle->phase == BattlePhase::reserve) {
    brief.take_key = take_reserve_key;
    if (!entry.chosen) return;
    const bool held = state.battle->plan(*entry.chosen)->reserve;
    brief.offers.insert(
        brief.offers.begin(),
        offer_of(context, say("{} {}", held ? "Release" : "Hold back", state.battle->label(*entry.chosen)), 0,
                 HoldBack{entry.chosen->id, !held}));
  } else if (!state.battle && state.raid &&
             (state.raid->phase == RaidPhase::riding || state.raid->phase == RaidPhase::unseen)) {
    brief.take_key = take_square_key;
    const Square square{whole_number(entry.digits).value_or(0)};
    if (!on_map(square) && entry.waypoints.empty()) return;
    Ride ride{entry.waypoints};
    if (on_map(square)) ride.waypoints.push_back(ride_point_in(*state.raid, state.rules->raid, square));
    brief.offers.insert(
        brief.offers.begin(),
        offer_of(context, on_map(square) ? say("Ride for square {}", square) : "Ride by the waypoints", 0, ride));
  }
}

}  // namespace

Offer offer_of(const PanelContext& context, std::string label, char key, const Command& command) {
  return {std::move(label), key, context.check(command), [&context, command] { context.send(command); }};
}

Offer cancel_offer(const PanelContext& context) {
  return {"Cancel", 'X', {}, [&context] { cancel_entry(context); }};
}

int typed_number(Entry& entry, char digit, const std::function<bool(int)>& known) {
  constexpr std::size_t most_digits = 6;
  entry.digits += digit;
  if (entry.digits.size() > most_digits || !known(whole_number(entry.digits).value_or(0))) entry.digits = digit;
  entry.highlight = 0;
  return whole_number(entry.digits).value_or(0);
}

std::optional<UnitRef> typed_unit(const PanelContext& context, Side side, char digit) {
  const std::vector<Unit>& units = context.state.battle.value().forces[side].army.units;
  const auto begins_a_label = [&](int number) {
    return std::ranges::any_of(
        units, [&](const Unit& unit) { return std::to_string(unit.number).starts_with(std::to_string(number)); });
  };
  const auto found = std::ranges::find(units, typed_number(context.view.entry, digit, begins_a_label), &Unit::number);
  return found == units.end() ? std::nullopt : std::optional(UnitRef{side, UnitId::at(found - units.begin())});
}

Brief brief_for(const PanelContext& context) {
  if (context.looking_back()) return past_brief(context);
  const Entry& entry = context.view.entry;
  if (entry.form) return form_brief(context, *entry.form);
  Prompt prompt = prompt_for(context.state, entry.chosen);
  Brief brief{std::move(prompt.headline), std::move(prompt.detail),
              std::string(trimmed(say("{} {}", prompt.aside, entry.retraced.empty() ? prompt.by_mouse : ""))),
              prompt.side, prompt.rule};
  brief.items = std::move(prompt.items);
  brief.summary = std::move(prompt.summary);
  for (Choice& choice : prompt.choices) {
    if (const Form* form = std::get_if<Form>(&choice.action)) {
      brief.offers.push_back({std::move(choice.label), choice.key, *form == Form::report ? Objection{} : context.frozen,
                              [&context, form = *form] { open_form(context, form); }});
    } else {
      brief.offers.push_back(offer_of(context, std::move(choice.label), choice.key, std::get<Command>(choice.action)));
    }
  }
  if (context.frozen) {
    brief.aside = context.frozen->reason;
    brief.offers.push_back({"Play on in a copy", 0, {}, [&context] { context.send(PlayFromHere{}); }});
  } else if (context.state.table.pending) {
    add_raid_news(context, brief);
    add_request_entry(context, brief);
  } else if (brief.offers.empty()) {
    const AimedCommand aimed = aimed_command(context);
    brief.offers.push_back(offer_of(context, aimed.label, 0, aimed.command));
  } else {
    add_raid_news(context, brief);
    add_digit_entry(context, brief);
  }
  if (!entry.retraced.empty()) {
    brief.aside = say("{} {}", entry.retraced, brief.aside);
    brief.aside_is_news = true;
  }
  return brief;
}

Brief brief_for(const PanelWork& work) {
  return {.headline = work.headline, .detail = work.detail, .offers = work.offers, .has_next = work.has_next};
}

bool take_play_key(const PanelContext& context, const Brief& brief, Keystroke stroke) {
  if (brief.take_key != nullptr && brief.take_key(context, stroke)) return true;
  if (brief.offers.empty()) return false;
  std::size_t& highlight = context.view.entry.highlight;
  if (brief.has_next && (stroke.key == Key::pad_divide || stroke.key == Key::down || stroke.key == Key::up)) {
    highlight = (highlight + (stroke.key == Key::up ? brief.offers.size() - 1 : 1)) % brief.offers.size();
    return true;
  }
  auto offer = stroke.key == Key::character && stroke.letter != 0
                   ? std::ranges::find(brief.offers, stroke.letter, &Offer::key)
                   : brief.offers.end();
  if (brief.has_next && means_next(stroke)) {
    offer = brief.offers.begin() + static_cast<std::ptrdiff_t>(highlight % brief.offers.size());
  }
  if (offer == brief.offers.end()) return false;
  context.take(*offer);
  return true;
}

}  // namespace vedette::gui
