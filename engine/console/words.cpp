#include "engine/console/words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace vedette {
namespace {

std::string_view without_comma(std::string_view word) {
  return word.size() > 1 && word.ends_with(',') ? word.substr(0, word.size() - 1) : word;
}

// How many of the unit make an inch.
std::optional<double> per_inch(std::string_view unit) {
  if (std::ranges::count(names("\"", "″", "”", "in", "ins", "inch", "inches"), unit) > 0) return 1;
  if (std::ranges::count(names("cm", "centimetres", "centimeters"), unit) > 0) return 2.54;
  if (std::ranges::count(names("mm", "millimetres", "millimeters"), unit) > 0) return 25.4;
  return std::nullopt;
}

}  // namespace

Words::Words(std::string_view line) : line_(line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 2> quotes{{{"\"", "\""}, {"“", "”"}}};
  for (auto at = line.find_first_not_of(" \t"); at != std::string_view::npos; at = line.find_first_not_of(" \t", at)) {
    const std::string_view ahead = line.substr(at);
    const bool unit_number =
        !words_.empty() && ahead.size() > 1 && std::isdigit(static_cast<unsigned char>(ahead[1])) != 0;
    if (ahead[0] == '#' && !unit_number) break;
    std::string_view word = ahead.substr(0, ahead.find_first_of(" \t#", 1));
    std::size_t length = word.size();
    for (const auto& [opening, closing] : quotes) {
      const auto end = ahead.starts_with(opening) ? ahead.find(closing, opening.size()) : std::string_view::npos;
      if (end == std::string_view::npos) continue;
      word = ahead.substr(opening.size(), end - opening.size());
      length = end + closing.size();
    }
    at += length;
    words_.push_back({std::string(word), lower_ascii(without_comma(word)), at});
  }
}

std::string_view Words::peek(std::size_t ahead) const {
  return next_ + ahead < words_.size() ? words_[next_ + ahead].lower : std::string_view{};
}

void Words::step(std::size_t words) {
  next_ += words;
  taken_until_ = words_[next_ - 1].end;
  offered_.clear();
}

std::string Words::take(std::string_view what) {
  if (done()) reject("Give {}.", what);
  step();
  return words_[next_ - 1].typed;
}

std::string Words::take_item(std::string_view what) { return std::string(without_comma(take(what))); }

bool Words::accept(std::initializer_list<std::string_view> any_of) {
  if (done()) return false;
  offered_.insert(offered_.end(), any_of);
  if (std::ranges::count(any_of, peek()) == 0) return false;
  step();
  return true;
}

bool Words::on_or_off() {
  if (accept({"off", "no"})) return false;
  accept({"on", "yes"});
  return true;
}

bool Words::accept_name(std::string_view name) {
  if (accept({name})) return true;
  const auto parts = split(name, '_');
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (peek(i) != parts[i]) return false;
  }
  step(parts.size());
  return true;
}

std::optional<int> Words::maybe_number() {
  const auto number = whole_number(peek());
  if (!number) return std::nullopt;
  constexpr int largest = 999'999'999;
  if (*number > largest || *number < -largest) reject("{} is too large a number.", *number);
  step();
  return number;
}

int Words::number(std::string_view what) {
  if (const auto number = maybe_number()) return *number;
  reject(R"(Expected {} as a whole number, not "{}".)", what, excerpt(take(what)));
}

double Words::decimal(std::string_view what) {
  const std::string typed = take_item(what);
  const std::size_t digits = std::min(typed.find_first_not_of("0123456789.-"), typed.size());
  const auto number = decimal_number(std::string_view(typed).substr(0, digits));
  std::string unit = lower_ascii(typed.substr(digits));
  if (unit.empty() && per_inch(peek())) unit = lower_ascii(take_item(what));
  const std::optional<double> scale = unit.empty() ? 1 : per_inch(unit);
  constexpr double largest = 100'000;
  if (!number || !scale || *number > largest || *number < -largest)
    reject(R"(Expected {} as a number, such as 9, 4.5in or 15cm, not "{}".)", what, excerpt(typed));
  return *number / *scale;
}

std::string Words::rest() {
  std::string text;
  for (bool first = true; !done(); first = false) {
    // A # and a digit begin a word, since they may number a unit, but in army#2.csv no space was typed before them.
    if (!first && line_[taken_until_] != '#') text += ' ';
    text += take("");
  }
  return text;
}

std::string Words::verbatim() {
  next_ = words_.size();
  return std::string(trimmed(std::string_view(line_).substr(taken_until_)));
}

void Words::finish() const {
  if (done()) return;
  const std::string_view nearest = nearest_word(peek(), offered_);
  const bool close = !nearest.empty() && edit_distance(peek(), nearest) <= 2 && peek().size() > 2;
  reject(R"("{}" does not belong here.{})", excerpt(words_[next_].typed),
         close ? say(R"( Did you mean "{}"?)", spaced(nearest)) : "");
}

void Words::fail_choice(std::span<const std::string_view> known) const {
  std::vector<std::string> choices;
  for (const std::string_view name : known) choices.push_back(spaced(name));
  reject("Say {}{}.", listed(choices, "or"), done() ? "" : say(R"(, not "{}")", excerpt(words_[next_].typed)));
}

}  // namespace vedette
