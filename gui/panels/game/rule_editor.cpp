#include "gui/panels/game/rule_editor.hpp"

#include <algorithm>

#include "engine/files/house_rules.hpp"
#include "engine/raid/squares.hpp"

namespace vedette::gui {
namespace {

float rule_label_width() { return px(200); }

std::string label_for(std::string_view name) {
  constexpr std::string_view percent = "_percent";
  if (!name.ends_with(percent)) return capitalised(spaced(name));
  return capitalised(spaced(name.substr(0, name.size() - percent.size()))) + ", %";
}

// One control, or one row of them, for each kind of value.

void edit(std::string_view label, bool& value, Range) { toggle_value(label, value); }
void edit(std::string_view label, int& value, Range range) { stepper(label, value, range); }
void edit(std::string_view label, Distance& value, Range range) { stepper(label, value, range); }
void edit(std::string_view label, std::string& value, Range) { text_field({label, 0, limits::text_bytes}, value); }

template <class Unit>
void edit(std::string_view label, Quantity<Unit>& value, Range range) {
  stepper(label, value.value, range);
}

void edit(std::string_view label, Square& value, Range) { stepper(label, value.number, {1, map_squares}); }

template <NamedEnum E>
void edit(std::string_view label, E& value, Range) {
  choose(label, value);
}

template <NamedEnum E>
void edit(std::string_view, std::vector<E>& values, Range) {
  for (const E value : every<E>()) {
    if (toggle(label_for(name_of(value)), std::ranges::count(values, value) > 0) && std::erase(values, value) == 0)
      values.push_back(value);
  }
}

void edit(std::string_view label, std::vector<std::string>& words, Range) {
  std::string text = joined(words, ", ");
  if (!text_field({label, 0, limits::text_bytes}, text)) return;
  words.clear();
  for (const std::string_view word : split(text, ',')) {
    if (!trimmed(word).empty()) words.emplace_back(trimmed(word));
  }
}

// For a list that may hold only the names of these entries.
template <class Entry>
void tick_among(const Named<Entry>& entries, std::vector<std::string>& ticked) {
  for (const auto& entry : entries) {
    if (toggle(label_for(entry.first), std::ranges::count(ticked, entry.first) > 0) &&
        std::erase(ticked, entry.first) == 0)
      ticked.push_back(entry.first);
  }
}

template <class Value>
void edit(std::string_view, std::array<Value, die_faces>& faces, Range range) {
  for (int face = 0; face < die_faces; ++face) edit(say("On a {}", face + 1), faces[face], range);
}

void edit(std::string_view, std::array<Percent, places_on_road>& places, Range range) {
  for (int place = 0; place < places_on_road; ++place)
    edit(place == 0 ? "At home" : say("{} from home", place), places[place], range);
}

template <NamedEnum E, class Value>
void edit(std::string_view, Per<E, Value>& table, Range range) {
  for (const E key : every<E>()) edit(label_for(name_of(key)), table[key], range);
}

template <class T>
concept HasFields = requires { T::fields([](auto&&...) {}); };
// A table whose rows are themselves records or tables, and so each need a label of their own.
template <class T>
concept HasDeepRows = HasFields<typename decltype(T::rows)::value_type> || requires(T table) { table.rows[0].rows; };

// Walks the rules beside the standard ones, and draws those that the search finds.
class RuleWalk {
 public:
  RuleWalk(const HouseRules& rules, std::string filter, std::map<std::string, std::string>& comments)
      : rules_(rules), filter_(std::move(filter)), comments_(comments) {}

  [[nodiscard]] bool found_any() const { return !last_title_.empty(); }

  template <class T>
  void walk(const std::string& key, T& value, const T& standard, Range range) {
    if constexpr (HasFields<T>) {
      T::fields([&](const char* name, auto member, Range within = {}) {
        walk(say("{}.{}", key, name), value.*member, standard.*member, within);
      });
    } else if constexpr (HasDeepRows<T>) {
      walk_rows(key, value, standard, range);
    } else if constexpr (requires { typename T::mapped_type; }) {
      for (auto& [name, entry] : value) {
        players_own_ = !standard.contains(name);
        walk(say("{}.{}", key, name), entry, players_own_ ? entry : standard.at(name), range);
      }
      players_own_ = false;
    } else if constexpr (requires { value.has_value(); }) {
      // What a class, period or event leaves out is as its type has it, and is added in a file.
      if (value) walk(key, *value, standard ? *standard : *value, range);
    } else {
      draw_rule_control(key, value, standard, range);
    }
  }

