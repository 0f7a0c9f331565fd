#include "tests/fuzz/exercise.hpp"
#include "tests/support/scratch.hpp"

namespace vedette::fuzzing {
namespace {

History from_file(std::string_view bytes) {
  const ScratchFolder folder;
  try {
    return Session::open(folder.write("game.vedette", bytes), Session::Use::look).history();
  } catch (const RecoveredGame& recovered) {
    try {
      return Session::open(recovered.copy(), Session::Use::look).history();
    } catch (const BadInput& error) {
      require(false, error.what());
      throw;
    }
  } catch (const WriteFailure& failure) {  // SQLite takes some damage for a fault of the disk
    reject("{}", failure.what());
  }
}

// Checksums hide the JSON from a fuzzer of whole files, so it is also given bare: a snapshot, then a change a line.
History from_json(std::string_view text) {
  History history;
  for (const std::string_view line : split(text, '\n')) {
    if (count_of(history.steps) == steps_a_snapshot) break;
    history.steps.push_back(history.steps.empty() ? StepRecord{.snapshot = std::string(line)}
                                                  : StepRecord{.change = std::string(line)});
  }
  if (history.steps.empty()) reject("There are no steps.");
  history.cursor = history.head();
  if (history.cursor.any()) history.log.push_back({.text = "Something happens.", .step = history.cursor});
  return history;
}

void load(std::string_view bytes) {
  // Unlike `play_on`, a session may refuse a step from a doctored state, so long as it does not crash.
  Session session(bytes.starts_with("SQLite") ? from_file(bytes) : from_json(bytes));
  look_at(session.state());
  tell_story(session.history());
  for (int step = 0; step < 4 && !session.apply(Next{}); ++step) look_at(session.state());
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::load);
}
