// The first screen: what shall we play?
#include "engine/files/encoding.hpp"
#include "engine/ground/shapes.hpp"
#include "engine/presentation/field_painter.hpp"
#include "engine/presentation/theatre_painter.hpp"
#include "engine/report/drawings.hpp"
#include "engine/store/library.hpp"
#include "gui/app/app.hpp"
#include "gui/widgets/map_canvas.hpp"
#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

float one_row_width() { return px(1240); }  // for all the tiles
float three_tile_width() { return px(840); }
float two_tile_width() { return px(560); }
float tile_height() { return px(330); }
float tile_picture_height() { return px(190); }
float low_tile_height() { return px(96); }
float least_low_tile_width() { return px(400); }
float height_around_tiles() { return px(240); }  // for the words above the tiles and the buttons beneath

struct Opening {
  std::string_view title, words;
  Intent (*intent)();
  void (*picture)(Box);
};

// A canvas hangs from the top of its box, so a wide ground needs a lower one.
Box centred(Box box, GroundSize size) {
  const float height = box.width * real(in_units(size.length) / in_units(size.width));
  return box.inset(0, std::max(0.0F, box.height - height) / 2);
}

void picture_of_cards(Box box) {
  const float width = box.height * card_aspect;
  const float pitch = std::min(width + gap(), (box.width - width) / 2);
  float x = middle_of(box).x - width / 2 - pitch;
  for (const Card card :
       {Card{Rank::ace, Suit::spades}, Card{Rank::queen, Suit::hearts}, Card{Rank::ten, Suit::clubs}}) {
    const Box place{x, box.y, width, box.height};
    draw_card(place, card);
    outline(place, table_ink::felt, 1, width * 0.08F);
    x += pitch;
  }
}

void picture_of_dice(Box box) {
  const float side = std::min(box.height * 0.62F, box.width / 3 - gap());
  float x = middle_of(box).x - side * 1.5F - gap();
  for (const int pips : {5, 3, 6}) {
    draw_die({x, middle_of(box).y - side / 2, side, side}, Die{pips});
    x += side + gap();
  }
}

void picture_of_map(Box box) {
  static const Map map = generate_map(4, Going::road);
  MapCanvas canvas(box);
  paint_paper(canvas);
  paint_terrain(canvas, map);
}

void picture_of_field(Box box) {
  static const BattleScenario scenario = generated_battle(7);
  MapCanvas canvas(centred(box, scenario.ground->size), scenario.ground->size);
  paint_sheet(canvas, canvas.size());
  paint_terrain(canvas, *scenario.ground, Edges::exact);
  for (const Side side : every<Side>()) {
    for (const double east : {12.0, 24.0, 36.0, 48.0, 60.0})
      canvas.fill(shapes::box({east, side == Side::red ? 39.0 : 9.0}, 9, 2.5), map_ink::of(side));
  }
}

void picture_of_road(Box box) {
  static const MapShapes shapes = [] {
    GameState war{.campaign = Campaign{.number = 3, .rounds = {Round{middle_town}}}};
    return thumbnail_of(war).ground;
  }();
  MapCanvas canvas(centred(box, theatre_size), theatre_size);
  paint_shapes(canvas, shapes);
}

constexpr std::array openings{
    Opening{"Fight a battle", "On your table, against a general with a plan of his own.",
            []() -> Intent { return StartBattle{}; }, picture_of_cards},
    Opening{"Fight on the field", "Vedette holds the positions, with your figures or without.",
            []() -> Intent { return ShowPanel{"scenarios"}; }, picture_of_field},
    Opening{"Lead a raid", "Ride behind the lines, as the article has it or on a mission.",
            []() -> Intent { return ShowPanel{"raids"}; }, picture_of_map},
    Opening{"Wage a campaign", "Raids and battles on one road, with regiments that remember.",
            []() -> Intent { return ShowPanel{"campaigns"}; }, picture_of_road},
    Opening{"Just the calculator", "Musketry, guns and melee, beside any game.", []() -> Intent { return StartGame{}; },
            picture_of_dice},
};

// The three articles' games, whose keys follow the tiles'.
constexpr auto articles = names("The automatic enemy", "The card-driven battle", "The cavalry raid");

