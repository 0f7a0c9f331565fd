#include "gui/panels/game/command_bar.hpp"

#include "engine/console/typed.hpp"
#include "gui/platform/imgui_versions.hpp"

namespace vedette::gui {
namespace {

float width_for_example() { return px(430); }

}  // namespace

std::string CommandBar::recalled(int direction) {
  recall_ = static_cast<std::size_t>(std::clamp(static_cast<int>(recall_) + direction, 0, count_of(earlier_)));
  return recall_ < earlier_.size() ? earlier_[recall_] : "";
}

std::string CommandBar::completed(const std::string& letters) const {
  const std::vector<std::string_view> found = completions(*state_, letters);
  if (found.empty()) return letters;
  std::string_view common = found.front();
  for (const std::string_view other : found)
    common = common.substr(0, std::ranges::mismatch(common, other).in1 - common.begin());
  std::string line(common);
  if (found.size() == 1) line += ' ';
  return line;
}

std::string CommandBar::line_after_key(const ImGuiInputTextCallbackData& data) {
  if (data.EventFlag == ImGuiInputTextFlags_CallbackCompletion) return completed(data.Buf);
  return recalled(data.EventKey == ImGuiKey_UpArrow ? -1 : 1);
}

int CommandBar::on_key(ImGuiInputTextCallbackData* data) {
  auto& bar = *static_cast<CommandBar*>(data->UserData);
  const std::string text = bar.line_after_key(*data);
  data->DeleteChars(0, data->BufTextLen);
  data->InsertChars(0, text.c_str());
  return 0;
}

std::string CommandBar::advice(const GameState& state) const {
  if (line_.empty()) return {};
  if (const std::string_view usage = usage_of(state, line_); !usage.empty() && line_.find(' ') != std::string::npos)
    return std::string(usage);
  const std::vector<std::string_view> found = completions(state, line_);
  if (found.empty()) return {};
  return say("Tab: {}", joined(std::vector<std::string>(found.begin(), found.end()), " · "));
}

void CommandBar::draw(const PanelContext& context) {
  state_ = &context.state;
  if (std::exchange(context.view.wants_command_bar, false)) imgui_versions::focus_next_field();
  constexpr Per<GameKind, std::string_view> examples{
      names("volley 36 range 9", "fire at 2 range 9", "ride 15", "settle at once")};
  std::string example = "Press / to type";
  if (line_width() >= width_for_example()) example += say(", such as: {}", examples[kind_in_play(context.state)]);
  constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_CallbackCompletion |
                                        ImGuiInputTextFlags_CallbackHistory;
  if (!text_field({"command", 0, limits::text_bytes, flags, on_key, this, example}, line_) || trimmed(line_).empty())
    return;
  context.send(RunLine{line_});
  if (earlier_.empty() || earlier_.back() != line_) earlier_.push_back(line_);
  recall_ = earlier_.size();
  line_.clear();
}

}  // namespace vedette::gui
