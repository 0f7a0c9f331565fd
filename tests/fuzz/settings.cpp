#include "gui/app/settings.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "tests/fuzz/exercise.hpp"

namespace vedette::fuzzing {
namespace {

void remember_settings(std::string_view bytes) {
  const gui::Settings settings = gui::parse_settings(bytes);
  try {
    require(gui::parse_settings(gui::settings_text(settings)) == settings, "saved settings read back equal");
  } catch (const BadInput& error) {
    require(false, error.what());
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::remember_settings);
}
