#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/battle/field/engagement.hpp"
#include "engine/battle/full/troops.hpp"
#include "engine/files/encoding.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/store/library.hpp"
#include "gui/panels/battle/army_editor.hpp"
#include "gui/panels/battle/list_preview.hpp"
#include "gui/panels/battle/shelf_labels.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

bool is_mustering(const PanelContext& context) {
  return context.state.battle && context.state.battle->phase == BattlePhase::muster && !context.frozen;
}

// Puts the army in the battle that is being mustered, or else in a new one.
void field_army(const PanelContext& context, Side side, const Army& army) {
  if (is_mustering(context)) return context.send(SetArmy{side, army});
  StartBattle start;
  start.armies[side] = army;
  context.send(start);
}

void draw_style(const PanelContext& context, const Battle& battle) {
  const BattleRules& rules = context.rules();
  const std::vector<std::string> styles{"Full game", "As the articles"};
  const std::size_t present = battle.full ? 0 : 1;
  if (const auto chosen = segments(styles, present); chosen && chosen != present)
    context.send(SetStyle{.full = chosen == 0U});
  if (!battle.full) return hint("The cards say whether he advances, holds or withdraws, and you decide how.");
  std::vector<std::string> periods;
  std::vector<std::string> titles;
  for (const auto& period : rules.periods) {
    periods.push_back(period.first);
    titles.push_back(period_title(period.first, rules));
  }
  const Row row;
  if (const auto chosen = dropdown(say("Period: {}", excerpt(period_title(battle.full->period, rules), 40)), titles))
    context.send(SetStyle{true, periods[*chosen]});
  if (button({say("Scenario: {}", battle.engagement ? excerpt(scenario_of(battle).name, 40) : "none")}))
    context.send(ShowPanel{"scenarios"});
  if (!battle.engagement) return caption("He makes his own plan and gives his own orders.");
  if (toggle("Positions", battle.positions.has_value()))
    context.send(SetScenario{scenario_of(battle), !battle.positions, battle.engagement->table});
  context.offer("Do without it", SetScenario{});
}

void draw_system(const PanelContext& context) {
  System system = context.state.battle.value().system;
  if (!context.state.battle->positions &&
      choose_segment(system, {"Cards run the battle", "Orders only, with my own rules"}))
    context.send(SetSystem{system});
}

void draw_musketry_method(const PanelContext& context) {
  const bool pooled = context.rules().musketry.method == Method::pooled;
  hint(pooled ? "Pooled musketry stops at six: no volley takes more men, however large the unit."
              : "By groups, a large unit's volley can take more than six men. Pooled musketry stops at six.");
  if (!toggle("Musketry by Grant's groups", !pooled, context.frozen)) return;
  HouseRules rules = context.rules();
  rules.musketry.method = pooled ? Method::groups : Method::pooled;
  context.send(change_of_rules(context.rules(), rules));
}

class ArmiesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (const auto source = std::exchange(context.view.list_to_import, std::nullopt))
      preview_.emplace(*source, context.rules().establishment);
    if (preview_) return decide(context, preview_->draw());
    if (ImGui::IsWindowAppearing() || shelf_.empty()) shelf_ = shelved_armies();
    const bool at_muster = context.state.battle && context.state.battle->phase == BattlePhase::muster;
    // An army that is being edited has the panel to itself, or on a laptop it would be out of sight.
    const bool shows_muster = at_muster && !draft_;
    if (assign_if_changed(editing_, draft_.has_value())) ImGui::SetScrollY(0);
    if (shows_muster && !context.state.campaign) draw_muster(context);
    if (shows_muster) draw_system(context);
    draw_ways_to_begin(context, at_muster && !shows_muster);
    if (draft_) draw_uses(context, *draft_);
    if (shows_muster) draw_musketry_method(context);

    if (!draft_)
      return hint(
          "Start a new army, open one, or paste a list from a blog, a notebook or a spreadsheet. You can also drop a "
          "file on the window.");
    editor_.draw(*draft_, context.rules());
    if (finished_ || !ImGui::IsAnyItemActive()) keep(context, *draft_);
    if (std::exchange(finished_, false)) draft_.reset();
  }

  std::optional<PanelWork> work(const PanelContext& context) override {
    if (!preview_) return std::nullopt;
    const auto [label, decision, objection] = preview_->next_step();
    return PanelWork{.headline = "Check the list",
                     .detail = preview_->summary(),
                     .offers = {{label, 0, objection, [this, &context, next = decision] { decide(context, next); }},
                                {"Discard", 'X', {}, [this] { preview_.reset(); }}},
                     .has_next = true,
                     .wants_width = true,
                     .undo = {"Undo", 0, refuse("To take back a change to a line, choose again beneath it."), {}}};
  }

 private:
  void edit(Army army, bool kept) {
    draft_ = std::move(army);
    kept_.reset();
    if (kept) kept_ = draft_;
    file_.clear();
    editor_.close_unit();
  }

  // Saves the army in the armies folder from its first change, under its name, and never in place of another.
  void keep(const PanelContext& context, const Army& army) {
    if (kept_ == army || check_army(army)) return;
    const bool renamed = !kept_ || kept_->name != army.name;
    kept_ = army;
    context.attempt([this, army, renamed] {
      const Path before = file_;
      if (renamed || file_.empty()) file_ = unused_path(made_folder(armies_folder()), army.name, ".csv");
      write_file(file_, army_csv(army));
      if (!before.empty() && before != file_) remove_file(before);
      shelf_ = shelved_armies();
    });
  }

  // Puts both of a list's armies in a battle. Each is also saved, but only once however often the list is pasted.
  void field_both(const PanelContext& context, const Per<Side, Army>& armies) {
    if (is_mustering(context)) {
      for (const Side side : every<Side>()) context.send(SetArmy{side, armies[side]});
    } else {
      context.send(StartBattle{{{armies[Side::red], armies[Side::black]}}});
    }
    draft_.reset();
    context.attempt([this, armies] {
      for (const Army& army : armies.rows) shelve_once(army);
      shelf_ = shelved_armies();
    });
  }

  void decide(const PanelContext& context, ListPreview::Decision decision) {
    if (decision == ListPreview::Decision::use) edit(preview_->army(Side::red), false);
    if (decision == ListPreview::Decision::field_both)
      field_both(context, {{preview_->army(Side::red), preview_->army(Side::black)}});
    if (decision != ListPreview::Decision::undecided) preview_.reset();
  }

  void draw_muster(const PanelContext& context) {
    const Battle& battle = context.state.battle.value();
    if (!in_episode(context.state)) draw_style(context, battle);
    for (const Side side : every<Side>()) {
      const Scope scope(name_of(side));
      const Force& force = battle.forces[side];
      const Row row;
      write(claim(width_of(Face::strong, printable(Side::black)) + wide_gap(), control_height()), Face::strong,
            theme().of(side), printable(side));
      if (const auto chosen = dropdown(
              say("{}, {}", excerpt(force.army.name, 30), Counted{count_of(force.units), "unit"}), names_on(shelf_))) {
        context.attempt(
            [&intents = context.intents, side, shelved = shelf_[*chosen], battle, rules = context.state.rules] {
              intents.send(SetArmy{side, load_army_for(shelved, battle, *rules).army});
            });
      }
      const SetAutomatic automatic{side, !force.plan};
      if (toggle("Automatic", force.plan.has_value(), context.check(automatic))) context.send(automatic);
      if (Army army = force.army; force.plan && choose("C.O.", army.calibre)) context.send(SetArmy{side, army});
      if (button({"Edit"})) edit(force.army, true);
    }
  }

  void draw_ways_to_begin(const PanelContext& context, bool with_way_back) {
    const Row row;
    if (with_way_back && button({"Back to the muster"})) finished_ = true;
    if (button({"New army"})) edit({.name = "My army"}, false);
    if (const auto chosen = dropdown("Open", names_on(shelf_))) {
      context.attempt([this, shelved = shelf_[*chosen], sizes = context.rules().establishment] {
        edit(load_army(shelved, sizes).army, true);
        file_ = shelved.path;
      });
    }
    if (button({"Paste a list"})) {
      const char* clipboard = ImGui::GetClipboardText();
      context.view.list_to_import = {"Pasted army", clipboard != nullptr ? clipboard : ""};
    }
    if (button({"Import a file"}))
      context.pick_and_open("Import an army list", {".txt", ".csv", ".tsv", ".xlsx", ".md"});
  }

  void draw_uses(const PanelContext& context, const Army& army) {
    const Objection unfit = check_army(army);
    {
      const Row row;
      const std::string_view use = is_mustering(context) ? "Field" : "New battle";
      for (const Side side : every<Side>()) {
        if (button({say("{} as {}", use, side), Tone::lit, unfit})) {
          field_army(context, side, army);
          finished_ = true;
        }
      }
      if (button({"Export as CSV", Tone::plain, unfit}))
        context.save_file("Export the army", say("{}.csv", army.name), [army] { return army_csv(army); });
    }
    if (unfit) return paragraph(unfit->reason, Face::body, theme().gold);
    if (file_.empty()) return hint("Once you change it, it is kept for other battles.");
    hint(say("Kept for other battles as \"{}\".", valid_utf8(file_.stem().string())));
  }

  std::vector<Shelved> shelf_;
  std::optional<Army> draft_, kept_;
  bool editing_ = false;   // as it was last drawn
  bool finished_ = false;  // with the draft, once this frame has drawn it
  Path file_;
  ArmyEditor editor_;
  std::optional<ListPreview> preview_;
};

}  // namespace

std::unique_ptr<Panel> make_armies_panel() { return std::make_unique<ArmiesPanel>(); }

}  // namespace vedette::gui
