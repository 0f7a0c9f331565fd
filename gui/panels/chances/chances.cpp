// The Chances panel, and its trials of a raid's whole scenario.
#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "engine/files/house_rules.hpp"
#include "engine/presentation/map_painter.hpp"
#include "gui/context/invitations.hpp"
#include "gui/panels/chances/battle_chances.hpp"
#include "gui/panels/chances/chances_from_here.hpp"
#include "gui/panels/chances/raid_findings.hpp"
#include "gui/panels/panels.hpp"
#include "gui/platform/assign.hpp"

namespace vedette::gui {
namespace {

enum class Question : std::uint8_t { from_here, scenario };
constexpr auto names_of(Question) { return names("from_here", "the_scenario"); }

// What a simulation of the scenario is about. Its findings hold from turn to turn, until any of this changes.
struct Subject {
  Path file;
  Step set_up_at;  // tells one raid from the next in the same file
  Scenario scenario;
  Shared<HouseRules> rules;

  bool operator==(const Subject&) const = default;
};

std::optional<Subject> subject_of(const PanelContext& context) {
  if (!context.state.raid) return std::nullopt;
  const auto log = context.history.log_until(context.step);
  const auto set_up = std::ranges::find(log.rbegin(), log.rend(), Rule::raid_setup, &LogEntry::rule);
  const Step set_up_at = set_up == log.rend() ? Step{} : set_up->step;
  return Subject{context.file, set_up_at, context.state.raid->scenario, context.state.rules};
}

class ChancesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (assign_if_changed(revision_, context.revision)) forget_what_is_stale(context);
    if (kind_in_play(context.state) == GameKind::battle) return battle_.draw(context);
    if (asks_for_raid(context,
                      "Vedette can play a raid thousands of times, to show your chances or to test a scenario."))
      return;
    {
      const Row row;
      if (choose_segment(question_)) job_.reset();
      if (context.state.raid->mission && choose("Played by", policy_)) job_.reset();
    }
    if (question_ == Question::from_here) return from_here_.draw(context, policy_for(*context.state.raid));
    if (draw_while_running(job_)) return;
    draw_scenario(context);
  }

 private:
  [[nodiscard]] Policy policy_for(const Raid& raid) const { return raid.mission ? policy_ : Policy::plain; }

  void forget_what_is_stale(const PanelContext& context) {
    std::optional<Subject> subject = subject_of(context);
    if (subject == subject_) return;
    subject_ = std::move(subject);
    job_.reset();
    turns_.reset();
    rule_ = {};
  }

  void draw_scenario(const PanelContext& context) {
    const Raid& raid = context.state.raid.value();
    const int limit = raid.turn_limit(context.rules().raid);
    {
      const Row row;
      const auto tried = std::tuple(turns_, rule_.key, rule_.value);
      int turns = turns_.value_or(limit);
      if (stepper("Try a turn limit", turns, {1, limits::raid_turns})) {
        turns_ = turns;
        if (turns == limit) turns_.reset();
      }
      if (raid_rules_.empty()) {
        for (Setting& setting : settings_of(context.rules())) {
          if (setting.key.starts_with("raid.")) raid_rules_.push_back(std::move(setting.key));
        }
        raid_rules_.insert(raid_rules_.begin(), "No change");
      }
      if (const auto chosen = dropdown(rule_.key.empty() ? "Try a house rule" : rule_.key, raid_rules_)) {
        const std::vector<Setting> settings = settings_of(context.rules());
        rule_ = {};
        if (*chosen > 0) rule_ = *std::ranges::find(settings, raid_rules_[*chosen], &Setting::key);
      }
      if (!rule_.key.empty()) text_field({"Its value", short_field_width()}, rule_.value);
      if (tried != std::tie(turns_, rule_.key, rule_.value)) job_.reset();
      if (policy_for(raid) == Policy::best) {
        stepper("Raids", colonels_raids_, {100, 100'000}, 500);
      } else {
        stepper("Raids", raids_, {1000, 10'000'000}, 10'000);
      }
      if (button({"Play them", Tone::lit, refuse_if(raid.turn <= 0, "The raid is still being set up.")}))
        start_scenario(context, raid.scenario);
    }
    const std::vector<LabelledTrial>* found = job_ ? job_->draw_until_done() : nullptr;
    if (found == nullptr)
      return hint(
          "Plays this scenario from its start. Change the turn limit or a house rule to see both side by side.");
    const std::vector<LabelledTrial>& trials = *found;
    Box room = next_box(line_width(), findings_height_);
    const float width = (room.width - margin() * real(trials.size() - 1)) / real(trials.size());
    findings_height_ = 0;
    for (const LabelledTrial& labelled : trials) {
      const Tally* against = &labelled == trials.data() ? nullptr : &trials.front().tally;
      const Region region(lower_ascii(labelled.label), room.cut_left(width),
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
      room.cut_left(margin());
      draw_findings(labelled, against, unrevealed(raid, context.rules().raid));
      findings_height_ = std::max(findings_height_, ImGui::GetCursorPosY());
    }
    if (findings_height_ != room.height) wake_in(0);
  }

  void start_scenario(const PanelContext& context, const Scenario& scenario) {
    const Policy policy = policy_for(context.state.raid.value());
    const int raids = policy == Policy::best ? colonels_raids_ : raids_;
    context.attempt([this, scenario, policy, raids, rules = context.rules(), seed = context.new_seed()] {
      std::vector<LabelledTrial> trials{
          {"As it is", {raid_about_to_start(scenario, rules), Next{}, raids, seed, policy}}};
      Scenario changed = scenario;
      if (turns_) changed.turns = turns_;
      const HouseRules tried = rule_.key.empty() ? rules : with_rule(rules, rule_.key, rule_.value);
      if (changed != scenario || tried != rules)
        trials.push_back({"As changed", {raid_about_to_start(changed, tried), Next{}, raids, seed, policy}});
      start_trials(job_, std::move(trials));
    });
  }

  BattleChances battle_;
  ChancesFromHere from_here_;
  Question question_ = Question::from_here;
  std::optional<Subject> subject_;
  std::optional<RaidJob> job_;
  std::optional<int> turns_;
  std::vector<std::string> raid_rules_;
  Setting rule_;
  Policy policy_ = Policy::best;
  int raids_ = 20'000, colonels_raids_ = 1000, revision_ = -1;
  float findings_height_ = 100;
};

}  // namespace

std::unique_ptr<Panel> make_chances_panel() { return std::make_unique<ChancesPanel>(); }

}  // namespace vedette::gui
