#include "gui/panels/game/command_bar.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

class LogPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    const std::string advice = bar_.advice(context.state);
    float advice_height = 0;
    if (!advice.empty()) advice_height = wrapped_height(Face::small, advice, line_width()) + gap();
    {
      const Region region("entries",
                          next_box(line_width(), std::max(height_left() - control_height() - gap() - advice_height - 1,
                                                          small_control_height())),
                          ImGuiWindowFlags_AlwaysVerticalScrollbar);
      draw_entries(context, context.history.log_until(context.step));
    }
    hint(advice);
    bar_.draw(context);
  }

 private:
  // Only new entries are measured, and only those in view are drawn, so a long log costs no more than a short one.
  void measure(const PanelContext& context, std::span<const LogEntry> entries, float width) {
    if (assign_if_changed(measured_for_, std::tuple{context.edition, width, look().scale})) tops_ = {0};
    for (std::size_t i = tops_.size() - 1; i < entries.size(); ++i)
      tops_.push_back(tops_.back() + wrapped_height(Face::body, wording_of(entries[i]), width) + small_gap());
  }

  void draw_entries(const PanelContext& context, std::span<const LogEntry> entries) {
    if (entries.empty())
      return hint("Every die, card and result is logged here. Click a line to see the rule behind it.");
    const std::string_view widest_moment = context.state.raid || context.state.campaign ? "Turn 00" : "00:00";
    const float moment_width = width_of(Face::body, widest_moment) + 2 * gap();
    const float width = line_width() - moment_width;
    measure(context, entries, width);
    const Box all = claim_line(tops_[entries.size()]);
    const bool follow =
        assign_if_changed(followed_, std::tuple{context.revision, all.height, ImGui::GetWindowHeight()});
    if (follow) {
      ImGui::SetScrollY(all.height);
      wake_in(0);
    }

    const float scroll = ImGui::GetScrollY();
    for (auto i = static_cast<std::size_t>(std::ranges::upper_bound(tops_, scroll) - tops_.begin() - 1);
         i < entries.size() && tops_[i] < scroll + ImGui::GetWindowHeight(); ++i) {
      if (tops_[i] < scroll - tight_gap() && tops_[i + 1] - tops_[i] < ImGui::GetWindowHeight() / 2)
        continue;  // half a line would only be clutter
      const LogEntry& entry = entries[i];
      const Scope scope(i);
      const Box row{all.x, all.y + tops_[i], all.width, tops_[i + 1] - tops_[i]};
      if (hotspot(entry.text, row)) context.send(Explain{entry.rule});
      if (ImGui::IsItemHovered()) fill(row, theme().raised, small_radius());
      if (i == 0 || entry.moment != entries[i - 1].moment || tops_[i - 1] < scroll - tight_gap()) {
        write({row.x, row.y + small_gap() / 2, moment_width, line_height(Face::body)}, Face::body, theme().dim,
              printable(entry.moment));
      }
      const Per<Weight, Rgba> inks{{theme().dim, theme().text, theme().gold}};
      write_wrapped({row.x + moment_width, row.y + small_gap() / 2}, width, Face::body, inks[entry.weight],
                    wording_of(entry));
    }
  }

  CommandBar bar_;
  std::vector<float> tops_{0};
  std::tuple<int, float, float> measured_for_, followed_;
};

}  // namespace

std::unique_ptr<Panel> make_log_panel() { return std::make_unique<LogPanel>(); }

}  // namespace vedette::gui
