#include "gui/context/panel_context.hpp"

#include "engine/files/house_rules.hpp"
#include "engine/game/reference.hpp"
#include "engine/store/library.hpp"

namespace vedette::gui {
namespace {

void play_or_pause(const PanelContext& context) {
  Replay& replay = context.view.replay;
  if (context.step >= context.timeline.last && !replay.playing) context.look_at(context.timeline.first);
  replay.playing = !replay.playing;
}

// In a campaign, a new battle or raid would be another game.
bool offers_the_campaign(const PanelContext& context) {
  if (context.state.campaign && !context.looking_back() && button({"To the campaign"}))
    context.send(Workspace::campaign);
  return context.state.campaign.has_value();
}

void navigate(const PanelContext& context, Navigation navigation) {
  switch (navigation) {
    case Navigation::show_armies: return context.send(ShowPanel{"armies"});
    case Navigation::show_story: return context.send(ShowPanel{"story", context.state.campaign.has_value()});
    case Navigation::show_calculator: return context.send(ShowPanel{"casualties"});
    case Navigation::play_or_pause: return play_or_pause(context);
    case Navigation::play_on_in_copy: return context.send(PlayFromHere{});
    case Navigation::play_on_with_fresh_dice: return context.send(PlayFromHere{true});
    case Navigation::raid_again: return context.send(RaidAgain{});
    case Navigation::choose_raid: return context.send(ShowPanel{"raids"});
    case Navigation::back_to_now: return context.send(BackToNow{});
  }
}

}  // namespace

void Intents::send(Intent intent) { queue_.push_back(std::move(intent)); }
std::vector<Intent> Intents::take() { return std::exchange(queue_, {}); }

const Texture* PhotoCache::texture(const History& history, std::optional<PictureId> id) {
  const std::string* jpeg = history.picture(id);
  if (jpeg == nullptr) return nullptr;
  const auto [known, added] = textures_.try_emplace(id.value());
  try {
    if (added) known->second = std::make_unique<Texture>(decode_picture(*jpeg));
  } catch (const BadInput&) {  // the game is shown without the photo
  }
  return known->second.get();
}

Objection PanelContext::check(const Command& command) const {
  return ShownGame{.state = state, .frozen = frozen}.check(command);
}

ShownGame PanelContext::shown() const {
  ShownGame game{state, history.log_until(step), step, frozen};
  if (looking_back()) game.playback = Playback{view.replay.playing, step >= timeline.last};
  return game;
}

void PanelContext::send(Intent intent) const { intents.send(std::move(intent)); }

bool PanelContext::give(const Input& input) const {
  const auto form_in_hand = [&] { return std::pair{entry().form, entry().result_only}; };
  const auto form_before = form_in_hand();
  const Response response = view.controller.handle(shown(), input);
  // The player hid the banner's sheet for one form, so another form, or cancelling, shows it again.
  if (form_in_hand() != form_before || std::holds_alternative<input::Cancel>(input)) view.sheet_hidden = false;
  if (const auto& effect = response.effect) {
    if (const auto* command = std::get_if<Command>(&*effect)) send(*command);
    if (const auto* refusal = std::get_if<Refusal>(&*effect)) send(*refusal);
    if (const auto* navigation = std::get_if<Navigation>(&*effect)) navigate(*this, *navigation);
  }
  return response.taken;
}

void PanelContext::take(const Offer& offer) const {
  if (offer.objection) return send(*offer.objection);
  offer.take();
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

void PanelContext::pick_and_open(std::string title, std::vector<std::string> extensions) const {
  const auto open = [&queue = intents](const Path& path) { queue.send(OpenFile{path}); };
  send(PickFile{std::move(title), std::move(extensions), {}, open});
}

void PanelContext::save_file(std::string title, const std::string& name, std::function<std::string()> make) const {
  const std::size_t dot = name.rfind('.');
  send(PickFile{std::move(title),
                {name.substr(dot)},
                file_safe(name.substr(0, dot)) + name.substr(dot),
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
  if (offers_the_campaign(context)) return true;
  if (button({"Start a battle"})) context.send(StartBattle{});
  return true;
}

bool asks_for_raid(const PanelContext& context, std::string_view purpose) {
  if (context.state.raid) return false;
  paragraph(purpose, Face::body, theme().dim);
  if (offers_the_campaign(context)) return true;
  if (button({"Start a raid"})) context.send(ShowPanel{"raids"});
  return true;
}

bool asks_for_campaign(const PanelContext& context, std::string_view purpose) {
  if (context.state.campaign) return false;
  paragraph(purpose, Face::body, theme().dim);
  if (button({"Start a campaign"})) context.send(ShowPanel{"campaigns"});
  return true;
}

void why_button(const PanelContext& context, Rule rule, Box box) {
  if (button_at(box, {.label = "Why?", .tone = Tone::quiet, .face = Face::small})) context.send(Explain{rule});
}

void draw_rule(Rule rule, const HouseRules& rules) {
  heading(heading_of(rule));
  const Per<Origin, Rgba> inks{{theme().good, theme().black, theme().gold, theme().red}};
  const float origin_width = width_of(Face::small, printable(Origin::house)) + gap();
  for (const Clause& clause : explain(rule, rules, standard_rules())) {
    Box box = claim_line(wrapped_height(Face::body, clause.text, line_width() - origin_width));
    note_landmark(say("{}: {}", clause.origin, clause.text), box);
    write({box.x, box.y, origin_width, line_height(Face::body)}, Face::small, inks[clause.origin],
          printable(clause.origin));
    box.cut_left(origin_width);
    write_wrapped(low_of(box), box.width, Face::body, theme().text, clause.text);
  }
}

}  // namespace vedette::gui
