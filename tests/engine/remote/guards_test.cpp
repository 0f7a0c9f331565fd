// The real server on loopback: whom it lets in, its limits, and its threads.
#include <doctest/doctest.h>

#include <atomic>
#include <list>
#include <set>
#include <thread>

#include "engine/files/picture.hpp"
#include "engine/remote/addresses.hpp"
#include "engine/remote/gate.hpp"
#include "engine/remote/mailbox.hpp"
#include "engine/remote/server.hpp"
#include "tests/support/check_has.hpp"
#include "tests/support/loopback.hpp"
#include "tests/support/playing.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/system.hpp"

namespace vedette::remote {
namespace {

using loopback::answer_on;
using loopback::Wire;
using namespace std::chrono_literals;

Server::Wish any_port() { return {"127.0.0.1", 0}; }

// A game with a thread of its own, as the dashboard has.
class Served {
 public:
  explicit Served(const Server::Wish& wish = any_port(),
                  Session session = std::move(playing::Game().play("new battle").session))
      : host_(std::move(session)), server_(host_, wish, [] {}), phone(server_.url()), thread_([this] {
          for (; !ending_; std::this_thread::sleep_for(1ms)) server_.attend();
        }) {}
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served() {
    ending_ = true;
    thread_.join();
  }

  [[nodiscard]] int step() const { return std::stoi(loopback::number_in(phone.ask("/api/view").body, "step")); }
  [[nodiscard]] int phones() const { return server_.phones(); }

 private:
  PlainHost host_;
  Server server_;

 public:
  const loopback::Client phone;

