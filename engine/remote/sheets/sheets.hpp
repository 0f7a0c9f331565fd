// The phone's sheets, each under the name of its file.
#pragma once

#include "engine/remote/sheets/sheet.hpp"

namespace vedette::remote {

// sheets.cpp: by a name such as "roster", "unit red 3" or "why musketry". Empty if the game has no such sheet now.
std::optional<Sheet> sheet_named(const Scene& scene, std::string_view name);

// banner_sheets.cpp
// Undo, and then the banner's choices that a phone can take, the highlighted one first.
Sheet choices_sheet(const Scene& scene, const BannerView& banner);
// Whatever the banner wants entered.
Sheet form_sheet(const Scene& scene, const BannerView& banner);

// calculator_sheet.cpp
Sheet calculator_sheet(const Scene& scene);
// The range, the cover and the rest of a shot or melee.
void add_aim_controls(const Scene& scene, Sheet& sheet);
void add_odds(const OddsView& odds, Sheet& sheet);
// The dice and cards of the last shot or melee.
void add_working(const GameState& state, Sheet& sheet);

// roster_sheets.cpp
Sheet roster_sheet(const Scene& scene);
Sheet unit_sheet(const Scene& scene, UnitRef unit);
// The enemies that the unit being aimed could strike at.
void add_targets(const Scene& scene, Sheet& sheet);

// raid_sheets.cpp
Sheet raid_sheet(const Scene& scene);
Sheet place_sheet(const Scene& scene, Point where);
void add_fight_sheet(const Scene& scene, Sheet& sheet);

// campaign_sheets.cpp
// Between episodes: the cards of the choice in hand, or what the last battle brought.
void add_campaign_choices(const Scene& scene, Sheet& sheet);
Sheet war_sheet(const Scene& scene);
Sheet regiment_sheet(const Scene& scene, UnitRef unit);

// record_sheets.cpp
Sheet log_sheet(const Scene& scene, std::size_t entries);
// Its words alone. The game must have begun.
Sheet story_sheet(const Scene& scene);
Sheet notes_sheet(const Scene& scene);
Sheet why_sheet(const Scene& scene, Rule rule);

// more_sheet.cpp
Sheet more_sheet(const Scene& scene);

}  // namespace vedette::remote
