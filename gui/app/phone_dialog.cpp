// The phone's code and address, and what to do if no phone comes.
#include <cmath>

#include "gui/app/app.hpp"

namespace vedette::gui {
namespace {

constexpr double seconds_before_advice = 20;
constexpr double seconds_between_looks = 0.5;

float code_side() { return px(328); }
float least_width_beside_code() { return px(360); }

// Black on white and in whole pixels, whatever the theme and the zoom, or a camera may not read it.
void draw_code(const remote::QrCode& code, Box room) {
  const float square = std::floor(room.width / real(code.size()));
  const float side = square * real(code.size());
  const Box box{std::floor(room.x), std::floor(room.y), side, side};
  note_landmark("code", box);
  fill(box, rgb(0xFFFFFF), 0);
  for (std::size_t y = 0; y < code.size(); ++y) {
    for (std::size_t x = 0; x < code.size(); ++x) {
      if (code[y][x]) fill({box.x + square * real(x), box.y + square * real(y), square, square}, rgb(0x000000), 0);
    }
  }
}

// The key is drawn without a landmark, since landmarks are written to a file.
void draw_code_and_address(const Phone& phone) {
  const std::string url = phone.server.url();
  const std::string address = url.substr(0, url.find('#')) + '\n' + url.substr(url.find('#'));
  const std::string_view advice = "Scan the code with the phone's camera, or open this address in its browser:";
  const float side = std::min({code_side(), line_width(), ImGui::GetIO().DisplaySize.y / 2});
  const bool beside = line_width() >= side + least_width_beside_code();
  const float width = beside ? line_width() - side - margin() : line_width();
  const float advice_height = wrapped_height(Face::body, advice, width) + gap();
  const float words_height = advice_height + wrapped_height(Face::strong, address, width);
  Box box = claim_line(beside ? std::max(side, words_height) : side + gap() + words_height);
  draw_code(phone.code, {box.x, box.y, side, side});
  beside ? box.cut_left(side + margin()) : box.cut_top(side + gap());
  write_wrapped(low_of(box.cut_top(advice_height)), width, Face::body, theme().text, advice);
  write_wrapped(low_of(box), width, Face::strong, theme().gold, address);
}

void draw_phone_buttons(const Phone& phone, const PhoneCode& shown, const PanelContext& context) {
  const Row row;
  if (shown.addresses.size() > 1) {
    std::vector<std::string> labels;
    for (const remote::OwnAddress& own : shown.addresses)
      labels.push_back(say("{} ({})", own.address,
                           remote::is_loopback(own.address) ? "this computer only" : excerpt(own.adapter, 24)));
    if (const auto chosen = dropdown(say("Address: {}", phone.server.address()), labels))
      context.send(UsePhone{.address = shown.addresses[*chosen].address});
  }
  if (button({"Copy the address"})) ImGui::SetClipboardText(phone.server.url().c_str());
  if (button({"New key"})) context.send(UsePhone{UsePhone::To::replace_key});
  tooltip("Shuts out every phone until it scans the new code.");
  if (button({"Turn off"})) context.send(UsePhone{UsePhone::To::turn_off});
}

}  // namespace

bool draw_phone_code(App& app, PhoneCode& shown, const PanelContext& context) {
  if (!app.phone) return false;
  const remote::Server& server = app.phone->server;
  const int phones = server.phones();
  // The player is on his way to the table, and should not have to come back to close this.
  if (phones > shown.phones) {
    app.notice = Notice{"The phone is connected."};
    wake_in(0);
    return false;
  }
  shown.phones = phones;
  wake_in(seconds_between_looks);
  draw_code_and_address(*app.phone);
  draw_phone_buttons(*app.phone, shown, context);
  if (phones > 0) {
    paragraph(say("{} connected.", Counted{phones, "phone is", "phones are"}), Face::strong, theme().good);
  } else if (look().now - shown.shown_at < seconds_before_advice && !remote::is_loopback(server.address())) {
    paragraph("Waiting for a phone…", Face::strong);
  } else {
    paragraph("No phone has arrived.", Face::strong, theme().gold);
    for (const std::string& advice : remote::things_to_check(server.address(), server.port())) paragraph(advice);
  }
  hint("The connection is not encrypted, so use it only on your home network. Anyone who sees the code can play.");
  return true;
}

}  // namespace vedette::gui
