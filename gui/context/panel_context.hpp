// What a panel is, and all that it is given.
#pragma once

#include <map>
#include <memory>

#include "engine/report/timeline.hpp"
#include "engine/store/library.hpp"
#include "gui/context/intent.hpp"
#include "gui/context/offer.hpp"
#include "gui/context/view_state.hpp"
#include "gui/platform/texture.hpp"
#include "gui/widgets/controls.hpp"

namespace vedette::gui {

// The game's photos, decoded when first shown.
class PhotoCache {
 public:
  // Null if the picture is missing or cannot be decoded.
  const Texture* texture(const History& history, std::optional<PictureId> id);

 private:
  std::map<PictureId, std::unique_ptr<Texture>> textures_;
};

// All that a panel is given: the game to read, and a queue for what it wants done.
struct PanelContext {
  const GameState& state;   // now, or at the moment being looked back on
  const GameState& before;  // a step earlier, if play has just stepped on; otherwise the same
  const History& history;
  const Timeline& timeline;
  Step step;
  int revision;      // changes whenever `state` does
  int edition;       // changes whenever log entries are taken away, rather than added
  double age;        // the seconds for which this step has been shown; infinite with animation off
  Objection frozen;  // why no command can be given
  const Path& file;
  const std::vector<Path>& recent_files;
  ViewState& view;
  PhotoCache& photos;
  Intents& intents;
  std::function<std::uint64_t()> new_seed = fresh_seed;  // gives a simulation its seed
  bool auto_play = false;
  Regiment last_regiment = {};  // of a mission

  [[nodiscard]] const HouseRules& rules() const { return *state.rules; }
  [[nodiscard]] bool looking_back() const { return view.replay.looking.has_value(); }
  [[nodiscard]] Objection check(const Command& command) const;
  // The game as the presentation layer takes it, and what the player is half-way through entering.
  [[nodiscard]] ShownGame shown() const;
  [[nodiscard]] const Entry& entry() const { return view.controller.entry(); }
  [[nodiscard]] const Aim& aim() const { return view.controller.aim(); }
  [[nodiscard]] BannerView banner() const { return view.controller.banner(shown()); }

  void send(Intent intent) const;
  // Work that may fail on a file. If it does, the player is told, and the panel goes on.
  void attempt(std::function<void()> action) const;
  // Hands a key or a click to the controller, and sends on whatever comes of it. Returns whether the input was used.
  bool give(const Input& input) const;
  // Takes the offer, or tells the player why it cannot be taken.
  void take(const Offer& offer) const;
  // A button that gives the command, or is greyed out with the reason that it cannot.
  void offer(std::string_view label, const Command& command, Tone tone = Tone::plain) const;
  // 0 to 1 over the seconds since the step, waking the loop until then. It is 1 at once if nothing has `changed`.
  [[nodiscard]] float progress(bool changed = true, double seconds = 0.35) const;
  void look_at(Step target) const;
  // Asks for a file, and opens it as whatever it turns out to be.
  void pick_and_open(std::string title, std::vector<std::string> extensions) const;
  // Asks where, then writes what `make` gives.
  void save_file(std::string title, const std::string& name, std::function<std::string()> make) const;
};

// A dockable view. It owns nothing but its own view state.
class Panel {
 public:
  Panel() = default;
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;
  virtual ~Panel() = default;

  virtual void draw(const PanelContext& context) = 0;
  // The panel's own work, if any. The result refers to the context and the panel, so it lasts only for the frame.
  virtual std::optional<PanelWork> work(const PanelContext&) { return std::nullopt; }
};

}  // namespace vedette::gui
