#pragma once

#include "gui/context/panel_context.hpp"
#include "gui/platform/input.hpp"

// What the banner says and offers: the game's prompt, or the entry that the player is part-way through.
namespace vedette::gui {

struct Brief {
  std::string headline, detail, aside;
  std::optional<Side> side;
  std::optional<Rule> rule;
  std::vector<Offer> offers;
  void (*draw_controls)(const PanelContext&) = nullptr;  // a row beneath, such as the faces of a die
  bool (*take_key)(const PanelContext&,
                   Keystroke) = nullptr;  // asked before the usual keys; returns whether it took it
  std::vector<PromptItem> items;          // shown in place of the detail
  std::string summary;                    // stands for the items when they open beneath the banner
  bool has_next = true;                   // an offer is highlighted, and Space takes it
  bool aside_is_news = false;
};

// It refers to the context, and lasts as long.
Brief brief_for(const PanelContext& context);
Brief brief_for(const PanelWork& work);
// Space, the offers' letters, digits and the keypad. Returns whether the key was one of them.
bool take_play_key(const PanelContext& context, const Brief& brief, Keystroke stroke);

Offer offer_of(const PanelContext& context, std::string label, char key, const Command& command);
// Leaves the form in hand.
Offer cancel_offer(const PanelContext& context);
inline bool is_digit(Keystroke stroke) {
  return stroke.key == Key::character && stroke.letter >= '0' && stroke.letter <= '9';
}
inline bool means_next(Keystroke stroke) {
  return stroke.key == Key::space || stroke.key == Key::enter || stroke.key == Key::page_down;
}
inline bool is_erase(Keystroke stroke) { return stroke.key == Key::backspace || stroke.key == Key::pad_point; }
// Adds a digit to the number being typed, starting afresh if `known` does not know the longer number.
int typed_number(Entry& entry, char digit, const std::function<bool(int)>& known);
std::optional<UnitRef> typed_unit(const PanelContext& context, Side side, char digit);

// story_brief.cpp
Brief past_brief(const PanelContext& context);
// Adds what has just befallen the raiders, and at the outset their briefing.
void add_raid_news(const PanelContext& context, Brief& brief);
// request_brief.cpp
void add_request_entry(const PanelContext& context, Brief& brief);
// form_brief.cpp
Brief form_brief(const PanelContext& context, Form form);

}  // namespace vedette::gui
