// The regiments of either army, and the popup in which one is read, renamed and corrected.
#include <algorithm>
#include <utility>

#include "engine/campaign/words.hpp"
#include "engine/presentation/campaign_view.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/battle/roster_row.hpp"
#include "gui/panels/battle/unit_choice.hpp"
#include "gui/panels/campaign/name_fields.hpp"
#include "gui/panels/panels.hpp"

namespace vedette::gui {
namespace {

float tallest_regiment_row() { return px(58); }
float regiment_meter_width() { return px(110); }
float least_regiment_name() { return px(170); }

void draw_regiment_line(const RegimentRow& row, Box line, float longest_name) {
  const float radius = std::min(badge_radius(), line.height / 2 - hair_gap());
  draw_unit_badge(line.cut_left(3 * badge_radius() + wide_gap()).inset(small_gap(), line.height / 2 - radius),
                  row.unit.side, row.number, true);
  const Box name = line.cut_left(
      std::clamp(longest_name + margin(), least_regiment_name(), std::max(least_regiment_name(), line.width * 0.42F)));
  write(name, fitting_face({Face::strong, Face::small}, row.name, name.width - gap()), theme().text, row.name);
  if (line.width > 3 * regiment_meter_width())
    meter(line.cut_left(regiment_meter_width()).inset(0, (line.height - meter_height()) / 2),
          static_cast<double>(row.present.value) / row.full.value, theme().of(row.unit.side));
  write(line.cut_left(width_of(Face::strong, "000") + wide_gap()), Face::strong, theme().text, say("{}", row.present),
        Align::centre);
  write(line.cut_left(width_of(Face::small, "Now seasoned") + wide_gap()), Face::small, ink_of(row.emphasis),
        row.quality);
  // Honours come first, counted if they cannot be told. What has no room is in the tooltip.
  const auto fits = [&](std::string_view text) { return width_of(Face::small, text) + gap() <= line.width; };
  const std::string honours =
      row.honours.empty() || fits(row.honours) ? row.honours : printable(Counted{row.honour_count, "honour"});
  if (fits(honours)) write(line.cut_right(width_of(Face::small, honours) + 1), Face::small, theme().gold, honours);
  if (fits(row.note)) write(line, Face::small, theme().dim, row.note);
}

class RegimentsPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (asks_for_campaign(context, "In a campaign, regiments carry their losses and honours from battle to battle."))
      return;
    const Campaign& campaign = *context.state.campaign;
    choose_segment(side_, {excerpt(capitalised(army_name(campaign, Side::red)), 28),
                           excerpt(capitalised(army_name(campaign, Side::black)), 28)});
    const std::vector<RegimentRow> rows = regiment_rows(campaign, side_);
    const float height = std::clamp(std::floor(height_left() / real(rows.size())) - gap(), small_control_height(),
                                    tallest_regiment_row());
    float longest_name = 0;
    for (const RegimentRow& row : rows) longest_name = std::max(longest_name, width_of(Face::strong, row.name));
    for (const RegimentRow& row : rows) draw_row(row, claim_line(height), longest_name);
    draw_popup(context, campaign);
  }

 private:
  void draw_row(const RegimentRow& row, Box box, float longest_name) {
    if (!is_visible(box)) return;
    const Scope scope(row.number);
    if (hotspot(row.name, box)) {
      open_ = row.unit;
      opening_ = true;
    }
    surface(box, ImGui::IsItemHovered() ? theme().hover : theme().raised);
    tooltip(trimmed(
        say("{} of {} men{}{}. {}", row.present, row.full, row.note.empty() ? "" : ", ", row.note, row.honours)));
    draw_regiment_line(row, box.inset(gap(), 0), longest_name);
  }

  void draw_popup(const PanelContext& context, const Campaign& campaign) {
    if (std::exchange(opening_, false)) ImGui::OpenPopup("regiment");
    names_.send_finished(context);
    // A number being typed counts once the field is left, even by closing the popup.
    if (correction_ && !ImGui::IsAnyItemActive()) context.send(*std::exchange(correction_, std::nullopt));
    const Popup popup("regiment", wide_popup_width());
    const CampaignArmy& army = campaign.armies[open_.side];
    if (!popup || !army.knows(open_.id)) return;
    paragraph(army.listed(open_.id).name, Face::title, theme().of(open_.side));
    for (const std::string& line : history_in_words(campaign, open_)) hint(line);
    draw_corrections(context, army);
    draw_honours(context, campaign);
    close_button();
  }

  void draw_corrections(const PanelContext& context, const CampaignArmy& army) {
    const CampaignUnit& unit = army.unit(open_.id);
    {
      const Row row;
      names_.draw(context, "Its name", {Nameable::regiment, army.listed(open_.id).name, open_.side, open_.id.number});
      if (Quality quality = army.listed(open_.id).quality; choose("Quality", quality))
        context.send(CorrectRegiment{.unit = open_, .quality = quality});
    }
    const Row row;
    Strength present = correction_ ? correction_->present.value_or(unit.present) : unit.present;
    if (edit_strength(present, 0)) correction_ = {.unit = open_, .present = present};
    Figures missing = correction_ ? correction_->missing.value_or(unit.missing) : unit.missing;
    if (stepper("Missing", missing.value, {0, limits::figures})) correction_ = {.unit = open_, .missing = missing};
  }

  void draw_honours(const PanelContext& context, const Campaign& campaign) {
    const std::vector<Honour>& honours = campaign.armies[open_.side].unit(open_.id).honours;
    for (std::size_t i = 0; i < honours.size(); ++i) {
      const Scope scope(i);
      const Row row;
      context.offer("Remove", StripHonour{open_, Id<Honour>::at(i)}, Tone::quiet);
      caption(capitalised(honour_in_words(campaign, honours[i])));
    }
    const Row row;
    const bool entered =
        text_field({"A new honour", field_width(), limits::name_bytes, ImGuiInputTextFlags_EnterReturnsTrue}, honour_);
    const AwardHonour award{open_, honour_};
    if (button({"Award it", Tone::plain, context.check(award)}) || entered) {
      context.send(award);
      honour_.clear();
    }
  }

  Side side_ = Side::red;
  UnitRef open_;
  bool opening_ = false;
  NameFields names_;
  std::optional<CorrectRegiment> correction_;
  std::string honour_;
};

}  // namespace

std::unique_ptr<Panel> make_regiments_panel() { return std::make_unique<RegimentsPanel>(); }

}  // namespace vedette::gui
