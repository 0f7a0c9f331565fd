#include "gui/panels/chances/chances_from_here.hpp"

#include "gui/widgets/charts.hpp"

namespace vedette::gui {
namespace {

float choice_label_width() { return px(300); }

// The colonel is a hundred times slower than the highlighted choice.
int raids_a_choice(const Raid& raid, Policy policy) {
  if (policy == Policy::best) return 300;
  return raid.mission ? 2000 : 10'000;
}

std::string trial_label(const Choice& choice) {
  if (choice.key == 'Q') return "Fight";
  // A trial forces only its first choice: after a turn homeward, the highlighted choice may turn back.
  if (choice.key == 'H') return "Homeward this turn";
  return choice.label;
}

std::vector<LabelledTrial> choices_from_here(const GameState& state, Policy policy, std::uint64_t seed) {
  const Raid& raid = state.raid.value();
  std::vector<LabelledTrial> trials;
  const auto add = [&](std::string label, const Command& command) {
    if (!check(state, command))
      trials.push_back({std::move(label), {state, command, raids_a_choice(raid, policy), seed, policy}});
  };
  if (policy == Policy::best) add("As advised", Next{});
  for (const Choice& choice : prompt_for(state).choices) {
    const Command* command = std::get_if<Command>(&choice.action);
    if (command != nullptr && std::holds_alternative<RaidCommand>(*command)) add(trial_label(choice), *command);
  }
  return trials;
}

// A success with five men left is not like one with five hundred, so the survivors are given too.
void draw_finding(const LabelledTrial& labelled) {
  const Tally& tally = labelled.tally;
  const Share share = tally.share(Outcome::success);
  share_bar(labelled.label, share.value(), share.interval(), theme().good, choice_label_width());
  const std::string score = tally.graded() > 0 ? say(", and a score of {:.0f}", tally.mean_score()) : "";
  hint(say("On average {:.0f} survivors{}.", tally.mean_survivors(), score));
}

void draw_job(const RaidJob& job) {
  if (const std::vector<LabelledTrial>* trials = job.draw_until_done()) std::ranges::for_each(*trials, draw_finding);
}

}  // namespace

// A route is rated once the pointer has rested on it.
void ChancesFromHere::draw_route(const PanelContext& context, Policy policy) {
  constexpr double seconds_of_rest = 0.15;
  const auto& pointed = context.view.ride_pointed_at;
  if (!pointed || pointed->first != context.revision) return hint("Point at the map to have that route rated.");
  if (assign_if_changed(ride_, pointed->second)) {
    route_.reset();
    pointed_since_ = ImGui::GetTime();
  }
  const Raid& raid = context.state.raid.value();
  if (!route_ && ImGui::GetTime() - pointed_since_ >= seconds_of_rest) {
    const std::string label =
        ride_->home ? "The route home" : say("The route to square {}", square_of(ride_->waypoints.back()));
    start_trials(route_, {{label,
                           {.start = context.state,
                            .first = *ride_,
                            .raids = raids_a_choice(raid, policy),
                            .seed = context.new_seed(),
                            .policy = policy,
                            .rides_it_out = true}}});
  }
  // The room is the same before and after, so that nothing beneath it jumps.
  const Region region("route", claim_line(text_row_height() + line_height(Face::small) + 2 * gap()),
                      ImGuiWindowFlags_NoScrollbar);
  route_ ? draw_job(*route_) : wake_in(seconds_of_rest);
}

void ChancesFromHere::draw(const PanelContext& context, Policy policy) {
  if (assign_if_changed(asked_for_, std::pair{context.revision, policy})) {
    choices_.reset();
    route_.reset();
    ride_.reset();
  }
  if (!context.check(Do{Deed::stand})) draw_route(context, policy);
  const bool choosing = !context.state.battle && !context.state.table.pending && !episode_is_over(context.state);
  if (choices_) {
    if (!draw_while_running(choices_)) draw_job(*choices_);
  } else if (button({"What are my chances?", Tone::lit,
                     refuse_if(!choosing, "Ask when the raiders have a choice to make.")})) {
    start_trials(choices_, choices_from_here(context.state, policy, context.new_seed()));
  }
  hint(
      say("The chance of success after each choice, from {} raids each. It assumes quick results and {} from then on, "
          "and never sees this game's coming dice.",
          raids_a_choice(context.state.raid.value(), policy),
          policy == Policy::best ? "the best advice" : "the highlighted choice"));
}

}  // namespace vedette::gui
