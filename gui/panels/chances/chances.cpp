#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "engine/files/house_rules.hpp"
#include "engine/ground/shapes.hpp"
#include "gui/panels/battle/battle_chances.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/chances_from_here.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/charts.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float outcome_label_width() { return px(120); }
float findings_chart_height() { return px(150); }
float tallest_heat_map() { return px(460); }

enum class Question : std::uint8_t { from_here, scenario };
constexpr auto names_of(Question) { return names("from_here", "the_scenario"); }

template <class Counts>
std::vector<double> shares_of(const Counts& counts, int raids) {
  std::vector<double> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](int count) { return Share{count, raids}.value(); });
  return shares;
}

void draw_share(std::string_view label, Share share, Rgba colour) {
  share_bar(label, share.value(), share.interval(), colour, outcome_label_width());
}

void draw_heat_map(const LabelledTrial& labelled, SquareSet hidden) {
  MapCanvas view(claim_line(std::min(line_width() * 1.5F, tallest_heat_map())));
  paint_paper(view);
  paint_country(view, labelled.trial.start.raid.value().scenario);
  paint_grid(view);
  paint_fog(view, hidden);
  const int most = std::max(1, std::ranges::max(labelled.tally.contacts));
  for (Square square; on_map(square); ++square.number) {
    const int contacts = labelled.tally.contacts[square.index()];
    const Vec centre(centre_of(square));
    view.fill(shapes::box(centre, in_units(square_side), in_units(square_side)),
              map_ink::raiders.faded(0.6 * contacts / most));
    if (contacts == 0) continue;
    view.fill(shapes::rounded_box(centre, 7.6, 4, 1), table_ink::card);
    view.label(centre, 3.2, map_ink::pen, as_percent(Share{contacts, labelled.tally.raids}.value()));
  }
}

void draw_findings(const LabelledTrial& labelled, const Tally* against, SquareSet hidden) {
  const Tally& tally = labelled.tally;
  std::string title = labelled.label;
  if (against != nullptr) {
    const double change = tally.share(Outcome::success).value() - against->share(Outcome::success).value();
    title += say(": success {:+.1f} points", change * 100);
  }
  paragraph(title, Face::strong, theme().gold);
  for (const Outcome outcome : every<Outcome>()) {
    const Rgba colour = outcome == Outcome::success ? theme().good : theme().bar;
    draw_share(capitalised(say("{}", outcome)), tally.share(outcome), colour);
  }
  if (tally.graded() > 0) heading(say("Grades: mean score {:.0f}", tally.mean_score()));
  for (const Grade grade : every<Grade>()) {
    if (tally.graded() > 0) draw_share(capitalised(say("{}", grade)), {tally.grades[grade], tally.raids}, theme().bar);
  }
  heading(say("Turns taken: mean {:.1f}", tally.mean_turns()));
  histogram({shares_of(std::span(tally.turns).subspan(1), tally.raids), 1}, findings_chart_height());
  heading(say("Survivors: mean {:.0f}", tally.mean_survivors()));
  histogram({.shares = shares_of(tally.survivors, tally.raids), .stride = 10, .unit = "%"}, findings_chart_height());
  heading("Success by starting strength");
  for (const auto& [men, share] : tally.success_by_strength) draw_share(say("{} men", men), share, theme().good);
  heading("Raids that meet the enemy in each square");
  draw_heat_map(labelled, hidden);
}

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
    if (job_ && !job_->finished()) {
      wake_in(0.05);
      meter(claim_line(meter_height()), job_->progress(), theme().accent);
      if (button({"Cancel"})) job_.reset();
      return;
    }
    if (job_ && !job_->failure().empty()) paragraph(job_->failure(), Face::body, theme().red);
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
    if (!job_ || !job_->finished() || !job_->failure().empty())
      return hint(
          "Plays this scenario from its start. Change the turn limit or a house rule to see both side by side.");
    const std::vector<LabelledTrial>& trials = job_->trials();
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
    context.send(DeferredAction{[this, scenario, policy, raids, rules = context.rules(), seed = context.new_seed()] {
      std::vector<LabelledTrial> trials{
          {"As it is", {raid_about_to_start(scenario, rules), Next{}, raids, seed, policy}}};
      Scenario changed = scenario;
      if (turns_) changed.turns = turns_;
      const HouseRules tried = rule_.key.empty() ? rules : with_rule(rules, rule_.key, rule_.value);
      if (changed != scenario || tried != rules)
        trials.push_back({"As changed", {raid_about_to_start(changed, tried), Next{}, raids, seed, policy}});
      job_.emplace(std::move(trials));
      return std::string();
    }});
  }

  BattleChances battle_;
  ChancesFromHere from_here_;
  Question question_ = Question::from_here;
  std::optional<Subject> subject_;
  std::optional<SimulationJob> job_;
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
