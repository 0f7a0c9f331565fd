#include "engine/files/codec.hpp"

#include "engine/files/encoding.hpp"

namespace vedette::codec {
namespace {

const std::string& text_in(const Json& json, std::string_view what) {
  if (!json.is_string()) expected(what, json);
  return json.get_ref<const std::string&>();
}

// The value as a number, which a player may have put in quotes. NaN if it is anything else.
double number_in(const Json& json) {
  if (json.is_number()) return json.get<double>();
  if (!json.is_string()) return std::nan("");
  return decimal_number(trimmed(json.get_ref<const std::string&>())).value_or(std::nan(""));
}

std::string described(const Json& json) {
  if (json.is_object()) return "a table";
  if (json.is_array()) return say("a list of {}", json.size());
  return excerpt(dump(json));
}

double number_within(const Json& json, Range range, std::string_view what) {
  const double number = number_in(json);
  if (number >= range.low && number <= range.high) return number;
  expected(say("{} from {} to {}", what, range.low, range.high), json);
}

}  // namespace

std::string plain_key(std::string_view key) {
  const bool ascii = std::ranges::all_of(key, [](unsigned char letter) { return letter < 0x80; });
  std::string plain = ascii ? lower_ascii(trimmed(key)) : std::string(trimmed(folded(key)));
  std::ranges::replace_if(
      plain, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
  return plain;
}

void expected(std::string_view what, const Json& found) {
  throw Fault{say("expected {}, not {}", what, described(found))};
}

void unknown(std::string_view what, std::string_view word, std::span<const std::string_view> known) {
  const std::string reason =
      say(R"("{}" is not a known {}. Did you mean "{}"?)", excerpt(word), what, nearest_word(plain_key(word), known));
  if (what == "key") throw Fault{reason, std::string(word), true};
  throw Fault{reason};
}

void check_entry_name(const std::string& name) {
  if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
    throw Fault{"a name may have only the letters a to z, digits and underscores", name};
}

std::string reason_for_file(const Fault& fault) {
  if (!fault.is_unknown_key) return fault.reason;
  return say("{} {}", fault.reason, advice_to_upgrade);
}

std::string path_under(std::string_view path, std::string_view key) {
  if (path.empty()) return std::string(key);
  return say("{}.{}", path, key);
}

Json parse(std::string_view text) {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) reject("it is not valid JSON");
  return json;
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json write(bool value) { return value; }
Json write(int value) { return value; }
Json write(std::uint64_t value) { return say("{:016x}", value); }  // as text, since many JSON readers stop at 53 bits
Json write(const std::string& value) { return value; }
Json write(Distance value) {
  return value.value % hundredths == 0 ? Json(value.value / hundredths) : Json(in_units(value));
}
Json write(Point value) { return Json::array({write(value.x), write(value.y)}); }
Json write(Card value) { return spelled({value}); }
Json write(Die value) { return value.pips; }
Json write(const Cards& value) { return spelled(value); }
Json write(double value) { return value; }
Json write(Vec value) { return Json::array({value.x, value.y}); }
Json write(Rgba value) { return say("#{:02x}{:02x}{:02x}{:02x}", value.red, value.green, value.blue, value.alpha); }

void read(const Json& json, bool& value, Range) {
  if (json.is_boolean()) {
    value = json.get<bool>();
    return;
  }
  const std::string word = plain_key(text_in(json, "true or false"));
  const bool yes = word == "true" || word == "on" || word == "yes";
  const bool no = word == "false" || word == "off" || word == "no";
  if (!yes && !no) expected("true or false", json);
  value = yes;
}

void read(const Json& json, int& value, Range range) {
  const double number = number_within(json, range, "a whole number");
  if (number != std::floor(number)) expected("a whole number", json);
  value = static_cast<int>(number);
}

void read(const Json& json, std::uint64_t& value, Range) {
  const std::string& text = text_in(json, "hexadecimal digits");
  if (std::from_chars(text.data(), text.data() + text.size(), value, 16).ec != std::errc{})
    expected("hexadecimal digits", json);
}

void read(const Json& json, std::string& value, Range) {
  const std::string& text = text_in(json, "text in quotes");
  if (text.size() > limits::text_bytes)
    throw Fault{say("the text is too long: the limit is {} bytes", limits::text_bytes)};
  value = text;
}

void read(const Json& json, Distance& value, Range range) {
  value = nearest_distance(number_within(json, range, "a number"));
}

void read(const Json& json, Point& value, Range range) {
  if (!json.is_array() || json.size() != 2) expected("a point, as [east, south]", json);
  const bool on_raid_map = range.high != on_any_ground.high;
  read(json[0], value.x, on_raid_map ? Range{0, map_width.value / hundredths} : range);
  read(json[1], value.y, on_raid_map ? Range{0, map_length.value / hundredths} : range);
}

void read(const Json& json, Card& value, Range) {
  const auto card = parse_card(text_in(json, "a card"));
  if (!card) expected("a card", json);
  value = *card;
}

void read(const Json& json, Die& value, Range) { read(json, value.pips, {1, die_faces}); }
void read(const Json& json, Cards& value, Range) { value = parse_cards(text_in(json, "cards")); }

std::size_t read_name(const Json& json, std::span<const std::string_view> known) {
  if (!json.is_string()) expected(say(R"(a word in quotes, such as "{}")", known.front()), json);
  const std::string& word = text_in(json, "a word");
  const auto found = std::ranges::find(known, plain_key(word));
  if (found == known.end()) unknown("value", word, known);
  return found - known.begin();
}

}  // namespace vedette::codec
