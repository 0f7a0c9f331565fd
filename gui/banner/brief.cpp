#include "gui/banner/brief.hpp"

#include "gui/desk/aiming.hpp"

namespace vedette::gui {
namespace {

Brief past_brief(const Desk& desk) {
  Replay& replay = desk.view.replay;
  const auto entries = desk.history.log_of(desk.step);
  Brief brief{say("Looking back: {}", !entries.empty() && !printable(entries.front().moment).empty()
                                          ? printable(entries.front().moment)
                                          : progress_of(desk.state))};
  // A raid's turn may be many steps, so its whole story so far is told. The step's own dice come beneath.
  const auto told = desk.history.log_until(desk.step);
  std::size_t count = entries.size();
  const bool raiding = desk.state.raid && !desk.state.battle && count > 0 && entries.front().moment.turn > 0;
  while (raiding && count < told.size() && told[told.size() - count - 1].moment == entries.front().moment) ++count;
  for (const LogEntry& entry : told.last(count)) {
    if (entry.weight == Weight::detail && entry.step != desk.step) continue;
    std::string& line = entry.weight == Weight::detail ? brief.aside : brief.detail;
    line = excerpt(say("{}{}{}", line, line.empty() ? "" : " ", entry.text), 400);
    brief.rule = entry.rule;
  }
  if (brief.detail.empty()) brief.detail = std::exchange(brief.aside, {});
  const bool at_end = desk.step >= desk.timeline.last;
  brief.offers = {{replay.playing ? "Pause"
                   : at_end       ? "From the start"
                                  : "Play",
                   0,
                   {},
                   [&desk, &replay, at_end] {
                     if (at_end && !replay.playing) desk.look_at(desk.timeline.first);
                     replay.playing = !replay.playing;
                   }},
                  {"Play on from here", 'H', {}, [&desk] { desk.send(PlayFromHere{}); }},
                  {"Back to now", 'N', {}, [&desk] { desk.send(BackToNow{}); }}};
  return brief;
}

bool take_unit_key(const Desk& desk, Keystroke stroke) {
  const UnitRef active = active_unit(desk.state, desk.view.entry.chosen).value();
  if (stroke.key == Key::pad_times) {
    const bool horse = desk.state.battle.value().unit(active).type == UnitType::cavalry;
    open_form(desk, desk.state.battle.value().phase == BattlePhase::melee ? Form::melee
                    : horse                                               ? Form::charge
                                                                          : Form::fire);
  } else if (const auto unit = is_digit(stroke) ? typed_unit(desk, active.side, stroke.letter) : std::nullopt) {
    pick_unit(desk, *unit);
  }
  return is_digit(stroke) || stroke.key == Key::pad_times;
}

bool take_reserve_key(const Desk& desk, Keystroke stroke) {
  const Battle& battle = desk.state.battle.value();
  if (is_digit(stroke)) desk.view.entry.chosen = typed_unit(desk, battle.side, stroke.letter);
  return is_digit(stroke);
}

bool take_square_key(const Desk& desk, Keystroke stroke) {
  Entry& entry = desk.view.entry;
  if (is_digit(stroke)) typed_number(entry, stroke.letter, [](int number) { return on_map(Square{number}); });
  if (is_erase(stroke)) entry.digits.clear();
  return is_digit(stroke) || is_erase(stroke);
}

// In a raid the banner also tells what has just befallen the raiders, and at the outset gives their briefing.
void add_raid_news(const Desk& desk, Brief& brief) {
  if (desk.state.battle || !desk.state.raid) return;
  const Raid& raid = *desk.state.raid;
  if (raid.phase != RaidPhase::riding && raid.phase != RaidPhase::drawing) return;
  std::vector<std::string> news;
  if (raid.turn == 1 && raid.phase == RaidPhase::riding && !raid.scenario.briefing.empty())
    news.push_back(excerpt(raid.scenario.briefing, 300));
  for (const LogEntry& entry : desk.history.log_of(desk.step)) {
    const bool tells = entry.rule == Rule::markers || entry.rule == Rule::pursuit ||
                       (entry.rule == Rule::contact && entry.weight == Weight::highlight);
    if ((tells && entry.weight != Weight::detail) || (entry.rule == Rule::fight && entry.weight == Weight::highlight))
      news.push_back(entry.text);
  }
  if (news.empty()) return;
  if (raid.phase == RaidPhase::drawing) {
    brief.headline = say("{} {}", brief.headline, lower_ascii(std::exchange(brief.detail, joined(news, " "))));
  } else {
    brief.aside = say("{} {}", std::exchange(brief.detail, joined(news, " ")), brief.aside);
  }
}

// What digits do at this prompt, and the offer that they lead to.
void add_digit_entry(const Desk& desk, Brief& brief) {
  const Entry& entry = desk.view.entry;
  const GameState& state = desk.state;
  if (active_unit(state)) {
    brief.take_key = take_unit_key;
  } else if (state.battle && state.battle->phase == BattlePhase::reserve) {
    brief.take_key = take_reserve_key;
    if (!entry.chosen) return;
    const bool held = state.battle->plan(*entry.chosen)->reserve;
    brief.offers.insert(brief.offers.begin(),
                        offer_of(desk, say("{} {}", held ? "Release" : "Hold back", state.battle->label(*entry.chosen)),
                                 0, HoldBack{entry.chosen->id, !held}));
  } else if (!state.battle && state.raid &&
             (state.raid->phase == RaidPhase::riding || state.raid->phase == RaidPhase::unseen)) {
    brief.take_key = take_square_key;
    const Square square{whole_number(entry.digits).value_or(0)};
    if (!on_map(square) && entry.waypoints.empty()) return;
    Ride ride{entry.waypoints};
    if (on_map(square)) ride.waypoints.push_back(natural_point_in(*state.raid->scenario.map, square));
    brief.offers.insert(
        brief.offers.begin(),
        offer_of(desk, on_map(square) ? say("Ride for square {}", square) : "Ride by the waypoints", 0, ride));
  }
}

}  // namespace

Offer offer_of(const Desk& desk, std::string label, char key, const Command& command) {
  return {std::move(label), key, desk.check(command), [&desk, command] { desk.send(command); }};
}

Offer cancel_offer(const Desk& desk) {
  return {"Cancel", 'X', {}, [&desk] { cancel_entry(desk); }};
}

int typed_number(Entry& entry, char digit, const std::function<bool(int)>& known) {
  constexpr std::size_t most_digits = 6;
  entry.digits += digit;
  if (entry.digits.size() > most_digits || !known(whole_number(entry.digits).value_or(0))) entry.digits = digit;
  entry.highlight = 0;
  return whole_number(entry.digits).value_or(0);
}

std::optional<UnitRef> typed_unit(const Desk& desk, Side side, char digit) {
  const std::vector<Unit>& units = desk.state.battle.value().forces[side].army.units;
  const auto begins_a_label = [&](int number) {
    return std::ranges::any_of(
        units, [&](const Unit& unit) { return std::to_string(unit.number).starts_with(std::to_string(number)); });
  };
  const auto found = std::ranges::find(units, typed_number(desk.view.entry, digit, begins_a_label), &Unit::number);
  return found == units.end() ? std::nullopt : std::optional(UnitRef{side, UnitId::at(found - units.begin())});
}

Brief brief_for(const Desk& desk) {
  if (desk.looking_back()) return past_brief(desk);
  const Entry& entry = desk.view.entry;
  if (entry.form) return form_brief(desk, *entry.form);
  Prompt prompt = prompt_for(desk.state, entry.chosen);
  Brief brief{std::move(prompt.headline), std::move(prompt.detail),
              std::string(trimmed(say("{} {}", prompt.aside, prompt.by_mouse))), prompt.side, prompt.rule};
  for (Choice& choice : prompt.choices) {
    if (const Form* form = std::get_if<Form>(&choice.action)) {
      brief.offers.push_back({std::move(choice.label), choice.key, *form == Form::report ? Objection{} : desk.frozen,
                              [&desk, form = *form] { open_form(desk, form); }});
    } else {
      brief.offers.push_back(offer_of(desk, std::move(choice.label), choice.key, std::get<Command>(choice.action)));
    }
  }
  if (desk.frozen) {
    brief.aside = desk.frozen->reason;
    brief.offers.push_back({"Play on in a copy", 0, {}, [&desk] { desk.send(PlayFromHere{}); }});
  } else if (desk.state.table.pending) {
    add_raid_news(desk, brief);
    add_request_entry(desk, brief);
  } else if (brief.offers.empty()) {
    const AimedCommand aimed = aimed_command(desk);
    brief.offers.push_back(offer_of(desk, aimed.label, 0, aimed.command));
  } else {
    add_raid_news(desk, brief);
    add_digit_entry(desk, brief);
  }
  return brief;
}

bool take_play_key(const Desk& desk, const Brief& brief, Keystroke stroke) {
  if (brief.take_key != nullptr && brief.take_key(desk, stroke)) return true;
  if (brief.offers.empty()) return false;
  std::size_t& highlight = desk.view.entry.highlight;
  if (stroke.key == Key::pad_divide || stroke.key == Key::down || stroke.key == Key::up) {
    highlight = (highlight + (stroke.key == Key::up ? brief.offers.size() - 1 : 1)) % brief.offers.size();
    return true;
  }
  auto offer = stroke.key == Key::character && stroke.letter != 0
                   ? std::ranges::find(brief.offers, stroke.letter, &Offer::key)
                   : brief.offers.end();
  if (stroke.key == Key::space || stroke.key == Key::enter || stroke.key == Key::page_down) {
    offer = brief.offers.begin() + static_cast<std::ptrdiff_t>(highlight % brief.offers.size());
  }
  if (offer == brief.offers.end()) return false;
  if (offer->objection) {
    desk.send(Errand{[reason = offer->objection->reason]() -> std::string { throw BadInput(reason); }});
  } else {
    offer->take();
  }
  return true;
}

}  // namespace vedette::gui
