// The banner as plain data: what happens now, the choices, and the form that the player is filling in.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/game/prompt.hpp"
#include "engine/presentation/keystroke.hpp"

namespace vedette {

struct ChoiceView {
  std::string label;
  std::string key;                     // the capital letter that takes it, if any
  std::optional<std::string> refusal;  // why it cannot be taken
  bool highlighted = false;

  bool operator==(const ChoiceView&) const = default;
  static void fields(auto&& field) {
    field("label", &ChoiceView::label);
    field("key", &ChoiceView::key);
    field("refusal", &ChoiceView::refusal);
    field("highlighted", &ChoiceView::highlighted);
  }
};

ChoiceView choice_view(std::string label, char key, const Objection& objection);

// Real dice or cards, entered one at a time.
struct AnswerForm {
  int count = 1;
  bool wants_cards = false;
  bool has_jokers = false;
  Dice dice;  // these two are what has been entered so far
  Cards cards;

  bool operator==(const AnswerForm&) const = default;
  static void fields(auto&& field) {
    field("count", &AnswerForm::count);
    field("wants_cards", &AnswerForm::wants_cards);
    field("has_jokers", &AnswerForm::has_jokers);
    field("dice", &AnswerForm::dice);
    field("cards", &AnswerForm::cards);
  }
};

// A commander or a unit that can be ticked.
template <class Id>
struct TickBox {
  Id id;
  std::string label;
  bool ticked = false;

  bool operator==(const TickBox&) const = default;
  static void fields(auto&& field) {
    field("id", &TickBox::id);
    field("label", &TickBox::label);
    field("ticked", &TickBox::ticked);
  }
};

// The units that are to act on one card, and the one commander who leads them.
struct GroupForm {
  std::vector<TickBox<CommanderId>> commanders;
  std::vector<TickBox<UnitId>> units;

  bool operator==(const GroupForm&) const = default;
  static void fields(auto&& field) {
    field("commanders", &GroupForm::commanders);
    field("units", &GroupForm::units);
  }
};

// A number of men or figures, from none to `most`.
struct AmountField {
  std::string label;
  int value = 0;
  int most = 0;
  int step = 1;

  bool operator==(const AmountField&) const = default;
  static void fields(auto&& field) {
    field("label", &AmountField::label);
    field("value", &AmountField::value);
    field("most", &AmountField::most);
    field("step", &AmountField::step);
  }
};

// Something that can be switched on, which changes what the choices will do: a target, or cover.
struct OptionView {
  std::string label;
  std::string key;
  bool on = false;

  bool operator==(const OptionView&) const = default;
  static void fields(auto&& field) {
    field("label", &OptionView::label);
    field("key", &OptionView::key);
    field("on", &OptionView::on);
  }
};

struct BannerView {
  std::string headline, detail, aside;
  std::string hint;            // how to answer with a mouse or keys
  bool aside_is_news = false;  // it tells of an undo or a redo
  std::optional<Side> side;
  std::optional<Rule> rule;
  std::vector<PromptItem> items;  // the detail as a list, if it is one
  std::string summary;            // the items in one line
  std::vector<ChoiceView> choices;
  // There is at most one of these three forms.
  std::optional<AnswerForm> answer;
  std::optional<GroupForm> group;
  std::vector<AmountField> amounts;
  // Only the full game has these.
  std::vector<OptionView> options = {};
  std::vector<PromptItem> news = {};  // what has just happened
  std::string warning = {};

  [[nodiscard]] bool has_form() const { return answer || group || !amounts.empty() || !options.empty(); }
  [[nodiscard]] std::string aside_and_hint() const;
  [[nodiscard]] std::optional<std::size_t> highlighted() const;
  // Counts round, so that any number picks one of the choices.
  void highlight(std::size_t index);

  bool operator==(const BannerView&) const = default;
  static void fields(auto&& field) {
    field("headline", &BannerView::headline);
    field("detail", &BannerView::detail);
    field("aside", &BannerView::aside);
    field("hint", &BannerView::hint);
    field("aside_is_news", &BannerView::aside_is_news);
    field("side", &BannerView::side);
    field("rule", &BannerView::rule);
    field("items", &BannerView::items);
    field("summary", &BannerView::summary);
    field("choices", &BannerView::choices);
    field("answer", &BannerView::answer);
    field("group", &BannerView::group);
    field("amounts", &BannerView::amounts);
    field("options", &BannerView::options);
    field("news", &BannerView::news);
    field("warning", &BannerView::warning);
  }
};

// The choice that a key takes: its letter's, or for Space and the like the highlighted one.
std::optional<std::size_t> choice_for_key(const BannerView& banner, Keystroke stroke);
// Where the highlight goes, if the key is one that moves it.
std::optional<std::size_t> highlight_after_key(const BannerView& banner, Keystroke stroke);

}  // namespace vedette
