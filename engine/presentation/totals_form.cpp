// The form for a shot's real dice as totals, which is how the full game asks for them.
#include "engine/presentation/parts.hpp"

namespace vedette::presenting {
namespace {

TotalWanted total_asked(const GameState& state) {
  return total_wanted(state.combat.firing.value(), state.table.pending.value().purpose);
}

// A total goes in by itself once no further digit could follow.
bool take_total_key(Handling& handling, Keystroke stroke) {
  if (is_erase(stroke)) handling.entry.digits.clear();
  if (!is_digit(stroke)) return is_erase(stroke);
  const int most = total_asked(handling.game.state).most;
  const int total = typed_number(handling.entry, stroke.letter, [&](int number) { return number <= most; });
  if (total == 0 || total * 10 > most) {
    handling.entry.digits.clear();
    give_or_refuse(handling, GiveTotal{total});
  }
  return true;
}

struct TotalWords {
  std::string label, question;
};

TotalWords words_for_total(const Firing& firing, TotalOf total) {
  const int deduction = firing.thrown.deduction;
  if (total == TotalOf::hits) return {"Hits", say("Take {} off each, and add up what is left.", deduction)};
  if (total == TotalOf::different_faces) return {"Different faces", "How many different faces show?"};
  if (firing.shot.weapon != Weapon::musketry) return {"Men hit", say("How many show {} or more?", deduction + 1)};
  return {"Men hit", say("Take {} off each for its hits, roll each one's hits again, and add up their different faces.",
                         deduction)};
}

}  // namespace

bool add_totals_form(const ShownGame& game, const Entry& entry, const Aim& aim, LiveBanner& banner) {
  const GameState& state = game.state;
  const Purpose purpose = state.table.pending.value().purpose;
  if (!state.battle || !state.battle->full || (purpose != Purpose::fire && purpose != Purpose::reroll)) return false;
  banner.choices.push_back({aim.by_faces ? "Totals" : "Faces", 'F', SwitchDiceEntry{}});
  if (aim.by_faces) return false;
  const TotalWanted wanted = total_asked(state);
  const std::optional<int> total = whole_number(entry.digits);
  TotalWords words = words_for_total(state.combat.firing.value(), wanted.of);
  banner.view.detail = std::move(words.question);
  banner.view.hint = game.worded("Type the number. It goes in by itself once no digit could follow.",
                                 "Tap the number, and then Done if it waits.");
  banner.view.amounts = {{std::move(words.label), total.value_or(0), wanted.most}};
  banner.take_key = take_total_key;
  banner.set_amount = [](Handling& handling, std::size_t, int value) { handling.entry.digits = std::to_string(value); };
  if (total) banner.put_first(choice_of(game, "Done", 0, GiveTotal{*total}));
  if (!total && wanted.least == 0) banner.choices.push_back(choice_of(game, "None", 'N', GiveTotal{0}));
  banner.choices.push_back({"Result only", 'R', BeginResultOnly{}});
  return true;
}

}  // namespace vedette::presenting
