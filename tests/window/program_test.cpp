#include "engine/files/picture.hpp"
#include "tests/support/manual.hpp"
#include "tests/window/sitting.hpp"

namespace vedette {

TEST_CASE("the manual's shell commands work as printed") {
  const auto scripts = blocks_in_manual("sh");
  CHECK(scripts.size() >= 3);
  for (const std::string& script : scripts) {
    CAPTURE(script);
    const ScratchFolder folder;
    const std::string set_up =
        say("cd '{}'; vedette() {{ '{}' \"$@\"; }}; exec >/dev/null\n", folder.path().string(), VEDETTE_PROGRAM);
    CHECK(desktop::Process({"sh", "-ec", set_up + script}).wait() == 0);
  }
}

TEST_CASE_FIXTURE(Sitting, "a screenshot is of the size and theme asked for") {
  game(red_to_act);
  const Path picture = home / "shot.png";
  REQUIRE(desktop::Process({VEDETTE_PROGRAM, "screenshot", file().string(), "--size", "1280x720", "--theme", "light",
                            "-o", picture.string()})
              .wait() == 0);
  const Image image = decode_picture(read_file(picture));
  CHECK(image.width == 1280);
  CHECK(image.height == 720);
  CHECK(*image.at(1, 1) == 0xE3);
  CHECK(*image.at(640, 60) == 0xFB);
}

}  // namespace vedette
