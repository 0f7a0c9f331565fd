#include "gui/context/panel_context.hpp"

#include "engine/store/library.hpp"

namespace vedette::gui {
namespace {

void play_or_pause(const PanelContext& context) {
  Replay& replay = context.view.replay;
  if (context.step >= context.timeline.last && !replay.playing) context.look_at(context.timeline.first);
  replay.playing = !replay.playing;
}

void navigate(const PanelContext& context, Navigation navigation) {
  switch (navigation) {
    case Navigation::show_armies: return context.send(ShowPanel{.name = "armies", .enters = true});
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

std::optional<TablePhoto> photo_in_game(const History& history, const std::optional<Backdrop>& backdrop) {
  const std::string* jpeg = backdrop ? history.picture(backdrop->picture) : nullptr;
  if (jpeg == nullptr) return std::nullopt;
  return TablePhoto{*jpeg, *backdrop};
}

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

void PanelContext::attempt(std::function<void()> action) const {
  send(DeferredAction{[action = std::move(action)] {
    action();
    return std::string();
  }});
}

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

}  // namespace vedette::gui
