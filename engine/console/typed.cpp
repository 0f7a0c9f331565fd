#include <algorithm>
#include <array>
#include <iterator>

#include "engine/console/verbs.hpp"
#include "engine/core/bug.hpp"
#include "engine/files/encoding.hpp"

namespace vedette {
namespace verbs {
namespace {

// A word that two verbs share, such as "move" or "rest", goes to the earlier, so the game in play has its own first.
std::vector<Verb> verbs_for(const GameState& state) {
  std::array tables{game_verbs,      chance_verbs, battle_verbs,  fire_verbs,    raid_verbs,
                    full_game_verbs, field_verbs,  mission_verbs, campaign_verbs};
  const auto change_places = [&](auto one, auto other) {
    std::iter_swap(std::ranges::find(tables, one), std::ranges::find(tables, other));
  };
  const GameKind kind = kind_in_play(state);
  if (kind == GameKind::campaign) change_places(campaign_verbs, full_game_verbs);
  if (kind == GameKind::raid) change_places(raid_verbs, battle_verbs);
  if (kind == GameKind::raid && state.raid->mission) change_places(mission_verbs, fire_verbs);
  std::vector<Verb> all;
  for (const auto table : tables) std::ranges::copy(table(), std::back_inserter(all));
  return all;
}

std::string_view usual_name(const Verb& verb) { return verb.names.substr(0, verb.names.find(' ')); }

std::optional<Verb> verb_named(const GameState& state, std::string_view word) {
  for (const Verb& verb : verbs_for(state)) {
    if (std::ranges::count(split(verb.names, ' '), word) > 0) return verb;
  }
  return std::nullopt;
}

bool suits(Scope scope, const GameState& state) {
  const GameKind kind = kind_in_play(state);
  switch (scope) {
    case Scope::battle:
    case Scope::full:
    case Scope::field: return kind == GameKind::battle || kind == GameKind::calculator;
    case Scope::raid: return kind == GameKind::raid || kind == GameKind::calculator;
    case Scope::mission: return kind == GameKind::raid && state.raid->mission;
    case Scope::campaign: return state.campaign.has_value();
    default: return true;
  }
}

[[noreturn]] void reject_verb(const GameState& state, std::string_view word) {
  reject(R"("{}" is not a command. Did you mean "{}"? Type "help" for the list.)", excerpt(word),
         nearest_word(word, completions(state, "")));
}

// Each form of the command has a line of its own.
std::string help_entry(const Verb& verb) {
  std::string usage(verb.usage);
  const std::string next_form = say(" | {} ", usual_name(verb));
  for (auto at = usage.find(next_form); at != std::string::npos; at = usage.find(next_form))
    usage.replace(at, 3, "\n  ");
  std::string text = say("  {}\n", usage);
  for (const std::string_view line : split(verb.help, '\n')) text += say("      {}\n", line);
  return text;
}

bool looks_like_dice_or_cards(std::string_view word) {
  return parse_card(word.substr(0, word.find(','))) || whole_number(word.substr(0, 1));
}

Reply carry_out_line(Session& session, std::string_view line) {
  if (line.size() > limits::text_bytes) reject("The line is too long: the limit is {} bytes.", limits::text_bytes);
  const std::string clean = valid_utf8(trimmed(line));
  Words words(clean);
  if (words.done()) return {Reply::Kind::blank};
  const GameState& state = session.state();
  auto verb = verb_named(state, words.peek());
  if (verb) {
    words.take("a command");
  } else if (looks_like_dice_or_cards(words.peek())) {
    if (!state.table.pending) reject(R"(No dice or cards are asked for just now. Type "help" for the commands.)");
    verb = verb_named(state, state.table.pending->wants_cards() ? "cards" : "dice");
  }
  if (!verb) reject_verb(state, words.peek());
  return verb->run({session, words});
}

}  // namespace

const Battle& Typed::battle() const {
  if (!state().battle && state().campaign) reject("No battle is being fought just now.");
  if (!state().battle) reject(R"(There is no battle. Start one with "new battle".)");
  return *state().battle;
}

const Raid& Typed::raid() const {
  if (!state().raid && state().campaign) reject("No raid is being ridden just now.");
  if (!state().raid) reject(R"(There is no raid. Start one with "new raid".)");
  return *state().raid;
}

Reply reply_to(const Objection& objection) {
  if (objection) return {Reply::Kind::refused, objection->reason};
  return {};
}

Reply Typed::submit(const Command& command) const {
  words.finish();
  return reply_to(session.apply(command));
}

Reply help(const Typed& typed) {
  const auto only = typed.words.maybe<Scope>();
  if (!only && !typed.words.done()) {
    const auto verb = verb_named(typed.state(), typed.words.peek());
    if (!verb) reject_verb(typed.state(), typed.words.peek());
    return {Reply::Kind::done, help_entry(*verb)};
  }
  constexpr Per<Scope, std::string_view> headings{
      names("Any game", "Dice and cards", "Fire and melee",
            R"(A battle, begun by "new battle". A UNIT is 3, r3, b3 or its name in quotes, and a SIDE is red or black)",
            R"(A raid, begun by "new raid". A PLACE is a square, east,south in map units, or "objective")",
            R"(The full game, begun by "new battle table". It has a battle's commands too)",
            R"(Scenarios, and the field, begun by "new battle field". It has the full game's commands too)",
            R"(A mission, begun by "new mission". It has a raid's commands too)",
            R"(A campaign, begun by "new campaign". A UNIT is a regiment, named as in a battle)")};
  std::string text;
  for (const Scope scope : every<Scope>()) {
    if (only && only != scope) continue;
    text += say("{}\n", headings[scope]);
    for (const Verb& verb : verbs_for(typed.state())) {
      if (verb.scope == scope) text += help_entry(verb);
    }
  }
  return {Reply::Kind::done, text};
}

}  // namespace verbs

Reply run_line(Session& session, std::string_view line) {
  try {
    return verbs::carry_out_line(session, line);
  } catch (const BadInput& error) {
    return {Reply::Kind::refused, error.what()};
  } catch (const WriteFailure& failure) {
    return {Reply::Kind::failed, failure.what()};
  } catch (const std::exception& error) {
    if (!is_bug(error)) throw;
    return {Reply::Kind::bug, message_for(error)};
  }
}

bool starts_a_game(std::string_view line) { return Words(valid_utf8(trimmed(line))).peek() == "new"; }

std::string_view command_in(const GameState& state, std::string_view line) {
  const auto verb = verbs::verb_named(state, Words(valid_utf8(trimmed(line))).peek());
  return verb ? verbs::usual_name(*verb) : std::string_view{};
}

void run_script(Session& session, std::string_view script) {
  int number = 0;
  for (const std::string_view line : split(script, '\n')) {
    ++number;
    if (const Reply reply = run_line(session, line); !reply.ok()) reject("line {}: {}", number, reply.text);
  }
}

std::vector<std::string_view> completions(const GameState& state, std::string_view letters) {
  std::vector<std::string_view> found;
  for (const verbs::Verb& verb : verbs::verbs_for(state)) {
    if (!verbs::suits(verb.scope, state)) continue;
    for (const std::string_view name : split(verb.names, ' ')) {
      if (name.size() > 1 && name.starts_with(lower_ascii(letters)) && std::ranges::count(found, name) == 0)
        found.push_back(name);
    }
  }
  return found;
}

std::string_view usage_of(const GameState& state, std::string_view line) {
  const auto verb = verbs::verb_named(state, Words(line).peek());
  return verb ? verb->usage : std::string_view{};
}

}  // namespace vedette
