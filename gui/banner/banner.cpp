#include "gui/banner/banner.hpp"

#include "gui/widgets/pieces.hpp"

namespace vedette::gui {
namespace {

// Wider than this, the choices stand beside the words; otherwise beneath them.
float wide_banner() { return px(1500); }

struct Choices {
  std::vector<std::string> keys;
  std::vector<Button> buttons;
  const Offer* clicked = nullptr;
};

// At a high zoom the banner is set smaller, to leave the panels some room.
bool is_cramped() { return ImGui::GetIO().DisplaySize.y < px(640); }

Choices choices_of(const Desk& desk, const Brief& brief, float height) {
  Choices choices;
  choices.keys.reserve(brief.offers.size());
  for (std::size_t i = 0; i < brief.offers.size(); ++i) {
    const Offer& offer = brief.offers[i];
    const bool lit = i == desk.view.entry.highlight % brief.offers.size();
    choices.keys.push_back(lit ? "Space" : std::string(offer.key != 0 ? 1 : 0, offer.key));
    Button& spec = choices.buttons.emplace_back(Button{offer.label, lit_if(lit), offer.objection, choices.keys.back(),
                                                       0, height, lit && !is_cramped() ? Face::title : Face::body});
    spec.width = natural_width(spec) + px(is_cramped() ? -14 : lit ? 30 : 0);
  }
  return choices;
}

void draw_words(const Desk& desk, const Brief& brief, Box& room) {
  const bool cramped = is_cramped();
  const Face face =
      cramped ? Face::title : fitting_face({Face::headline, Face::figure, Face::title}, brief.headline, room.width);
  const Face detail = !cramped && wrapped_height(Face::lead, brief.detail, room.width) <= 2.5F * line_height(Face::lead)
                          ? Face::lead
                          : Face::body;
  const float why = brief.rule ? px(70) : 0;
  for (const auto& [text, text_face, colour, width, least] :
       {std::tuple{&brief.headline, face, theme().text, room.width, px(cramped ? 0 : 60)},
        {&brief.detail, detail, theme().text, room.width, px(cramped ? 0 : 30)},
        {&brief.aside, cramped ? Face::small : Face::body, theme().dim, room.width - why, px(24)}}) {
    const float height = wrapped_height(text_face, *text, width);
    const Box line = room.cut_top(std::max(height, least) + px(2));
    write_wrapped({line.x, line.y + (line.height - height) / 2}, width, text_face, colour, *text);
    note_landmark(*text, line);
    if (text == &brief.aside && brief.rule) {
      why_button(desk, *brief.rule,
                 {line.x + std::min(width, text->empty() ? -px(10) : width_of(text_face, *text) + px(4)),
                  line.y - px(4), why, px(34)});
    }
  }
}

void draw_choices(const Brief& brief, Choices& choices) {
  const Row row;
  for (std::size_t i = 0; i < brief.offers.size(); ++i) {
    const Scope scope(i);
    if (button(choices.buttons[i])) choices.clicked = &brief.offers[i];
  }
}

// The highlighted choice at the right, and the others in two rows beside it. Returns the width that they took.
float draw_choices_beside(const Brief& brief, Choices& choices, Box room) {
  if (brief.offers.empty()) return 0;
  const float full = room.width;
  const std::size_t others = brief.offers.size() - 1;
  const std::size_t rows = others > 2 ? 2 : 1;
  const Box band = room.inset(0, (room.height - px(rows == 2 ? 100 : 76)) / 2);
  const auto place = [&](std::size_t i, Box box) {
    const Scope scope(i);
    if (choices.buttons[i].tone == Tone::lit && i > 0) choices.buttons[i].face = Face::body;
    if (button_at(box, choices.buttons[i])) choices.clicked = &brief.offers[i];
  };
  const auto width_for = [&](std::size_t i) {
    return i <= others ? natural_width({choices.buttons[i].label, {}, {}, choices.buttons[i].key}) : 0;
  };
  room = band;
  place(0, room.cut_right(std::clamp(choices.buttons[0].width, px(280), px(520))));
  for (std::size_t column = (others + rows - 1) / rows; column-- > 0;) {
    const std::size_t first = 1 + column * rows;
    room.cut_right(gap());
    Box cell = room.cut_right(std::max({px(120), width_for(first), rows == 2 ? width_for(first + 1) : 0}));
    const float height = (cell.height - gap() * real(rows - 1)) / real(rows);
    place(first, cell.cut_top(height));
    if (rows == 2 && first < others) place(first + 1, cell.cut_bottom(height));
  }
  return full - room.width + px(20);
}

}  // namespace

float draw_pieces(const Desk& desk, std::span<const LogEntry> entries, Box box) {
  const float full = box.width;
  const float die = box.height * 0.55F;
  const float card = box.height * card_aspect;
  std::vector<std::variant<Die, Card>> pieces;
  float wanted = 0;
  for (const LogEntry& entry : entries) {
    pieces.insert(pieces.end(), entry.dice.begin(), entry.dice.end());
    pieces.insert(pieces.end(), entry.cards.begin(), entry.cards.end());
    wanted += real(entry.dice.size()) * (die + gap()) + real(entry.cards.size()) * (card + gap());
  }
  const float shrink = std::min(1.0F, full / std::max(wanted, 1.0F));
  if (shrink < 0.3F) return 0;
  for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
    const Die* rolled = std::get_if<Die>(&*piece);
    const Box slot = box.cut_right((rolled != nullptr ? die : card) * shrink);
    box.cut_right(gap() * shrink);
    if (rolled != nullptr) draw_die(slot.inset(0, (slot.height - slot.width) / 2), *rolled, true, desk.progress());
    if (rolled == nullptr)
      draw_card(slot.inset(0, slot.height * (1 - shrink) / 2), std::get<Card>(*piece), desk.progress());
  }
  return full - box.width;
}

float Banner::draw(const Desk& desk, const Brief& brief, Box room) {
  const Box box = room.cut_top(std::min(height_, room.height * 0.62F));
  surface(box, theme().panel);
  if (desk.looking_back()) outline(box, theme().gold, px(3));
  fill({box.x, box.y, px(10), box.height},
       desk.looking_back() || !brief.side ? theme().accent : theme().of(*brief.side), px(5));

  const Box inner{box.x + px(34), box.y + px(10), box.width - px(54), box.height - px(22)};
  const Region region("banner", inner,
                      height_ <= box.height ? ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse : 0);
  const bool wide = inner.width >= wide_banner();
  Choices choices = choices_of(desk, brief, px(is_cramped() ? 40 : inner.width >= px(900) ? 62 : 48));
  Box words = next_box(line_width(), px(120));
  if (wide) words.width -= draw_choices_beside(brief, choices, words);
  const bool has_own_place =
      !desk.state.raid || desk.state.battle;  // a battle's pieces are in the Deck and the calculator
  if ((desk.looking_back() || !has_own_place) && words.width >= px(700) && !is_cramped()) {
    words.width -= px(12) + draw_pieces(desk, desk.history.log_of(desk.step),
                                        Box(words).cut_right(words.width * 0.3F).inset(0, px(4)));
  }
  const float top = words.y;
  draw_words(desk, brief, words);
  claim_line(words.y - top);
  if (brief.draw_controls != nullptr) brief.draw_controls(desk);
  if (!wide) draw_choices(brief, choices);
  // Only now, since taking it may close the form that the rest of the banner was drawn from.
  if (choices.clicked != nullptr) choices.clicked->take();

  if (std::exchange(height_, ImGui::GetCursorPosY() - gap() + px(22)) != height_) wake_in(0);
  return box.height;
}

}  // namespace vedette::gui