Intent start_of_article(std::size_t index) {
  if (index == 2) return StartGame{NewRaid{}};
  return StartBattle{.as_articles = index == 0 ? System::orders_only : System::card_driven};
}

std::string tile_title(std::size_t index) { return say("{} · {}", openings[index].title, index + 1); }

// One size for all the tiles.
Face tile_title_face(float width) {
  for (std::size_t i = 0; i < openings.size(); ++i) {
    if (width_of(Face::title, tile_title(i)) > width) return Face::strong;
  }
  return Face::title;
}

int tile_columns() {
  if (line_width() >= one_row_width()) return count_of(openings);
  if (line_width() >= three_tile_width()) return 3;
  if (line_width() >= two_tile_width()) return 2;
  return 1;
}

// A low one has its picture beside its words.
void draw_tile(const PanelContext& context, std::size_t index, Box tile) {
  const Opening& opening = openings[index];
  const bool low = tile.height < tile_height();
  if (hotspot(opening.title, tile)) context.send(opening.intent());
  surface(tile, ImGui::IsItemHovered() ? theme().raised : theme().panel);
  if (ImGui::IsItemHovered()) outline(tile, theme().accent, medium_line());
  const float border = low ? gap() : padding();
  tile = tile.inset(border, border);
  const Box felt = low ? tile.cut_left(1.5F * tile.height) : tile.cut_top(tile_picture_height());
  fill(felt, table_ink::felt, large_radius());
  opening.picture(felt.inset(border, low ? gap() : margin()));
  low ? tile.cut_left(wide_gap()) : tile.cut_top(wide_gap());
  write(tile.cut_top(low ? small_control_height() : control_height()), low ? Face::strong : tile_title_face(tile.width),
        theme().text, tile_title(index));
  write_wrapped(low_of(tile), tile.width, low ? Face::small : Face::body, theme().dim, opening.words);
}

void draw_articles(const PanelContext& context) {
  const Row row;
  caption("As the articles:");
  for (std::size_t i = 0; i < articles.size(); ++i) {
    if (button({.label = articles[i], .key = say("{}", openings.size() + i + 1)})) context.send(start_of_article(i));
  }
}

void draw_other_ways_in(App& app, const PanelContext& context) {
  const Row row;
  if (!app.game_left.empty() &&
      button({.label = say("Back to {}", within_sentence(excerpt(valid_utf8(app.game_left.stem().string()), 28))),
              .key = "Esc"}))
    context.send(OpenFile{app.game_left});
  if (button({"Open an earlier game"})) context.send(ShowPanel{"games"});
  if (button({"Watch the bridge raid"})) context.send(WatchExample{});
}

}  // namespace

bool take_start_key(const App& app, const PanelContext& context, Keystroke stroke) {
  const auto index = static_cast<std::size_t>(means_next(stroke) ? 0 : stroke.letter - '1');
  if (index < openings.size()) {
    context.send(openings[index].intent());
  } else if (index < openings.size() + articles.size()) {
    context.send(start_of_article(index - openings.size()));
  } else if (stroke.key == Key::escape && !app.game_left.empty() && !app.notice) {
    context.send(OpenFile{app.game_left});
  } else {
    return false;
  }
  return true;
}

void draw_start_screen(App& app, const PanelContext& context, Box room) {
  const Region region("start", room.inset(std::max(0.0F, (room.width - full_layout_width()) / 2), 0));
  const int rows = (count_of(openings) + tile_columns() - 1) / tile_columns();
  const float spare = room.height - (tile_height() + gap()) * real(rows) - height_around_tiles();
  // Every choice is to be in view at once, so a low window has low tiles.
  const bool low = spare < 0;
  if (!low) claim_line(std::max(1.0F, spare / 2 - margin()));
  paragraph("What shall we play?", low || line_width() < two_column_width() ? Face::title : Face::headline);
  if (!low)
    paragraph("Every step is saved as you make it, so you can walk away at any moment.", Face::lead, theme().dim);
  if (!low) claim_line(1);
  {
    const Row row;
    const float width = low ? column_width(least_low_tile_width()) : width_of_columns(tile_columns());
    for (std::size_t i = 0; i < openings.size(); ++i)
      draw_tile(context, i, claim(width, low ? low_tile_height() : tile_height()));
  }
  draw_articles(context);
  draw_other_ways_in(app, context);
}

}  // namespace vedette::gui
