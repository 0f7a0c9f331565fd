#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>

#include "engine/files/house_rules.hpp"
#include "engine/ground/shapes.hpp"
#include "gui/panels/panels.hpp"
#include "gui/panels/raid/simulation_job.hpp"
#include "gui/platform/assign.hpp"
#include "gui/widgets/charts.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

enum class Question : std::uint8_t { from_here, scenario };
constexpr auto names_of(Question) { return names("from_here", "the_scenario"); }

constexpr int raids_a_choice = 10'000;

std::vector<SimulationJob::Arm> choices_from_here(const GameState& state, std::uint64_t seed) {
  std::vector<SimulationJob::Arm> arms;
  for (const Choice& choice : prompt_for(state).choices) {
    const Command* command = std::get_if<Command>(&choice.action);
    if (command != nullptr && std::holds_alternative<RaidCommand>(*command) && !check(state, *command)) {
      // Only this one choice is forced: after a turn homeward, the highlighted choice may turn back.
      arms.push_back({choice.key == 'Q'   ? "Fight"
                      : choice.key == 'H' ? "Homeward this turn"
                                          : choice.label,
                      {state, *command, raids_a_choice, seed}});
    }
  }
  return arms;
}

template <class Counts>
std::vector<double> shares_of(const Counts& counts, int raids) {
  std::vector<double> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](int count) { return Share{count, raids}.value(); });
  return shares;
}

void draw_share(std::string_view label, Share share, Rgba colour, float label_width = 120) {
  share_bar(label, share.value(), share.interval(), colour, px(label_width));
}

void draw_heat_map(const SimulationJob::Arm& arm, SquareSet hidden) {
  MapCanvas view(claim_line(std::min(line_width() * 1.5F, px(460))));
  paint_ground(view, *arm.trial.start.raid.value().scenario.map);
  paint_fog(view, hidden);
  const int most = std::max(1, std::ranges::max(arm.tally.contacts));
  for (Square square; on_map(square); ++square.number) {
    const int contacts = arm.tally.contacts[square.index()];
    const Vec centre(centre_of(square));
    view.fill(shapes::box(centre, in_units(square_side), in_units(square_side)),
              map_ink::raiders.faded(0.6 * contacts / most));
    if (contacts == 0) continue;
    view.fill(shapes::rounded_box(centre, 7.6, 4, 1), table_ink::card);
    view.label(centre, 3.2, map_ink::pen, as_percent(Share{contacts, arm.tally.raids}.value()));
  }
}

void draw_findings(const SimulationJob::Arm& arm, const Tally* against, SquareSet hidden) {
  const Tally& tally = arm.tally;
  const double change =
      against != nullptr ? (tally.share(Outcome::success).value() - against->share(Outcome::success).value()) * 100 : 0;
  paragraph(against != nullptr ? say("{}: success {:+.1f} points", arm.label, change) : arm.label, Face::strong,
            theme().gold);
  for (const Outcome outcome : every<Outcome>())
    draw_share(capitalised(say("{}", outcome)), tally.share(outcome),
               outcome == Outcome::success ? theme().good : theme().bar);
  heading(say("Turns taken: mean {:.1f}", tally.mean_turns()));
  histogram({shares_of(std::span(tally.turns).subspan(1), tally.raids), 1}, px(150));
  heading(say("Survivors: mean {:.0f}", tally.mean_survivors()));
  histogram({.shares = shares_of(tally.survivors, tally.raids), .stride = 10, .unit = "%"}, px(150));
  heading("Success by starting strength");
  for (const auto& [men, share] : tally.success_by_strength) draw_share(say("{} men", men), share, theme().good);
  heading("Raids that meet the enemy in each square");
  draw_heat_map(arm, hidden);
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
  return Subject{context.file, set_up == log.rend() ? Step{} : set_up->step, context.state.raid->scenario,
                 context.state.rules};
}

class ChancesPanel final : public Panel {
 public:
  void draw(const PanelContext& context) override {
    if (assign_if_changed(revision_, context.revision)) forget_what_is_stale(context);
    if (asks_for_raid(context,
                      "Vedette can play a raid thousands of times, to show your chances or to test a scenario."))
      return;
    if (choose_segment(question_)) job_.reset();
    if (job_ && !job_->finished()) {
      wake_in(0.05);
      meter(claim_line(px(12)), job_->progress(), theme().accent);
      if (button({"Cancel"})) job_.reset();
      return;
    }
    if (job_ && !job_->failure().empty()) paragraph(job_->failure(), Face::body, theme().red);
    question_ == Question::from_here ? draw_from_here(context) : draw_scenario(context);
  }

