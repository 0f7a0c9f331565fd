#include "engine/presentation/speech.hpp"

#include <algorithm>
#include <cctype>

namespace vedette {
namespace {

using Reading = std::pair<std::string_view, std::string_view>;

constexpr std::array<Reading, 3> fractions{{{"½", "a half"}, {"¼", "a quarter"}, {"¾", "three quarters"}}};
constexpr std::array<Reading, 3> decimals{{{".5", "a half"}, {".25", "a quarter"}, {".75", "three quarters"}}};
constexpr std::array<Reading, 4> suit_signs{{{"♥", "hearts"}, {"♦", "diamonds"}, {"♣", "clubs"}, {"♠", "spades"}}};
constexpr std::array<Reading, 4> court_letters{{{"A", "ace"}, {"J", "jack"}, {"Q", "queen"}, {"K", "king"}}};
constexpr std::array<Reading, 18> signs{{{"C.O.", "commander"},
                                         {"C-in-C", "commander in chief"},
                                         {" · ", ", "},
                                         {"→", "to"},
                                         {"−", "minus "},
                                         {"+", "plus "},
                                         {"×", " times "},
                                         {"÷", " divided by "},
                                         {"–", " to "},
                                         {"%", " per cent"},
                                         {"°", " degrees"},
                                         {"″", " inches"},
                                         {"#", "number "},
                                         {"<", "under "},
                                         {">", "over "},
                                         {"…", ""},
                                         {"✓", ""},
                                         {"\n", " "}}};

bool is_figure(char letter) { return letter >= '0' && letter <= '9'; }
bool is_of_a_word(char letter) { return std::isalnum(static_cast<unsigned char>(letter)) != 0; }

std::string number_in_words(int number) {
  constexpr auto small =
      names("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
            "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen");
  constexpr auto tens = names("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
  if (number < count_of(small)) return std::string(small[number]);
  if (number >= 100) return std::to_string(number);
  if (number % 10 == 0) return std::string(tens[number / 10 - 2]);
  return say("{}-{}", tens[number / 10 - 2], small[number % 10]);
}

// Reads on from one place in a text. It is copied to try a reading, and the copy kept if that fits.
struct Cursor {
  std::string_view rest;

  bool take(std::string_view start) {
    if (!rest.starts_with(start)) return false;
    rest.remove_prefix(start.size());
    return true;
  }
  std::optional<std::string_view> take_any(std::span<const Reading> readings) {
    for (const auto& [written, said] : readings) {
      if (take(written)) return said;
    }
    return std::nullopt;
  }
  std::optional<int> take_number() {
    const std::string_view figures(rest.begin(), std::ranges::find_if_not(rest, is_figure));
    const std::optional<int> number = whole_number(figures);
    if (number) rest.remove_prefix(figures.size());
    return number;
  }
  [[nodiscard]] bool ends_a_word() const { return rest.empty() || !is_of_a_word(rest.front()); }
};

std::optional<std::string> read_length(Cursor& cursor) {
  const std::optional<int> whole = cursor.take_number();
  std::optional<std::string_view> part = cursor.take_any(fractions);
  if (whole && !part) part = cursor.take_any(decimals);
  if (!whole && !part) return std::nullopt;
  const std::optional<int> tenths = !part && cursor.take(".") ? cursor.take_number() : std::nullopt;
  const bool metric = cursor.take(" cm") && cursor.ends_a_word();
  if (!metric && !cursor.take("″")) return std::nullopt;
  const std::string_view unit = metric ? "centimetre" : "inch";
  const std::string_view units = metric ? "centimetres" : "inches";
  const std::string_view one = metric ? "a" : "an";
  if (tenths) return say("{}.{} {}", *whole, *tenths, units);
  if (!part) return say("{} {}", number_in_words(*whole), whole == 1 ? unit : units);
  if (whole.value_or(0) > 0) return say("{} and {} {}", number_in_words(*whole), *part, units);
  if (part == fractions.front().second) return say("half {} {}", one, unit);
  return say("{} of {} {}", *part, one, unit);
}

std::optional<std::string> read_card(Cursor& cursor) {
  std::optional<std::string> rank(cursor.take_any(court_letters));
  if (const auto pips = rank ? std::nullopt : cursor.take_number()) rank = number_in_words(*pips);
  const auto suit = cursor.take_any(suit_signs);
  if (!rank || !suit) return std::nullopt;
  return say("{} of {}", *rank, *suit);
}

std::optional<std::string> read_unit(Cursor& cursor) {
  const bool red = cursor.take("R");
  if (!red && !cursor.take("B")) return std::nullopt;
  const std::optional<int> number = cursor.take_number();
  if (!number || !cursor.ends_a_word()) return std::nullopt;
  // The pause keeps "Black 2, 1st Line" from being heard as one number.
  const bool runs_on = cursor.rest.size() > 1 && cursor.rest[0] == ' ' && is_figure(cursor.rest[1]);
  return say("{} {}{}", red ? Side::red : Side::black, *number, runs_on ? "," : "");
}

// B3 is also one of the field's squares. That is somewhere to go, and has no name after it as a unit has.
bool is_at_a_square(Cursor cursor, std::string_view said_so_far) {
  const bool is_a_place = std::ranges::any_of(names(" in ", " to ", " into ", "square "),
                                              [&](std::string_view word) { return said_so_far.ends_with(word); });
  if (!is_a_place || !cursor.take("B") || !cursor.take_number()) return false;
  return !cursor.take(" ") || cursor.rest.empty() || std::islower(static_cast<unsigned char>(cursor.rest[0])) != 0;
}

std::optional<std::string> read_word(Cursor& cursor, std::string_view said_so_far) {
  for (const auto read : {read_length, read_card, read_unit}) {
    if (read == read_unit && is_at_a_square(cursor, said_so_far)) continue;
    Cursor trial = cursor;
    std::optional<std::string> words = read(trial);
    if (!words) continue;
    cursor = trial;
    return words;
  }
  return std::nullopt;
}

void add_spoken(std::string& speech, std::string_view text) {
  const std::string sentence = sentence_spoken(text);
  if (!speech.empty() && !sentence.empty()) speech += ' ';
  speech += sentence;
}

}  // namespace

std::string spoken(std::string_view text) {
  std::string said;
  for (Cursor cursor{text}; !cursor.rest.empty();) {
    const bool begins_a_word = said.empty() || !is_of_a_word(said.back());
    if (const auto words = begins_a_word ? read_word(cursor, said) : std::nullopt) {
      said += *words;
    } else if (!begins_a_word && is_figure(said.back()) && cursor.take("+")) {
      said += " or more";
    } else if (const auto sign = cursor.take_any(signs)) {
      said += *sign;
    } else {
      said += cursor.rest.front();
      cursor.rest.remove_prefix(1);
    }
  }
  return said;
}

std::string sentence_spoken(std::string_view text) {
  std::string words(trimmed(spoken(text)));
  if (!words.empty() && std::string_view(".?!").find(words.back()) == std::string_view::npos) words += '.';
  return words;
}

std::string spoken(const BannerView& banner) {
  std::string speech;
  add_spoken(speech, banner.warning);
  add_spoken(speech, banner.headline);
  for (const PromptItem& item : banner.items) add_spoken(speech, item.text);
  if (banner.items.empty()) add_spoken(speech, banner.detail);
  return speech;
}

}  // namespace vedette
