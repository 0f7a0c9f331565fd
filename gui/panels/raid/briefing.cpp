#include "gui/panels/raid/briefing.hpp"

#include "engine/presentation/mission_painter.hpp"
#include "engine/raid/mission/mission.hpp"
#include "engine/raid/mission/words.hpp"
#include "gui/widgets/map_canvas.hpp"

namespace vedette::gui {
namespace {

float widest_briefing() { return px(900); }
float name_field_width() { return px(300); }

constexpr Per<MissionOption, std::string_view> option_labels{
    names("Size matters", "The alarm", "Scouting", "Woods and hills", "Detachments", "Spurs and tired horses",
          "Fighting on foot", "A graded result")};

std::string strength_in_words(Men troopers, const RaidRules& rules) {
  return say("Seen on {} in 6, and {} a turn across country.", faces_seen(troopers, Cover::open, Watch::asleep, rules),
             measured(in_units(mission_speeds({troopers}, rules)[Going::cross_country]), rules));
}

std::string preset_in_words(const PresetForce& force, const RaidRules& rules) {
  const std::string strength =
      force.men ? in_companies({force.at, {{force.arm, force.quality, *force.men}}}, rules) : "strength unknown";
  const std::string growth =
      force.grows ? say(", gaining {} every {}", *force.grows, Counted{rules.mission.alarm.growth_turns, "turn"}) : "";
  return say("{} in square {}: {}{}.", capitalised(say("{}", force.role)), square_of(force.at), strength, growth);
}

}  // namespace

MapShapes scenario_shapes(const Scenario& scenario, const RaidRules& rules) {
  MapShapes shapes;
  ShapeRecorder canvas(shapes);
  paint_paper(canvas);
  paint_country(canvas, scenario);
  paint_grid(canvas);
  if (scenario.mission) paint_mission_plan(canvas, scenario, rules);
  return shapes;
}

std::string rating_of(const Scenario& scenario, const RaidRules& rules) {
  std::string rating = "As the dice fall";
  if (scenario.mission)
    rating = scenario.mission->difficulty ? capitalised(say("{}", *scenario.mission->difficulty)) : "Unrated";
  return say("{} · {}", rating, Counted{scenario.turns.value_or(rules.turns), "turn"});
}

void draw_mission_options(Per<MissionOption, bool>& options, const Objection& frozen) {
  const Row row;
  for (const MissionOption option : every<MissionOption>()) {
    if (toggle(option_labels[option], options[option], frozen)) options[option] = !options[option];
  }
}

void Briefing::open(const PanelContext& context, const Scenario& scenario, std::optional<TablePhoto> photo) {
  const RaidRules& rules = context.rules().raid;
  if (regiment_ == Regiment{}) regiment_ = context.last_regiment;
  if (!options_) options_ = rules.mission.uses;
  scenario_ = scenario;
  photo_ = std::move(photo);
  if (!scenario.troopers) scenario_->troopers = checked_for_ ? checked_for_->first : rules.mission.strength.usual;
  shapes_ = scenario_shapes(scenario, rules);
  checked_for_.reset();
}

RaidRules Briefing::rules_chosen(const PanelContext& context) const {
  RaidRules rules = context.rules().raid;
  rules.mission.uses = options_.value();
  return rules;
}

void Briefing::draw_orders(const PanelContext& context) const {
  const Scenario& scenario = scenario_.value();
  const RaidRules& rules = context.rules().raid;
  paragraph(scenario.briefing);
  heading("What is known of him");
  for (const PresetForce& force : scenario.mission.value().forces)
    paragraph(preset_in_words(force, rules), Face::body, theme().dim);
  if (scenario.mission->forces.empty()) paragraph("Nothing.", Face::body, theme().dim);
}

void Briefing::draw_choices(const PanelContext& context) {
  const RaidRules rules = rules_chosen(context);
  const StrengthRules& strength = rules.mission.strength;
  Men& troopers = scenario_.value().troopers.value();
  heading("Your command");
  {
    const Row row;
    text_field({"Your regiment", name_field_width()}, regiment_.name);
    text_field({"Its colonel", name_field_width()}, regiment_.colonel);
  }
  {
    const Row row;
    stepper("Troopers", troopers.value, {strength.least.value, strength.most.value}, strength.step.value);
    caption(strength_in_words(troopers, rules));
  }
  hint(
      "More men fight better, but are easier to see and slower across country. The guard is the same whatever you "
      "bring.");
  heading("Options");
  draw_mission_options(options_.value());
}

void Briefing::draw(const PanelContext& context) {
  Box room = next_box(line_width(), height_left() - 1);
  const bool beside = room.width > room.height;
  const float map_across = std::min(room.height * real(map_columns) / real(map_rows), room.width * 0.45F);
  if (beside) room = room.inset(std::max(0.0F, (room.width - map_across - widest_briefing()) / 2), 0);
  {
    MapCanvas canvas(beside ? room.cut_left(map_across) : room.cut_top(room.height * 0.5F));
    paint_shapes(canvas, shapes_);
  }
  beside ? room.cut_left(margin()) : room.cut_top(gap());
  const Region region("briefing", room);
  draw_choices(context);
  heading("The briefing");
  draw_orders(context);
}

PanelWork Briefing::work(const PanelContext& context) {
  const Scenario& scenario = scenario_.value();
  if (assign_if_changed(checked_for_, std::pair{scenario.troopers.value(), options_.value()}))
    objection_ = check_scenario(scenario, rules_chosen(context));
  const auto ride_out = [this, &context] {
    context.send(StartGame{NewRaid{scenario_, {}, regiment_}, photo_, options_});
    close();
  };
  PanelWork work{.headline = scenario.name,
                 .detail = objection_ ? objection_->reason
                                      : say("{} {}.", orders_in_words(scenario.mission.value()),
                                            rating_of(scenario, context.rules().raid)),
                 .offers = {{"Ride out", 0, objection_, ride_out}, {"Choose another", 'X', {}, [this] { close(); }}},
                 .has_next = true};
  work.cancel = work.offers.back().take;
  return work;
}

}  // namespace vedette::gui
