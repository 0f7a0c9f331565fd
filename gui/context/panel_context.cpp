#include "gui/context/panel_context.hpp"

#include "engine/files/house_rules.hpp"
#include "engine/game/reference.hpp"
#include "engine/store/library.hpp"

namespace vedette::gui {

void Intents::send(Intent intent) { queue_.push_back(std::move(intent)); }
std::vector<Intent> Intents::take() { return std::exchange(queue_, {}); }

const Texture* PhotoCache::texture(const History& history, std::optional<PictureId> id) {
  const std::string* jpeg = history.picture(id);
  if (jpeg == nullptr) return nullptr;
  const auto [known, added] = textures_.try_emplace(id.value());
  try {
    if (added) known->second = std::make_unique<Texture>(decode_picture(*jpeg));
  } catch (const BadInput&) {  // the game is shown without it
  }
  return known->second.get();
}

Objection PanelContext::check(const Command& command) const { return frozen ? frozen : vedette::check(state, command); }
void PanelContext::send(Intent intent) const { intents.send(std::move(intent)); }

void PanelContext::take(const Offer& offer) const {
  if (!offer.objection) return offer.take();
  send(DeferredAction{[reason = offer.objection->reason]() -> std::string { throw BadInput(reason); }});
}

void PanelContext::offer(std::string_view label, const Command& command, Tone tone) const {
  if (button({label, tone, check(command)})) send(command);
}

float PanelContext::progress(bool changed, double seconds) const {
  if (!changed || age >= seconds) return 1;
  wake_in(0);
  return real(age / seconds);
}

void PanelContext::look_at(Step target) const {
  view.replay.looking = std::clamp(target, timeline.first, timeline.last);
  view.replay.playing = false;
}

void PanelContext::save_file(std::string title, const std::string& name, std::function<std::string()> make) const {
  send(PickFile{std::move(title),
                {Path(name).extension().string()},
                file_safe(name),
                [&queue = intents, game = file, make = std::move(make)](const Path& path) {
                  queue.send(DeferredAction{[=] {
                    subcommands::write_output(path, make(), game);
                    return say("Wrote {}.", path.string());
                  }});
                }});
}

bool asks_for_battle(const PanelContext& context, std::string_view purpose) {
  if (context.state.battle) return false;
  paragraph(purpose, Face::body, theme().dim);
  if (button({"Start a battle"})) context.send(StartGame{example_battle(context.rules())});
  return true;
}

bool asks_for_raid(const PanelContext& context, std::string_view purpose) {
  if (context.state.raid) return false;
  paragraph(purpose, Face::body, theme().dim);
  const Row row;
  if (button({"Start a raid"})) context.send(StartGame{NewRaid{}});
  if (button({"Choose a map"})) context.send(ShowPanel{"editor"});
  return true;
}

void why_button(const PanelContext& context, Rule rule, Box box) {
  if (button_at(box, {.label = "Why?", .tone = Tone::quiet, .face = Face::small})) context.send(Explain{rule});
}

void draw_rule(Rule rule, const HouseRules& rules) {
  heading(heading_of(rule));
  const Per<Origin, Rgba> inks{{theme().good, theme().black, theme().gold, theme().red}};
  const float margin = width_of(Face::small, printable(Origin::house)) + gap();
  for (const Clause& clause : explain(rule, rules, standard_rules())) {
    Box box = claim_line(wrapped_height(Face::body, clause.text, line_width() - margin));
    note_landmark(say("{}: {}", clause.origin, clause.text), box);
    write({box.x, box.y, margin, line_height(Face::body)}, Face::small, inks[clause.origin], printable(clause.origin));
    box.cut_left(margin);
    write_wrapped(low_of(box), box.width, Face::body, theme().text, clause.text);
  }
}

}  // namespace vedette::gui
