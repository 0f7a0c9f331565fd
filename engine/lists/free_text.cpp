#include "engine/lists/free_text.hpp"

#include <algorithm>

namespace vedette::lists {
namespace {

bool is_rank(const Term& term) {
  return term.is(Role::c_in_c) || term.is(Role::general) || term.is(Role::brigadier) || term.is(Role::colonel);
}

bool names_troops(std::span<const Term> terms) { return arm_in(terms).resolved() || any_is(terms, Role::unit); }

bool is_arm_word(const Term& term) {
  constexpr auto words =
      names("infantry", "foot", "horse", "inf", "cav", "arty", "infanterie", "cavalerie", "artillerie", "kavallerie",
            "infanteria", "caballeria", "artilleria", "infantaria", "cavalaria", "artilharia");
  return named<UnitType>(term.text) || std::ranges::count(words, term.text) > 0;
}

// "Cavalry" or "Light Infantry", as against "Hussars".
bool is_plain_arm(const Terms& terms) { return std::ranges::all_of(terms, is_arm_word); }

struct Leader {
  std::string name;
  CommanderRank rank = CommanderRank::brigadier;
};

// From words that begin with a rank. A general keeps his title, as the army holds him only as a brigadier.
Leader leader_in(std::string_view text, const Vocabulary& vocabulary) {
  Leader leader;
  std::size_t begin = 0;
  for (const Term& term : vocabulary.terms_in(text)) {
    if (!is_rank(term) || (term.is(Role::general) && term.text != "commander")) break;
    const bool local = term.text == "co" || term.text == "c o" || term.text == "commanding officer";
    if (term.is(Role::colonel) && leader.rank != CommanderRank::c_in_c) leader.rank = CommanderRank::colonel;
    if (term.is(Role::c_in_c) && !local) leader.rank = CommanderRank::c_in_c;
    begin = std::min(text.find_first_not_of(". ", term.end), text.size());
  }
  leader.name = rejoined(clauses_in(text.substr(begin)));
  return leader;
}

std::string leader_name(const std::string& name, const std::string& command) {
  return name.empty() ? command : say("{} ({})", name, command);
}

// "Cavalry (Colonel of Ulm), 2 x Hussars" in its three parts.
struct Command {
  std::vector<Clause> heading;
  Leader leader;
  std::vector<Clause> rest;
};

std::optional<Command> command_in(std::string_view text, const Vocabulary& vocabulary) {
  const auto clauses = clauses_in(text);
  for (auto clause = clauses.begin(); clause != clauses.end(); ++clause) {
    const Terms terms = vocabulary.terms_in(clause->text);
    const auto rank = std::ranges::find_if(terms, is_rank);
    if (rank == terms.end()) continue;
    const std::span after(rank + 1, terms.end());
    // "Colonel's Squadron" and "Co. A" are troops.
    if (any_is(after, Role::unit) || any_is(after, Role::part) ||
        (!after.empty() && after[0].text == "s" && names_troops(after)) ||
        (rank->text == "co" && after.size() == 1 && after[0].text.size() <= 2))
      continue;
    auto lead_in = rank;
    constexpr auto links = names("under", "led", "commanded", "by", "sous", "le", "unter");
    while (lead_in != terms.begin() && std::ranges::count(links, std::prev(lead_in)->text) > 0) --lead_in;
    if (lead_in == rank && rank != terms.begin()) continue;
    Command command{{clauses.begin(), clause},
                    leader_in(clause->text.substr(rank->begin), vocabulary),
                    {clause + 1, clauses.end()}};
    if (lead_in != terms.begin())
      command.heading.push_back({trimmed(clause->text.substr(0, lead_in->begin)), clause->opener});
    if (command.heading.empty()) return std::nullopt;
    if (!command.leader.name.empty()) return command;
    if (!command.rest.empty() && command.rest[0].opener == ':' &&
        !names_troops(vocabulary.terms_in(command.rest[0].text))) {
      const Leader further = leader_in(command.rest[0].text, vocabulary);
      command.leader = {further.name,
                        command.leader.rank == CommanderRank::brigadier ? further.rank : command.leader.rank};
      command.rest.erase(command.rest.begin());
    } else if (command.heading.size() > 1 && !names_troops(vocabulary.terms_in(command.heading.back().text))) {
      command.leader.name = command.heading.back().text;
      command.heading.pop_back();
    }
    return command;
  }
  return std::nullopt;
}

}  // namespace

void LineReader::read(std::string_view line, std::string_view next) {
  if (read_aside(line)) return;
  const BareLine bare = bare_line(line);
  if (read_commander(bare) || read_title(bare, next) || read_command(bare, next) || read_heading(bare, next)) return;
  if (trimmed(line).starts_with('#')) return muster_.unclear("it is neither a brigade nor an arm");
  read_units(bare.text);
}

void LineReader::read_preamble(std::string_view line) {
  if (read_aside(line)) return;
  const BareLine bare = bare_line(line);
  if (read_commander(bare) || read_command(bare, "")) return;
  const auto clauses = clauses_in(bare.text);
  if (!clauses.empty() && is_brigade(clauses[0].text)) return open_brigade(rejoined(clauses));
  if (const auto units = describe(bare.text, vocabulary_); units.arm.resolved() && (units.count || units.figures)) {
    return read_units(bare.text);
  }
  if (!muster_.army().name.empty() || bare.text.size() > limits::name_bytes)
    return muster_.explain(LineKind::note, "a note");
  muster_.name_army(single_spaced(bare.text));
  muster_.explain(LineKind::title, "the army's name");
}

bool LineReader::read_aside(std::string_view line) {
  const BareLine bare = bare_line(line);
  const Terms terms = vocabulary_.terms_in(bare.text);
  const bool comment = trimmed(line).starts_with("//") ||
                       (trimmed(line).starts_with("# ") && !muster_.at_first_line() && !any_is(terms, Role::heading) &&
                        !names_troops(terms) && std::ranges::none_of(terms, is_rank));
  if (terms.empty() || terms[0].is(Role::note) || comment) {
    muster_.explain(LineKind::note, "a note");
    return true;
  }
  // "Brigade total" and "12 units in all" are totals, but "3 Hussars, 72 in all" is not.
  const auto word = std::ranges::find_if(terms, [](const Term& term) { return term.is(Role::total); });
  const bool counts_troops = word - terms.begin() > 1 && arm_in(terms).resolved();
  if (word == terms.end() || counts_troops) return false;
  read_total(terms);
  return true;
}

void LineReader::read_total(const Terms& terms) {
  muster_.explain(LineKind::total, "a total");
  const int units = count_of(muster_.army().units);
  const int in_brigade = units - (heading_ ? heading_->units_before : 0);
  for (std::size_t i = 0; units > 0 && i + 1 < terms.size(); ++i) {
    const auto stated = terms[i].number;
    if (stated && terms[i + 1].text == "units" && stated != units && stated != in_brigade) {
      muster_.warn(say("the total is {} units, but the lines above give {}", *stated, units));
    }
  }
}

bool LineReader::has_c_in_c() const {
  return std::ranges::count(muster_.army().commanders, CommanderRank::c_in_c, &Commander::rank) > 0;
}

bool LineReader::read_commander(const BareLine& line) {
  const auto clauses = clauses_in(line.text);
  if (clauses.empty()) return false;
  const Terms all = vocabulary_.terms_in(line.text);
  const Terms first = vocabulary_.terms_in(clauses[0].text);
  const auto rank_word = std::ranges::find_if(
      first, [](const Term& term) { return !count_in(term) && term.text != "x" && !term.sense.calibre; });
  const bool led_by_rank = rank_word != first.end() && is_rank(*rank_word);
  const bool ends_in_chief =
      clauses.size() > 1 && any_is(all, Role::c_in_c) && !names_troops(all) && !any_is(first, Role::heading);
  if ((!led_by_rank && !ends_in_chief) || names_troops(first)) return false;  // "Colonel's Battalion"

  std::optional<Calibre> calibre = led_by_rank ? calibre_in({first.begin(), rank_word}) : std::nullopt;
  std::vector<Clause> name;
  std::string_view units;
  for (const Clause& clause : clauses) {
    const Terms terms = vocabulary_.terms_in(clause.text);
    const auto is_label = [](const Term& term) {
      return is_rank(term) || term.sense.calibre || count_in(term) || term.text == "x";
    };
    if (!terms.empty() && count_in(terms[0]) && names_troops(terms)) {
      units = std::string_view(line.text).substr(static_cast<std::size_t>(clause.text.data() - line.text.data()));
      break;
    }
    // In "General Good" the word may be his name, so it is kept.
    const bool rated = !terms.empty() && (terms.back().sense.calibre || (!name.empty() && terms[0].sense.calibre));
    if (rated) calibre = calibre_in(terms);
    if (!std::ranges::all_of(terms, is_label) && !(rated && !name.empty())) name.push_back(clause);
  }

  const int count = first.empty() ? 1 : count_in(first[0]).value_or(1);
  const bool senior =
      count == 1 && led_by_rank && rank_word->is(Role::general) && !heading_ && !commander_ && !has_c_in_c();
  const auto rank = any_is(all, Role::c_in_c) || senior           ? CommanderRank::c_in_c
                    : led_by_rank && rank_word->is(Role::colonel) ? CommanderRank::colonel
                                                                  : CommanderRank::brigadier;
  if (count == 0) {
    muster_.unclear("the count is 0");
  } else if (rank == CommanderRank::c_in_c) {
    if (has_c_in_c()) muster_.warn("the army has a C-in-C already");
    muster_.add_commander(rejoined(name), rank);
    muster_.army().calibre = calibre.value_or(muster_.army().calibre);
    if (!calibre && name.size() > 1) muster_.warn("no calibre is understood here: use poor, average or good");
    muster_.explain(LineKind::commander, say("the C-in-C, who is {}", muster_.army().calibre));
  } else if (heading_ && commander_ && !heading_->has_officer &&
             heading_->units_before == count_of(muster_.army().units)) {
    const std::string brigade = muster_.army().commanders[commander_->index()].name;
    muster_.rename(*commander_, leader_name(leader_in(rejoined(name), vocabulary_).name, brigade));
    muster_.army().commanders[commander_->index()].rank = rank;
    heading_->has_officer = true;
    muster_.explain(LineKind::commander, say("the {} of {}", rank, brigade));
  } else {
    for (int i = 0; i < count; ++i) commander_ = muster_.add_commander(rejoined(name), rank);
    if (count > 1) commander_.reset();
    muster_.explain(LineKind::commander,
                    count > 1 ? say("{} {}s", count, rank) : say("a {}, over the units that follow", rank));
  }
  if (!units.empty()) read_units(units);
  return true;
}

bool LineReader::read_title(const BareLine& line, std::string_view next) {
  const Terms terms = vocabulary_.terms_in(line.text);
  if (vocabulary_.column_headed(line.text) == Column::name && !line.bulleted && muster_.army().units.empty()) {
    muster_.explain(LineKind::header, "a header");
    return true;
  }
  if (!muster_.army().units.empty() || line.bulleted || line.text.size() > limits::name_bytes) return false;
  const Description units = describe(line.text, vocabulary_);
  const bool titled = any_is(terms, Role::title) && !any_is(terms, Role::unit);
  if (units.count && (names_troops(terms) || !titled)) return false;
  if (!titled && (!muster_.at_first_line() || names_troops(terms) || any_is(terms, Role::heading))) return false;
  if (titled && names_troops(terms) && (units.figures || !muster_.at_first_line())) return false;
  if (!muster_.army().name.empty()) {
    muster_.explain(LineKind::title, "a subtitle");
    return true;
  }
  if (!titled && (units.quality || units.figures)) return false;
  const bool set_apart = line.emphasised || words_in(next).empty() || bare_line(next).bulleted;
  if (!titled && !set_apart) muster_.warn(say("\"{}\" is taken as the army's name", excerpt(line.text)));
  muster_.name_army(single_spaced(line.text.substr(0, line.text.find_last_not_of(':') + 1)));
  muster_.explain(LineKind::title, "the army's name");
  return true;
}

// "Cavalry Brigade" and "Brigade of Guards" are, but "Brigade Battery" and "2 Cavalry Brigades" are not.
bool LineReader::is_brigade(std::string_view clause) const {
  const Terms terms = vocabulary_.terms_in(clause);
  const auto word = std::ranges::find_if(terms, [](const Term& term) { return term.is(Role::heading); });
  if (word == terms.end() || any_is({terms.begin(), word}, Role::unit)) return false;
  if (terms[0].number && (word->plural || terms[1].text == "x")) return false;
  const std::span after(word + 1, terms.end());
  return !names_troops(after) || after[0].is(Role::of) || any_is(after, Role::heading);
}

// A heading that names its commander, as against a unit that names its colonel.
bool LineReader::read_command(const BareLine& line, std::string_view next) {
  auto command = command_in(line.text, vocabulary_);
  if (!command) return false;
  auto& [heading, leader, rest] = *command;
  const auto is_troops = [&](const Clause& clause) {
    const Terms terms = vocabulary_.terms_in(clause.text);
    // "(4 battalions)" only sums up what follows.
    return names_troops(terms) && !(clause.opener == '(' && terms.size() <= 2 && any_is(terms, Role::unit));
  };
  if (std::any_of(heading.begin() + 1, heading.end(), is_troops)) return false;
  const auto troops = std::ranges::find_if(rest, is_troops);
  const Terms terms = vocabulary_.terms_in(heading[0].text);
  if (terms.empty()) return false;
  heading.insert(heading.end(), rest.begin(), troops);
  for (Clause& clause : heading) clause.opener = ',';
  const std::string title = rejoined(heading);

  const bool brigade = is_brigade(heading[0].text);
  const Arm arm = brigade ? Arm{} : arm_in(terms);
  if (!brigade) {
    const Description units =
        describe(line.text.substr(0, troops == rest.end() ? line.text.size() : troops->text.data() - line.text.data()),
                 vocabulary_);
    const bool numbered =
        std::ranges::any_of(terms, [](const Term& term) { return whole_number(term.text).has_value(); });
    if (units.count || units.figures || units.has_officers() || !units.guns.empty() || numbered ||
        any_is(terms, Role::unit))
      return false;
    const BareLine below = bare_line(next);
    const bool over_a_list = line.text.ends_with(':') || (!line.bulleted && below.bulleted);
    if (!is_plain_arm(terms) && !over_a_list &&
        !(line.emphasised && (is_arm_word(terms.back()) || !names_troops(terms)))) {
      if (!line.bulleted && is_arm_word(terms.back()))
        muster_.warn("it is taken as a unit: end a heading with a colon");
      return false;
    }
    const auto arm_below = describe(below.text, vocabulary_).arm.resolved();
    const bool alike = !arm_below || arm_below == arm.resolved() || (!arm.type && is_infantry(*arm_below));
    const bool sure =
        line.text.ends_with(':') || (is_arm_word(terms.back()) && !line.bulleted && (over_a_list || alike));
    if (!sure) muster_.warn(say(R"("{}" is taken as a heading: write "1 x" before a unit)", excerpt(title)));
  }
  if (leader.rank == CommanderRank::c_in_c && has_c_in_c()) muster_.warn("the army has a C-in-C already");
  end_heading();
  section_ = arm;
  heading_ = {muster_.line().number, count_of(muster_.army().units), names_troops(terms), !leader.name.empty(),
              arm.resolved().has_value()};
  commander_ = muster_.add_commander(leader_name(leader.name, title), leader.rank);
  muster_.explain(LineKind::heading, say("a {}, over the units that follow", leader.rank));
  if (arm.resolved()) muster_.explain(LineKind::heading, say("those that name no arm are {}", *arm.resolved()));
  if (troops != rest.end()) {
    read_units(std::string_view(line.text).substr(static_cast<std::size_t>(troops->text.data() - line.text.data())));
  }
  return true;
}

bool LineReader::read_heading(const BareLine& line, std::string_view next) {
  const auto clauses = clauses_in(line.text);
  if (clauses.empty()) return false;
  // "Reserve Cavalry" is a unit, unless it stands over a list.
  const bool over_a_list = !line.bulleted && (bare_line(next).bulleted || line.text.ends_with(':')) &&
                           clauses.size() == 1 && any_is(vocabulary_.terms_in(line.text), Role::heading) &&
                           !describe(line.text, vocabulary_).count;
  if (!over_a_list && !is_brigade(clauses[0].text)) return read_section(line, next);
  const auto troops = std::find_if(clauses.begin() + 1, clauses.end(), [&](const Clause& clause) {
    const Terms terms = vocabulary_.terms_in(clause.text);
    // "(4 battalions)" only sums up what follows.
    return names_troops(terms) && !(clause.opener == '(' && terms.size() <= 2 && any_is(terms, Role::unit));
  });
  open_brigade(rejoined({clauses.begin(), troops}));
  if (troops != clauses.end()) {
    read_units(std::string_view(line.text).substr(static_cast<std::size_t>(troops->text.data() - line.text.data())));
  }
  return true;
}

// A heading with no word for a brigade: an arm, or a name set out as a heading.
bool LineReader::read_section(const BareLine& line, std::string_view next) {
  const Terms terms = vocabulary_.terms_in(line.text);
  const Description units = describe(line.text, vocabulary_);
  if (units.count || units.figures || units.has_officers() || !units.guns.empty()) return false;
  const bool marked = line.text.ends_with(':') || (line.emphasised && (is_plain_arm(terms) || !names_troops(terms)));
  const auto arm = units.arm.resolved();
  if (!arm) {
    if (marked) open_brigade(rejoined(clauses_in(line.text)));
    return marked;
  }
  const BareLine below = bare_line(next);
  const Description first = describe(below.text, vocabulary_);
  const auto arm_below = first.arm.resolved().value_or(*arm);
  const bool alike = arm_below == arm || (!units.arm.type && is_infantry(arm_below));
  const bool heads_a_list = is_plain_arm(terms) && !line.bulleted && (below.bulleted || first.count) && alike;
  if (!marked && !heads_a_list) {
    // "Cavalry (Ulm)" may name a commander without his rank.
    if (!line.bulleted && below.bulleted && is_plain_arm(vocabulary_.terms_in(clauses_in(line.text)[0].text))) {
      muster_.warn("it is taken as a unit: end a heading with a colon, and give its commander a rank");
    }
    return false;
  }
  if (heading_ && heading_->of_one_arm) {
    end_heading();
    commander_.reset();
  }
  section_ = units.arm;
  if (!is_plain_arm(terms)) muster_.warn(say("\"{}\" is taken as a heading, not a unit", excerpt(line.text)));
  muster_.explain(LineKind::heading, say("units below that name no arm are {}", *arm));
  return true;
}

void LineReader::open_brigade(std::string name) {
  end_heading();
  section_ = {};
  heading_ = {muster_.line().number, count_of(muster_.army().units), names_troops(vocabulary_.terms_in(name))};
  commander_ = muster_.add_commander(std::move(name), CommanderRank::brigadier);
  muster_.explain(LineKind::heading, "a brigade, of the units that follow");
}

void LineReader::end_heading() {
  if (heading_ && heading_->names_an_arm && heading_->units_before == count_of(muster_.army().units)) {
    muster_.warn_of(heading_->line, "this is taken as a heading, but has no units: write \"1 x\" before a unit");
  }
  heading_.reset();
}

void LineReader::apply_section(Description& description) const {
  if (!description.arm.resolved()) description.arm = section_;
}

void LineReader::read_units(std::string_view text) {
  // In "Cavalry: 3 x Hussars" the first word is only a label.
  Arm label;
  if (const auto colon = text.find(':'); colon != std::string_view::npos) {
    const Terms before = vocabulary_.terms_in(text.substr(0, colon));
    const Terms after = vocabulary_.terms_in(text.substr(colon + 1));
    const bool counted = after.size() > 2 && count_in(after[0]) && !after[1].is(Role::figures);
    if (is_plain_arm(before) && (counted || arm_in(after).type)) {
      label = arm_in(before);
      text.remove_prefix(colon + 1);
    }
  }
  for (const auto part : unit_texts(text, vocabulary_)) {
    Description description = describe(part, vocabulary_);
    if (!description.arm.type && label.resolved()) description.arm = label;
    if (description.has_officers() && description.name.empty() && !description.arm.resolved() && !description.figures) {
      muster_.unclear("write officers on the line of their unit");
      continue;
    }
    constexpr std::size_t longest_unit_name = 9;  // in words; more is a sentence that mentions troops
    if (!description.count && !description.figures && words_in(description.name).size() > longest_unit_name) {
      muster_.unclear("it reads as a sentence: write \"1 x\" before a unit, or \"Note:\" before a note");
      continue;
    }
    if (!description.arm.resolved() && section_.resolved() && !description.names_a_unit) {
      description.doubts.push_back(say("\"{}\" takes its arm from the heading", excerpt(description.name)));
    }
    apply_section(description);
    description.count = description.count.value_or(1);
    muster_.add_units(description, commander_);
  }
}

void read_free_text(std::string_view text, Muster& muster, const Vocabulary& vocabulary) {
  const auto lines = split(text, '\n');
  LineReader reader(muster, vocabulary);
  std::size_t filled = 0;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trimmed(lines[i]).empty()) continue;
    if (++filled > limits::list_items) reject("the list is too long: the limit is {} lines", limits::list_items);
    muster.begin_line(static_cast<int>(i) + 1, trimmed(lines[i]));
    reader.read(lines[i], i + 1 < lines.size() ? lines[i + 1] : "");
  }
  reader.end_heading();
}

}  // namespace vedette::lists
