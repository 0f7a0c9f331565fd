#include "gui/banner/brief.hpp"
#include "gui/widgets/pieces.hpp"

// Entering real dice and cards, or just the result.
namespace vedette::gui {
namespace {

const Request& request_of(const PanelContext& context) { return context.state.table.pending.value(); }

bool is_combat(const Request& request) {
  return request.purpose == Purpose::fire || request.purpose == Purpose::reroll ||
         request.purpose == Purpose::who_falls || request.purpose == Purpose::melee;
}

void add_die(const PanelContext& context, Die die) {
  Dice& dice = context.view.entry.answer.dice;
  dice.push_back(die);
  if (count_of(dice) == request_of(context).count) context.send(GiveDice{std::exchange(dice, {})});
}

// Cards go in by themselves once the last has its suit. Without one, they wait for the player to confirm.
void give_if_complete(const PanelContext& context) {
  const Cards& cards = context.view.entry.answer.cards;
  if (count_of(cards) == request_of(context).count && !context.check(GiveCards{cards})) context.send(GiveCards{cards});
}

void add_rank(const PanelContext& context, Rank rank) {
  Cards& cards = context.view.entry.answer.cards;
  if (count_of(cards) == request_of(context).count) cards.pop_back();
  cards.push_back({rank});
  if (rank == Rank::joker) give_if_complete(context);
}

void add_suit(const PanelContext& context, Suit suit) {
  Cards& cards = context.view.entry.answer.cards;
  if (cards.empty() || cards.back().rank == Rank::joker) return;
  cards.back().suit = suit;
  give_if_complete(context);
}

void erase_last(const PanelContext& context) {
  Answer& answer = context.view.entry.answer;
  if (!answer.dice.empty()) answer.dice.pop_back();
  if (!answer.cards.empty()) answer.cards.pop_back();
}

bool take_die_key(const PanelContext& context, Keystroke stroke) {
  if (is_digit(stroke) && stroke.letter >= '1' && stroke.letter <= '6') add_die(context, Die{stroke.letter - '0'});
  if (is_erase(stroke)) erase_last(context);
  return is_digit(stroke) || is_erase(stroke);
}

bool take_card_key(const PanelContext& context, Keystroke stroke) {
  Cards& cards = context.view.entry.answer.cards;
  const bool suitless = !cards.empty() && cards.back().suit == Suit::none;
  const auto suit = std::string_view("HDCS").find(stroke.letter);
  const auto card = parse_card({&stroke.letter, 1});
  if (is_erase(stroke)) {
    erase_last(context);
  } else if (stroke.key == Key::pad_plus && !cards.empty()) {
    // The keypad has no letters: + steps through the suits, and * on through the picture cards.
    if (cards.back().rank != Rank::joker)
      cards.back().suit = static_cast<Suit>(suitless ? 0 : (static_cast<int>(cards.back().suit) + 1) % 4);
  } else if (stroke.key == Key::pad_times) {
    const bool picture = suitless && cards.back().rank >= Rank::jack;
    if (picture) cards.back().rank = static_cast<Rank>((cards.back().pips() + 1) % (static_cast<int>(Rank::king) + 1));
    if (!picture) add_rank(context, Rank::jack);
  } else if (stroke.letter == '0' || stroke.letter == 'T') {
    if (stroke.letter == '0' && suitless && cards.back().rank == Rank::ace) cards.pop_back();  // "10"
    add_rank(context, Rank::ten);
  } else if (stroke.letter == 'X' || card) {
    add_rank(context, card.value_or(Card{}).rank);
  } else if (suit != std::string_view::npos) {
    add_suit(context, static_cast<Suit>(suit));
  } else {
    return false;
  }
  return true;
}

// The places for what is wanted, filled so far as it has been entered.
void draw_slots(const PanelContext& context) {
  constexpr std::size_t most_shown = 60;
  const Answer& answer = context.view.entry.answer;
  const auto count = static_cast<std::size_t>(request_of(context).count);
  const std::size_t entered = answer.dice.size() + answer.cards.size();
  const std::size_t first = entered / most_shown * most_shown;
  const std::size_t shown = std::min(count - std::min(first, count - 1), most_shown);
  const float height = px(52);
  const Spread spread(shown, line_width(), {request_of(context).wants_cards() ? height * card_aspect : height, height});
  const Box box = claim(real(std::min(shown, spread.columns)) * (spread.piece.x + spread.spacing), spread.height());
  for (std::size_t i = first; i < first + shown; ++i) {
    const Box slot = spread.at(low_of(box), i - first);
    if (i < answer.dice.size()) draw_die(slot, answer.dice[i]);
    if (i < answer.cards.size()) draw_card(slot, answer.cards[i]);
    if (i >= entered) outline(slot, i == entered ? theme().gold : theme().edge, px(2));
  }
}

void draw_die_faces(const PanelContext& context) {
  const Row row;
  for (int pips = 1; pips <= die_faces; ++pips) {
    const Box box = claim(px(52), px(52));
    if (hotspot(say("face {}", pips), box)) add_die(context, Die{pips});
    draw_die(box, Die{pips});
    if (ImGui::IsItemHovered()) outline(box, theme().accent, px(3), px(9));
  }
  if (button({.label = "Erase", .height = px(52)})) erase_last(context);
  draw_slots(context);
}

void draw_card_faces(const PanelContext& context) {
  const Row row;
  for (int pips = 1; pips <= static_cast<int>(Rank::king); ++pips) {
    const auto rank = static_cast<Rank>(pips);
    if (button({.label = printable(rank), .width = px(44), .height = px(52), .face = Face::strong}))
      add_rank(context, rank);
  }
  for (const Suit suit : {Suit::hearts, Suit::diamonds, Suit::clubs, Suit::spades}) {
    const Box box = claim(px(44), px(52));
    if (hotspot(name_of(suit), box)) add_suit(context, suit);
    fill(box, table_ink::card);
    outline(box, ImGui::IsItemHovered() ? theme().accent : theme().edge, px(2));
    draw_suit(middle_of(box), px(26), suit);
  }
  if (pack_for(context.state, request_of(context)).ever_held(Card{}) &&
      button({.label = "Joker", .key = "X", .height = px(52)}))
    add_rank(context, Rank::joker);
  if (button({.label = "Erase", .height = px(52)})) erase_last(context);
  draw_slots(context);
}

void draw_result_entry(const PanelContext& context) {
  Entry& entry = context.view.entry;
  const Row row;
  if (request_of(context).purpose == Purpose::melee) {
    for (const Role role : every<Role>())
      stepper(say("The {} loses", role), entry.melee_losses[role].value, {0, limits::figures});
    return;
  }
  for (const Victim victim : every<Victim>()) {
    if (!context.state.combat.firing.value().target.has(victim)) continue;
    stepper(victim == Victim::soldier ? "Men" : capitalised(say("{}", victim)), entry.losses[victim],
            {0, victim >= Victim::brigadier ? 1 : 99});
  }
}

bool take_result_key(const PanelContext& context, Keystroke stroke) {
  Entry& entry = context.view.entry;
  if (is_digit(stroke))
    entry.losses[Victim::soldier] = typed_number(entry, stroke.letter, [](int men) { return men < 100; });
  return is_digit(stroke);
}

void add_result_entry(const PanelContext& context, Brief& brief) {
  const Entry& entry = context.view.entry;
  brief.headline = "Enter the result";
  brief.draw_controls = draw_result_entry;
  if (request_of(context).purpose == Purpose::melee) {
    brief.detail = "The figures that each side lost on the table.";
    brief.offers = {offer_of(context, "Done", 0, GiveMeleeLosses{entry.melee_losses})};
  } else {
    brief.detail = "Say exactly who fell, or give only the men hit and let the cards say who.";
    brief.take_key = take_result_key;
    brief.offers = {offer_of(context, "Exactly these", 0, GiveLosses{entry.losses}),
                    offer_of(context, "Turn cards for them", 'C', GiveHits{total(entry.losses)})};
  }
  brief.offers.push_back(cancel_offer(context));
}

}  // namespace

void add_request_entry(const PanelContext& context, Brief& brief) {
  const Request& request = request_of(context);
  Entry& entry = context.view.entry;
  if (entry.result_only) return add_result_entry(context, brief);
  brief.draw_controls = request.wants_cards() ? draw_card_faces : draw_die_faces;
  brief.take_key = request.wants_cards() ? take_card_key : take_die_key;
  brief.aside += brief.aside.empty() ? "" : " ";
  brief.aside += !request.wants_cards() ? "Click the faces, or type the digits."
                 : request.needs_suit() ? "Click or type the rank, then the suit, as in 7 C."
                                        : "Click or type each rank. The suits may be left out.";
  if (const Cards& cards = entry.answer.cards; count_of(cards) == request.count) {
    Offer done = offer_of(context, "Done", 0, GiveCards{cards});
    const bool lacks_only_its_suit = request.needs_suit() && cards.back().suit == Suit::none;
    if (done.objection && !lacks_only_its_suit) {
      brief.headline = "Is that card right?";
      brief.detail = done.objection->reason;
      brief.aside = "Erase it with Backspace, or type another.";
    }
    brief.offers.insert(brief.offers.begin(), done.objection && done.objection->query
                                                  ? offer_of(context, "Insist", 'I', GiveCards{cards, true})
                                                  : done);
  }
  // Space must not throw away what has been entered so far.
  if (const int entered = count_of(entry.answer.dice) + count_of(entry.answer.cards);
      entered > 0 && entered < request.count) {
    brief.offers.front().label = request.wants_cards() ? "Draw all afresh" : "Roll all afresh";
    brief.offers.insert(brief.offers.begin(), {say("{} more", request.count - entered), 0,
                                               refuse("Enter the rest, or press Esc to clear them.")});
  }
  if (is_combat(request)) brief.offers.push_back({"Result only", 'R', {}, [&entry] { entry = {.result_only = true}; }});
}

}  // namespace vedette::gui
