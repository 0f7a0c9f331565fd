// Requests to the phone's server, from the gate to the game. Each line is one: a route, and after a space its body.
#include "engine/console/typed.hpp"
#include "engine/files/house_rules.hpp"
#include "engine/remote/gate.hpp"
#include "engine/remote/view_json.hpp"
#include "tests/fuzz/exercise.hpp"
#include "tests/support/handset.hpp"

namespace vedette::fuzzing {
namespace {

using namespace remote;

const Session& game_for(char letter) {
  static const std::vector<Session> games = [] {
    std::vector<Session> made;
    for (const char* script :
         {"", "new battle\nnext\nnext\nnext\nnext", "new battle table\ndice mine\nnext\nnext\nnext\nnext",
          "new battle field\nnext\nnext\nnext", "new raid bridge", "new mission wagons"})
      run_script(made.emplace_back(empty_game(standard_rules(), 1)), script);
    return made;
  }();
  return games[static_cast<unsigned char>(letter) % games.size()];
}

// A fuzzer could not guess the revision or the game, so @ and $ stand for them.
std::string filled_in(std::string_view line, Handset& phone) {
  std::string filled;
  for (const char letter : line) {
    if (letter == '@') {
      filled += std::to_string(static_cast<std::uint64_t>(phone.revision()));
    } else {
      filled += letter == '$' ? std::to_string(identity_of(phone.host.session().history())) : std::string(1, letter);
    }
  }
  return filled;
}

// After the route, &NAME=VALUE is a query or one of the three headers that matter. + is a space.
HttpRequest request_in(std::string_view line) {
  const std::size_t gap = std::min(line.find(' '), line.size());
  std::string target(line.substr(0, gap));
  std::ranges::replace(target, '+', ' ');
  const std::vector<std::string_view> parts = split(target, '&');
  HttpRequest request{.method = gap < line.size() ? "POST" : "GET",
                      .path = std::string(parts.at(0)),
                      .host = "127.0.0.1:1",
                      .authorization = "Bearer key",
                      .body = std::string(line.substr(gap))};
  for (const std::string_view part : std::span(parts).subspan(1)) {
    const std::string name(part.substr(0, part.find('=')));
    const std::string value(part.substr(std::min(name.size() + 1, part.size())));
    if (name == "host") request.host = value;
    if (name == "origin") request.origin = value;
    if (name == "authorization") request.authorization = value;
    request.query[name] = value;
  }
  if (!request.body.empty()) request.body.erase(0, 1);
  request.declared_bytes = request.body.size();
  return request;
}

void send_requests(std::string_view text) {
  constexpr std::size_t most_requests = 12;
  if (text.empty()) return;
  Handset phone(Session(game_for(text[0]).history()));
  Gate gate("key", {"127.0.0.1"});
  std::vector<std::string_view> lines = split(text.substr(1), '\n');
  lines.resize(std::min(lines.size(), most_requests));
  for (const std::string_view line : lines) {
    const HttpRequest request = request_in(filled_in(line, phone));
    if (gate.check(request, 1, {})) continue;
    require(needs_no_key(request) || request.authorization->ends_with(" key"), "nobody comes in without the key");
    const History before = phone.host.session().history();
    const Revision revision = phone.revision();
    const bool would_wait =
        request.asks("after").find(std::to_string(static_cast<std::uint64_t>(revision))) != std::string_view::npos;
    if (would_wait) continue;
    const HttpAnswer answer = phone.routes.answer(request);
    require(answer.status < Status::bug, answer.body);
    require(phone.view().find("The next step cannot be shown\",\"hint") == std::string::npos, phone.view());
    const bool changed = phone.host.session().history() != before;
    require(!changed || (answer.status == Status::ok && request.method == "POST"),
            "only a POST that is taken changes the game");
    require(!changed || phone.revision() != revision, "each change has a new revision");
    require(phone.host.session().path().empty(), "no request names a file");
  }
}

}  // namespace
}  // namespace vedette::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return vedette::fuzzing::run(data, size, vedette::fuzzing::send_requests);
}