 private:
  template <NamedEnum E, class Value>
  void walk_rows(const std::string& key, Per<E, Value>& table, const Per<E, Value>& standard, Range range) {
    for (const E row : every<E>()) walk(say("{}.{}", key, name_of(row)), table[row], standard[row], range);
  }

  template <class T>
  void draw_rule_control(const std::string& key, T& value, const T& standard, Range range) {
    if (!introduce(key)) return;
    const Scope scope(key);
    const std::string label = label_for(key.substr(key.rfind('.') + 1));
    const Row row;
    if constexpr (std::ranges::range<T> || requires { value.rows; })
      write(claim(std::max(rule_label_width(), width_of(Face::strong, label) + gap()), control_height()), Face::strong,
            theme().text, label);
    edit_named(key, label, value, range);
    if (value != standard && button({.label = "Changed: put back", .tone = Tone::quiet, .face = Face::small}))
      value = standard;
  }

  template <class T>
  void edit_named(const std::string& key, std::string_view label, T& value, Range range) {
    if constexpr (std::is_same_v<T, std::vector<std::string>>) {
      if (key.ends_with(".periods")) return tick_among(rules_.periods, value);
      if (key.ends_with(".usual_classes")) return tick_among(rules_.classes, value);
    }
    edit(label, value, range);
  }

  // Draws the rule's heading and comment, unless the rule before shares them. Returns whether the search finds it.
  bool introduce(const std::string& key) {
    auto [comment, is_new] = comments_.try_emplace(key);
    if (is_new && !players_own_) {
      comment->second = spaced(comment_on(key));
      std::erase(comment->second, '"');
    }
    std::string title = label_for(key.substr(0, key.rfind('.')));
    for (std::size_t dot = title.find('.'); dot != std::string::npos; dot = title.find('.'))
      title.replace(dot, 1, ": ");
    if (!filter_.empty() && lower_ascii(say("{} {}", spaced(key), comment->second)).find(filter_) == std::string::npos)
      return false;
    if (assign_if_changed(last_title_, title)) heading(title);
    if (assign_if_changed(last_comment_, comment->second) && !last_comment_.empty()) hint(last_comment_);
    return true;
  }

  const HouseRules& rules_;
  std::string filter_, last_title_, last_comment_;
  bool players_own_ = false;  // an entry that the standard rules lack, and so have no comment on
  std::map<std::string, std::string>& comments_;
};

std::vector<std::string> section_labels() {
  std::vector<std::string> labels;
  HouseRules::fields([&](const char* name, auto&&...) { labels.push_back(label_for(name)); });
  return labels;
}

}  // namespace

void RuleEditor::draw_finder() {
  const std::vector<std::string> labels = section_labels();
  const Row row;
  if (const auto chosen = dropdown(say("Section: {}", filter_.empty() ? labels[section_] : "all"), labels, section_)) {
    section_ = *chosen;
    filter_.clear();
  }
  text_field({"Find a rule, such as morale", field_width()}, filter_);
}

void RuleEditor::draw_rules(const PanelContext& context) {
  if (drafted_from_ != context.state.rules) draft_ = context.rules();
  drafted_from_ = context.state.rules;
  RuleWalk walk(context.rules(), lower_ascii(trimmed(filter_)), comments_);
  std::size_t section = 0;
  HouseRules::fields([&](const char* name, auto member, Range range = {}) {
    if (section++ == section_ || !filter_.empty()) walk.walk(name, draft_.*member, standard_rules().*member, range);
  });
  if (!walk.found_any()) hint("No rule has those words.");
  if (ImGui::IsAnyItemActive() || draft_ == context.rules()) return;
  context.send(change_of_rules(context.rules(), draft_));
  drafted_from_.reset();  // if it is refused, the controls go back
}

}  // namespace vedette::gui
