#include "gui/app/app.hpp"
#include "gui/context/rule_text.hpp"

namespace vedette::gui {
namespace {

float dialog_width() { return px(940); }
float long_reply_width() { return px(1200); }
float key_column_width() { return px(340); }

void draw_keys() {
  using Keys = std::initializer_list<std::pair<std::string_view, std::string_view>>;
  const auto section = [](std::string_view title, Keys keys) {
    heading(title, theme().gold);
    const float key_width = std::min(key_column_width(), line_width() * 0.42F);
    for (const auto& [key, does] : keys) {
      Box line = claim_line(std::max(wrapped_height(Face::body, does, line_width() - key_width),
                                     wrapped_height(Face::strong, key, key_width - gap())) -
                            tight_gap());
      write_wrapped(low_of(line.cut_left(key_width)), key_width - gap(), Face::strong, theme().text, key);
      write_wrapped(low_of(line), line.width, Face::body, theme().dim, does);
    }
  };
  section("Playing", {{"Space, Enter, Page Down, Right", "The highlighted choice"},
                      {"A choice's letter", "That choice, as shown on its button"},
                      {"Up, Down", "Move the highlight"},
                      {"Digits", "A unit, a target, a square to ride to, or real dice"},
                      {"Page Up, Ctrl Z", "Undo; so does Left, while you play with Right"},
                      {"Ctrl Y, Ctrl Shift Z", "Redo"},
                      {"Esc", "Cancel, close, or come back to now"},
                      {"/", "Type a command: Tab completes, and Up recalls"},
                      {"Left, Right, Home, End", "Step through the replay"}});
  section("On the field",
          {{"M, then the arrows", "Move the unit's ghost; Q and E turn it, and Shift makes less of either"},
           {"T · C · H · N", "Its next target · a charge · hold fire · another formation"},
           {"A", "His orders play by themselves, or wait for you"}});
  section("In a raid", {{"O", "Rides go round markers and forces, or straight on"},
                        {"C · P · T · M · I", "In a mission: scout · spur · detach · dismount · advice"}});
  section("The keypad alone", {{"Enter · /", "The highlighted choice · move the highlight"},
                               {"*", "Fire or charge; then the target's number, + for range, . for cover, Enter"},
                               {"− · +", "Cancel or undo · redo"},
                               {"For real cards", "1 to 9 and 0; * for picture cards; + for the suit; . erases"}});
  section("Any menu or panel", {{"Tab, the arrows", "Move a ring from control to control; Esc puts it away"},
                                {"Enter or Space", "Press what it is on. On a map the arrows point, and Enter clicks"},
                                {"F6 · F10", "The next panel · the top bar"},
                                {"Shift and an arrow · Shift F10", "Drag · right-click"}});
  section("The window", {{"Ctrl +, Ctrl −, Ctrl 0", "Zoom"},
                         {"Ctrl 1 to 4", "The Battle, Raid, Replay and Campaign workspaces"},
                         {"Z", "Maximise the panel under the pointer; again to restore"},
                         {"Ctrl Tab", "Maximise each panel in turn"},
                         {"V or F5 · F11", "Table view · full screen"},
                         {"Ctrl N, O, P, Q", "A new game · open a file · the phone · quit"}});
}

std::string_view dialog_title(const Dialog& dialog) {
  if (std::holds_alternative<KeyList>(dialog)) return "Keys";
  if (std::holds_alternative<Rule>(dialog)) return "The rule";
  if (std::holds_alternative<PhoneCode>(dialog)) return "Your phone";
  return "Vedette";
}

}  // namespace

void draw_dialog(App& app, const PanelContext& context) {
  Dialog& dialog = app.dialog;
  const bool wanted = !std::holds_alternative<std::monostate>(dialog);
  if (wanted && !ImGui::IsPopupOpen("dialog")) ImGui::OpenPopup("dialog");
  const float width = std::holds_alternative<LongReply>(dialog) ? long_reply_width() : dialog_width();
  const Popup popup("dialog", width, Popup::Kind::dialog);
  if (!popup) return;
  bool open = wanted;
  if (auto* picker = std::get_if<FilePicker>(&dialog)) {
    open = picker->draw();
    app.picker_folder = picker->folder();
  } else if (wanted) {
    const Button close{.label = "Close", .key = "Esc"};
    open = !button_at(next_box(line_width(), control_height()).cut_right(natural_width(close)), close);
    write(claim(line_width() - natural_width(close) - gap(), control_height()), Face::title, theme().text,
          dialog_title(dialog));
    if (std::holds_alternative<KeyList>(dialog)) draw_keys();
    if (const auto* rule = std::get_if<Rule>(&dialog)) draw_rule(*rule, context.rules());
    if (const auto* reply = std::get_if<LongReply>(&dialog)) paragraph(reply->text);
    if (auto* code = std::get_if<PhoneCode>(&dialog)) open = draw_phone_code(app, *code, context) && open;
  }
  if (open) return;
  dialog = {};
  ImGui::CloseCurrentPopup();
}

float draw_notice(App& app, Box room) {
  if (!app.notice) return 0;
  const Notice notice = *app.notice;
  float buttons = tall_control_height() + 2 * small_gap();
  if (notice.remedy) buttons += natural_width({notice.remedy->first}) + gap();
  const float width = room.width - buttons - 2 * margin();
  const float text = std::min(wrapped_height(Face::body, notice.text, width), room.height / 3);
  Box box = room.cut_bottom(std::max(text + margin(), control_height() + 2 * small_gap()));
  const float height = box.height + pane_gap();
  surface(box, theme().raised);
  outline(box, notice.trouble ? theme().red : theme().gold, medium_line());
  const Region region("notice", box, ImGuiWindowFlags_NoScrollbar);
  note_landmark(notice.text, box);
  write_wrapped({box.x + margin(), box.y + (box.height - text) / 2}, width, Face::body, theme().text, notice.text);
  box = box.inset(small_gap(), (box.height - control_height()) / 2);
  if (button_at(box.cut_right(tall_control_height()), {"×", Tone::quiet})) app.notice.reset();
  if (notice.remedy &&
      button_at(box.cut_right(natural_width({notice.remedy->first})), {notice.remedy->first, Tone::lit}))
    app.intents.send(notice.remedy->second);
  return height;
}

}  // namespace vedette::gui
