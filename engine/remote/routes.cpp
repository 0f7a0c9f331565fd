#include "engine/remote/routes.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/core/bug.hpp"
#include "engine/files/assets.hpp"
#include "engine/files/codec.hpp"
#include "engine/files/picture.hpp"
#include "engine/remote/gate.hpp"

namespace vedette::remote {
namespace {

constexpr Range identities{0, 999'999'999};
constexpr Range step_numbers{0, limits::steps};

// A request's JSON. What is missing or wrong throws BadInput.
class JsonBody {
 public:
  explicit JsonBody(std::string_view text) : json_(codec::Json::parse(text, nullptr, false)) {
    if (!json_.is_object()) reject("The body must be a JSON object.");
  }

  [[nodiscard]] std::string text(const char* key) const {
    if (!json_.contains(key) || !json_[key].is_string()) reject(R"("{}" must be text.)", key);
    return json_[key].get<std::string>();
  }
  // A number that could be no revision reads as 0, so that the request is stale and not malformed.
  [[nodiscard]] Revision revision() const {
    if (!json_.contains("revision") || !json_["revision"].is_number()) reject(R"("revision" must be a number.)");
    const auto number = json_["revision"].get<double>();
    const bool is_exact = number > 0 && number < 0x1p53 && number == std::floor(number);
    return Revision{is_exact ? static_cast<std::uint64_t>(number) : 0};
  }
  // It is 0 if it is left out.
  [[nodiscard]] double decimal(const char* key, Range range) const {
    if (!json_.contains(key)) return 0;
    const codec::Json& value = json_[key];
    if (!value.is_number() || value.get<double>() < range.low || value.get<double>() > range.high)
      reject(R"("{}" must be a number from {} to {}.)", key, range.low, range.high);
    return value.get<double>();
  }
  [[nodiscard]] int number(const char* key, Range range) const { return static_cast<int>(decimal(key, range)); }