 private:
  std::atomic<bool> ending_ = false;
  std::thread thread_;
};

std::string with(std::string request, std::string_view part, std::string_view instead) {
  return request.replace(request.find(part), part.size(), instead);
}

std::string next_step(const loopback::Client& phone, std::string_view more_headers = {}) {
  return phone.request("/api/do", say(R"({{"revision": {}, "line": "next"}})", phone.revision()), more_headers);
}

TEST_CASE("without the key there is only the page, which holds nothing of the game") {
  const Served served(any_port(), std::move(playing::Game().play("new battle; name Kolin").session));
  const std::string& key = served.phone.key;
  std::string nearly = key;
  nearly.back() = nearly.back() == '0' ? '1' : '0';
  for (const std::string& wrong : {std::string(), nearly, key.substr(1), key + "0", key.substr(0, 31)}) {
    for (const char* route : {"/api/view", "/api/ground", "/api/sheet?name=log", "/api/picture?id=1", "/elsewhere"})
      CHECK(served.phone.send(with(served.phone.request(route), key, wrong)).status == 401);
    for (const char* route : {"/api/do", "/api/tap", "/api/note", "/api/photo"})
      CHECK(served.phone.send(with(with(next_step(served.phone), "/api/do", route), key, wrong)).status == 401);
  }
  CHECK(served.phone.send(with(served.phone.request("/api/view?key=" + key), "Authorization", "X")).status == 401);
  const loopback::Answer page = served.phone.send(with(served.phone.request("/"), "Authorization", "X"));
  CHECK(page.status == 200);
  CHECK_HAS(page.body, "<!doctype html>");
  CHECK(page.body.find("Kolin") == std::string::npos);
  for (const char* route : {"/page/../rules.toml", "/page/%2e%2e/settings.json", "/page/", "/rules.toml"})
    CHECK(served.phone.ask(route).status == 404);
  CHECK(served.step() == 2);
}

TEST_CASE("another host's name or another origin is refused, even with the key, and none is granted anything") {
  const Served served;
  const loopback::Client& phone = served.phone;
  const std::string own = say("127.0.0.1:{}", phone.port);
  for (const std::string& host : {say("rebound.example:{}", phone.port), std::string("127.0.0.1"), std::string(),
                                  own + "\r\nHost: other.example"}) {
    CHECK(phone.send(with(next_step(phone), own, host)).status / 100 == 4);
    CHECK(phone.send(with(phone.request("/"), own, host)).status / 100 == 4);
  }
  for (const std::string& origin :
       {std::string("http://other.example"), std::string("null"), "https://" + own, "http://" + own + ".example"})
    CHECK(phone.send(next_step(phone, say("Origin: {}\r\n", origin))).status == 403);
  const loopback::Answer preflight =
      phone.send(with(phone.request("/api/do", {}, "Origin: http://other.example\r\n"), "GET", "OPTIONS"));
  CHECK(preflight.status == 403);
  CHECK(served.step() == 1);
  CHECK(phone.send(next_step(phone, say("Origin: http://{}\r\n", own))).status == 200);
  for (const loopback::Answer& answer : {preflight, phone.ask("/"), phone.ask("/api/view")}) {
    CHECK(answer.headers.find("Access-Control") == std::string::npos);
    CHECK(answer.headers.find("unsafe-") == std::string::npos);
    CHECK_HAS(answer.headers, "Content-Security-Policy: default-src 'none'; script-src 'self';");
    CHECK_HAS(answer.headers, "frame-ancestors 'none'");
  }
}

TEST_CASE("a body or headers past the limit are refused, without waiting for them") {
  const Served served;
  const loopback::Client& phone = served.phone;
  const auto announced = [&](std::string_view route, std::string_view length) {
    return phone.send(with(phone.request(route, {}, say("Content-Length: {}\r\n", length)), "GET", "POST")).status;
  };
  CHECK(announced("/api/do", std::to_string(limit::body_bytes + 1)) == 413);
  CHECK(announced("/api/photo", std::to_string(limit::photo_bytes + 1)) == 413);
  CHECK(announced("/api/do", "99999999999999999999999") / 100 == 4);
  CHECK(phone.ask("/api/do", std::string(limit::body_bytes, ' ')).status == 400);
  CHECK(phone.ask("/api/do", std::string(4'000'000, ' ')).status == 413);
  const auto chunked = [&](const std::string& body) {
    const std::string head = with(phone.request("/api/do", {}, "Transfer-Encoding: chunked\r\n"), "GET", "POST");
    return phone.send(say("{}{:x}\r\n{}\r\n0\r\n\r\n", head, body.size(), body)).status;
  };
  CHECK(chunked(std::string(limit::body_bytes + 1, ' ')) == 413);
  CHECK(chunked(say(R"({{"revision": {}, "line": "show"}})", phone.revision())) == 200);
  const auto padded = [&](std::size_t bytes) {
    return phone.send(phone.request("/api/view", {}, say("X: {}\r\n", std::string(bytes, 'x')))).status;
  };
  CHECK(padded(limit::header_bytes - 200) == 200);
  CHECK(padded(limit::header_bytes) == 431);
  CHECK(padded(100 * limit::header_bytes) != 200);
  CHECK(served.step() == 1);
}

TEST_CASE("strangers who hold every connection keep no phone out, and phones past the limit are turned away") {
  const Served served;
  const loopback::Client& phone = served.phone;
  std::list<Wire> slow;
  for (std::size_t i = 0; i < 2 * limit::connections; ++i)
    slow.emplace_back(phone.port).send("GET /api/view HTTP/1.1\r\nHo");
  CHECK(phone.type("next").status == 200);
  CHECK(slow.front().receive().empty());
  slow.clear();

  const Wire halfway(phone.port);
  halfway.send(with(next_step(phone), "\"next\"}", ""));
  CHECK(phone.type("next").status == 200);
  std::list<Wire> phones;
  int status = 200;
  while (status == 200 && phones.size() <= limit::connections) {
    phones.emplace_back(phone.port).send(phone.request("/api/ground"));
    status = answer_on(phones.back()).status == 404 ? 200 : 0;
  }
  CHECK(status == 0);
  CHECK(phones.size() > limit::connections - 5);
  phones.front().send(phone.request("/api/view"));
  CHECK(loopback::number_in(answer_on(phones.front()).body, "step") == "3");
}

TEST_CASE("each address has its own rate, and one without the key cannot use up a phone's") {
  Gate gate("key", {"127.0.0.1"});
  Gate::Time now{};
  const auto admitted = [&](const char* from, const char* key) {
    const HttpRequest request{
        .method = "GET", .path = "/", .host = "127.0.0.1:1", .authorization = say("Bearer {}", key), .from = from};
    int count = 0;
    while (!gate.check(request, 1, now)) ++count;
    CHECK(gate.check(request, 1, now).value().status == Status::too_many);
    return count;
  };
  CHECK(admitted("a", "guess") == limit::rate_without_key.burst);
  CHECK(admitted("b", "guess") == limit::rate_without_key.burst);
  CHECK(admitted("a", "key") == limit::rate_with_key.burst);
  now += 1s;
  CHECK(admitted("a", "guess") == limit::rate_without_key.a_second);
  CHECK(admitted("a", "key") == limit::rate_with_key.a_second);
}

TEST_CASE("the key is kept where only its user can read it, outlasts a restart, and can be replaced") {
  const ScratchFolder home;
  const Path file = home / "game.vedette";
  playing::Game().play("new battle").session.save_as(file);
  std::optional<Served> served(std::in_place, any_port(), Session::open(file));
  const loopback::Client first = served->phone;
  CHECK(first.key.size() == 32);
  CHECK(first.key != fresh_key());
  std::set<std::string> revisions{first.revision()};
  for (const char* line : {"next", "undo", "redo", "note Smoke"}) {
    REQUIRE(first.type(line).status == 200);
    CHECK(revisions.insert(first.revision()).second);
  }
  using std::filesystem::perms;
  if (!on_windows())
    CHECK(std::filesystem::status(pairing_file()).permissions() == (perms::owner_read | perms::owner_write));

  served.reset();
  CHECK_THROWS(Wire(first.port));
  CHECK(read_file(file).find(first.key) == std::string::npos);
  // As if the clock had since been put back.
  const std::uint64_t ahead =
      change_pairing(pairing_file(), [](Pairing& kept) { kept.next_revision *= 2; }).next_revision;
  served.emplace(Server::Wish{}, Session::open(file));
  CHECK(served->phone.port == first.port);
  CHECK(std::stoull(first.revision()) > ahead);
  for (const std::string& old : revisions) CHECK(first.type("next", old).status == 409);
  CHECK(served->step() == 2);

  served.reset();
  served.emplace(Server::Wish{.new_key = true}, Session::open(file));
  CHECK(first.ask("/api/view").status == 401);
  CHECK(served->step() == 2);
}

TEST_CASE("a damaged pairing file gives a new key, and never a weak one") {
  const ScratchFolder home;
  for (const char* text : {"", "{", "[]", R"({"key": ""})", R"({"key": "0"})", R"({"key": 1})", R"({"port": -1})"}) {
    const Path file = home.write("phone.json", text);
    CHECK(load_pairing(file).key.empty());
    CHECK(change_pairing(file, [](Pairing&) {}).key.size() == 32);
  }
}

TEST_CASE("a port that is taken, or an address that is not this computer's, is named") {
  const ScratchFolder home;
  const Served served;
  CHECK_THROWS_WITH_AS(Served({"127.0.0.1", served.phone.port}),
                       doctest::Contains(say("port {} of 127.0.0.1", served.phone.port).c_str()), BadInput);
  CHECK_THROWS_WITH_AS(Served({"nowhere", 0}), doctest::Contains("\"nowhere\" is not one of this computer's"),
                       BadInput);
  CHECK(Served(Server::Wish{}).phone.port != served.phone.port);
  CHECK(load_pairing(pairing_file()).port == served.phone.port);
}

TEST_CASE("a home network's address is offered before a container's, and loopback last") {
  std::string order;
  for (const OwnAddress& own : ranked({{"127.0.0.1", "e"},
                                       {"172.17.0.1", "d", true},
                                       {"203.0.113.9", "c"},
                                       {"10.0.0.4", "b"},
                                       {"192.168.1.20", "a"}}))
    order += own.adapter;
  CHECK(order == "abcde");
  CHECK(std::ranges::count(adapter_addresses(), "127.0.0.1", &OwnAddress::address) == 1);
  CHECK_HAS(joined(things_to_check("192.168.1.20", 8815), " "), "firewall must let in TCP port 8815");
}

TEST_CASE("of several phones that tap at once just one is heard, and all are told") {
  const Served served;
  const loopback::Client& phone = served.phone;
  const std::string photo = png_bytes(Image(40, 30));
  for (int round = 0; round < 6; ++round) {
    const std::string view = phone.ask("/api/view?phone=first").body;
    const std::string revision = loopback::number_in(view, "revision");
    const Wire waiting(phone.port);
    waiting.send(phone.request("/api/view?phone=second&after=" + revision));
    std::atomic<int> taken = 0;
    std::atomic<int> stale = 0;
    std::vector<std::thread> tappers;
    for (int tapper = 0; tapper < 4; ++tapper) {
      tappers.emplace_back([&] {
        const int status = phone.type("next", revision).status;
        taken += static_cast<int>(status == 200);
        stale += static_cast<int>(status == 409);
        (void)phone.ask("/api/sheet?name=roster");
        (void)phone.ask(say("/api/photo?game={}&step=1", loopback::number_in(view, "game")), photo);
      });
    }
    for (std::thread& tapper : tappers) tapper.join();
    CHECK(taken == 1);
    CHECK(stale == 3);
    CHECK(loopback::number_in(answer_on(waiting).body, "step") == std::to_string(round + 2));
  }
  CHECK(served.phones() >= 2);
}

TEST_CASE("an errand that the game's thread has not begun in time is never done") {
  Mailbox mailbox([] {});
  bool done = false;
  const auto errand = [&] {
    done = true;
    return HttpAnswer{};
  };
  CHECK(mailbox.send(errand, 1ms).status == Status::busy);
  mailbox.run_errands();
  CHECK(!done);
}

TEST_CASE("mangled requests get a refusal or a closed connection, and the server goes on") {
  const Served served;
  const loopback::Client& phone = served.phone;
  Generator chance{17};
  for (int round = 0; round < 150; ++round) {
    std::string bytes =
        phone.request("/api/tap?a=%00&b", R"({"revision": 1, "sheet": "unit red 1", "control": "Men", "value": 2})",
                      "Expect: 100-continue\r\n");
    for (int wounds = chance.between(1, 4); wounds > 0; --wounds) {
      const auto at = static_cast<std::size_t>(chance.below(count_of(bytes)));
      bytes.replace(at, chance.below(6), chance.below(3), static_cast<char>(chance.below(256)));
    }
    const Wire wire(phone.port);
    wire.send(bytes);
    wire.finish_sending();
    while (!wire.receive().empty()) {
    }
  }
  CHECK(served.step() == 1);
  CHECK(phone.type("next").status == 200);
}

}  // namespace
}  // namespace vedette::remote