 private:
  void forget_what_is_stale(const PanelContext& context) {
    if (question_ == Question::from_here) job_.reset();
    std::optional<Subject> subject = subject_of(context);
    if (subject == subject_) return;
    subject_ = std::move(subject);
    job_.reset();
    turns_.reset();
    rule_ = {};
  }

  void draw_from_here(const PanelContext& context) {
    if (job_ && job_->failure().empty()) {
      for (const SimulationJob::Arm& arm : job_->arms())
        draw_share(arm.label, arm.tally.share(Outcome::success), theme().good, 240);
    } else {
      const bool choosing = !in_episode(context.state) && !context.state.table.pending && !is_over(context.state);
      if (button({"What are my chances?", Tone::lit,
                  choosing ? Objection{} : refuse("Ask when the raiders have a choice to make.")}))
        job_.emplace(choices_from_here(context.state, context.new_seed()));
    }
    hint(
        say("The chance of success after each choice, from {} raids each. It assumes quick results and the highlighted "
            "choice from then on, and never sees this game's coming dice.",
            raids_a_choice));
  }

  void draw_scenario(const PanelContext& context) {
    const Raid& raid = context.state.raid.value();
    const int limit = raid.turn_limit(context.rules().raid);
    {
      const Row row;
      const auto tried = std::tuple(turns_, rule_.key, rule_.value);
      int turns = turns_.value_or(limit);
      if (stepper("Try a turn limit", turns, {1, limits::raid_turns}))
        turns_ = turns == limit ? std::nullopt : std::optional(turns);
      if (raid_rules_.empty()) {
        for (Setting& setting : settings_of(context.rules())) {
          if (setting.key.starts_with("raid.")) raid_rules_.push_back(std::move(setting.key));
        }
        raid_rules_.insert(raid_rules_.begin(), "No change");
      }
      if (const auto chosen = dropdown(rule_.key.empty() ? "Try a house rule" : rule_.key, raid_rules_)) {
        const std::vector<Setting> settings = settings_of(context.rules());
        rule_ = *chosen == 0 ? Setting{} : *std::ranges::find(settings, raid_rules_[*chosen], &Setting::key);
      }
      if (!rule_.key.empty()) text_field({"Its value", px(220)}, rule_.value);
      if (tried != std::tie(turns_, rule_.key, rule_.value)) job_.reset();
      stepper("Raids", raids_, {1000, 10'000'000}, 10'000);
      if (button({"Play them", Tone::lit, raid.turn > 0 ? Objection{} : refuse("The raid is still being set up.")}))
        start_scenario(context, raid.scenario);
    }
    if (!job_ || !job_->finished() || !job_->failure().empty())
      return hint(
          "Plays this scenario from its start. Change the turn limit or a house rule to see both side by side.");
    const std::vector<SimulationJob::Arm>& arms = job_->arms();
    Box room = next_box(line_width(), findings_height_);
    const float width = (room.width - px(20) * real(arms.size() - 1)) / real(arms.size());
    findings_height_ = 0;
    for (const SimulationJob::Arm& arm : arms) {
      const bool first = &arm == arms.data();
      const Region region(first ? "as it is" : "as changed", room.cut_left(width),
                          ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
      room.cut_left(px(20));
      draw_findings(arm, first ? nullptr : &arms.front().tally, unrevealed(raid, context.rules().raid));
      findings_height_ = std::max(findings_height_, ImGui::GetCursorPosY());
    }
    if (findings_height_ != room.height) wake_in(0);
  }

  void start_scenario(const PanelContext& context, const Scenario& scenario) {
    context.send(DeferredAction{[this, scenario, rules = context.rules(), seed = context.new_seed()] {
      std::vector<SimulationJob::Arm> arms{{"As it is", {raid_about_to_start(scenario, rules), Next{}, raids_, seed}}};
      Scenario changed = scenario;
      changed.turns = turns_ ? turns_ : scenario.turns;
      const HouseRules tried = rule_.key.empty() ? rules : with_rule(rules, rule_.key, rule_.value);
      if (changed != scenario || tried != rules)
        arms.push_back({"As changed", {raid_about_to_start(changed, tried), Next{}, raids_, seed}});
      job_.emplace(std::move(arms));
      return std::string();
    }});
  }

  Question question_ = Question::from_here;
  std::optional<Subject> subject_;
  std::optional<SimulationJob> job_;
  std::optional<int> turns_;
  std::vector<std::string> raid_rules_;
  Setting rule_;
  int raids_ = 20'000, revision_ = -1;
  float findings_height_ = 100;
};

}  // namespace

std::unique_ptr<Panel> make_chances_panel() { return std::make_unique<ChancesPanel>(); }

}  // namespace vedette::gui