 private:
  codec::Json json_;
};

int asked_number(const HttpRequest& request, std::string_view name, Range range) {
  const std::optional<int> number = whole_number(request.asks(name));
  if (!number || *number < range.low || *number > range.high)
    reject(R"("{}" must be a whole number from {} to {}.)", name, range.low, range.high);
  return *number;
}

// Only what is compiled into the program is looked for, so no path can reach the disk.
HttpAnswer page_file(std::string_view path) {
  constexpr std::pair<std::string_view, std::string_view> types[] = {{".html", "text/html; charset=utf-8"},
                                                                     {".css", "text/css; charset=utf-8"},
                                                                     {".js", "text/javascript; charset=utf-8"}};
  if (path == "/page/icon.svg") return {Status::ok, std::string(asset("vedette.svg")), "image/svg+xml"};
  const std::string_view wanted = path == "/" ? "page/index.html" : path.substr(1);
  for (const Asset& file : assets_in("page/")) {
    for (const auto& [ending, type] : types) {
      if (file.path == wanted && wanted.ends_with(ending)) return {Status::ok, std::string(file.text), type};
    }
  }
  return refusal(Status::not_found, "The page has no such file.");
}

}  // namespace

HttpAnswer Routes::answer(const HttpRequest& request) {
  struct Route {
    std::string_view method, path;
    HttpAnswer (Routes::*answer)(const HttpRequest&);
  };
  static constexpr std::array<Route, 8> routes{{{"GET", "/api/view", &Routes::view},
                                                {"GET", "/api/ground", &Routes::ground},
                                                {"GET", "/api/sheet", &Routes::sheet},
                                                {"GET", "/api/picture", &Routes::picture},
                                                {"POST", "/api/do", &Routes::line},
                                                {"POST", "/api/tap", &Routes::tap},
                                                {"POST", "/api/note", &Routes::note},
                                                {"POST", "/api/photo", &Routes::photo}}};
  const auto* route = std::ranges::find(routes, request.path, &Route::path);
  const bool of_the_page = needs_no_key(request);
  if (!of_the_page && route == routes.end()) return refusal(Status::not_found, "There is no such route.");
  const std::string_view method = of_the_page ? "GET" : route->method;
  if (request.method != method && (request.method != "HEAD" || !of_the_page))
    return refusal(Status::wrong_method, say("This route takes {}.", method));
  try {
    return of_the_page ? page_file(request.path) : (this->*route->answer)(request);
  } catch (const BadInput& error) {
    return refusal(Status::malformed, error.what());
  } catch (const std::exception& error) {
    return refusal(Status::bug, message_for(error));
  }
}

HttpAnswer Routes::at_desk(const std::function<HttpAnswer()>& work) {
  return mailbox_.send([&] { return desk_.guarded(work); }, limit::wait_for_game);
}

HttpAnswer Routes::view(const HttpRequest& request) {
  mailbox_.note_phone(request.asks("phone"));
  const std::string_view after = request.asks("after");
  if (after.empty()) return {Status::ok, mailbox_.latest()->view};
  std::uint64_t seen = 0;
  if (std::from_chars(after.data(), after.data() + after.size(), seen).ec != std::errc{})
    reject(R"("after" must be a revision.)");
  const auto latest = mailbox_.await_other_than(Revision{seen}, limit::wait_for_news);
  if (latest->revision == Revision{seen}) return {Status::no_news};
  return {Status::ok, latest->view};
}

HttpAnswer Routes::ground(const HttpRequest&) {
  const auto latest = mailbox_.latest();
  if (!latest->ground) return refusal(Status::not_found, "This game has no map.");
  return {Status::ok, *latest->ground};
}

HttpAnswer Routes::sheet(const HttpRequest& request) {
  return at_desk([&] { return desk_.sheet(request.asks("name")); });
}

HttpAnswer Routes::picture(const HttpRequest& request) {
  const PictureId id{asked_number(request, "id", {1, limits::pictures})};
  return at_desk([&] { return desk_.picture(id); });
}

HttpAnswer Routes::line(const HttpRequest& request) {
  const JsonBody body(request.body);
  const Revision revision = body.revision();
  const std::string line = body.text("line");
  return at_desk([&] { return desk_.run(revision, line); });
}

HttpAnswer Routes::tap(const HttpRequest& request) {
  constexpr Range places{-1000, 1000};
  const JsonBody body(request.body);
  const Tap tap{body.revision(),
                body.text("sheet"),
                body.text("control"),
                {body.number("value", {-1'000'000, 1'000'000}),
                 {body.decimal("east", places), body.decimal("south", places)},
                 {body.decimal("toEast", places), body.decimal("toSouth", places)},
                 body.decimal("within", {0, places.high})},
                body.number("nudge", {-1, 1})};
  return at_desk([&] { return desk_.tap(tap); });
}

HttpAnswer Routes::note(const HttpRequest& request) {
  const JsonBody body(request.body);
  const Pin pin{static_cast<std::uint32_t>(body.number("game", identities)), Step{body.number("step", step_numbers)},
                body.text("text")};
  return at_desk([&] { return desk_.pin(pin); });
}

HttpAnswer Routes::photo(const HttpRequest& request) {
  Pin pin{static_cast<std::uint32_t>(asked_number(request, "game", identities)),
          Step{asked_number(request, "step", step_numbers)}, std::string(request.asks("text"))};
  try {
    const std::unique_lock lock(decoding_, std::try_to_lock);
    if (!lock) return refusal(Status::too_many, "Another photo is being read. Wait a second.");
    pin.jpeg = jpeg_bytes(decode_picture(request.body));
  } catch (const BadInput& error) {
    return refusal(Status::refused, say("The photo cannot be used: {}", error.what()));
  }
  return at_desk([&] { return desk_.pin(std::move(pin)); });
}

}  // namespace vedette::remote
