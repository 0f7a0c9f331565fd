// The scenarios or the raids as cards to choose from, each with a thumbnail and its briefing.
#pragma once

#include "engine/presentation/map_shapes.hpp"
#include "gui/context/panel_context.hpp"

namespace vedette::gui {

struct GameCard {
  std::string label;  // a word or two, for the banner
  std::string title = {}, facts = {}, briefing = {};
  GroundSize size = {};
  MapShapes thumbnail = {};
  std::function<void(const PanelContext&)> choose = {};
};

// The card that `make` gives or, if its file cannot be played, one that says why.
GameCard card_or_trouble(const std::string& label, const std::function<GameCard()>& make);
// For a generated scenario, mission or campaign: short enough to remember.
int new_game_number(const PanelContext& context);
inline constexpr Range game_numbers{1, 99'999};

// The first so many have a digit as their key.
inline constexpr std::size_t most_keyed_cards = 9;
void draw_game_cards(const PanelContext& context, std::span<const GameCard> cards, std::size_t keyed);
PanelWork choosing_work(const PanelContext& context, std::string headline, std::span<const GameCard> cards,
                        std::size_t keyed);

// If so, Space begins no other: a press from habit must not leave a game.
bool is_in_play(const GameState& state);

}  // namespace vedette::gui
