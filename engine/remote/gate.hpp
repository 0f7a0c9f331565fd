// Who may come in: every check that is made of a request before its body is read.
#pragma once

#include <mutex>
#include <vector>

#include "engine/remote/http.hpp"
#include "engine/remote/limits.hpp"

namespace vedette::remote {

// Sent with every answer. There is none that allows another origin anything.
inline constexpr std::pair<const char*, const char*> guard_headers[] = {
    {"Content-Security-Policy",
     "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
     "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "no-referrer"},
    {"Cache-Control", "no-store"}};

// The page and its files, which hold nothing of the game.
bool needs_no_key(const HttpRequest& request);
std::size_t body_limit_of(const HttpRequest& request);
HttpAnswer too_large(const HttpRequest& request);

// Any thread may use it.
class Gate {
 public:
  using Time = std::chrono::steady_clock::time_point;

  // `addresses` are those by which this computer may be called.
  Gate(std::string key, std::vector<std::string> addresses) : key_(std::move(key)), addresses_(std::move(addresses)) {}

  [[nodiscard]] bool has_key(const HttpRequest& request) const;
  // The refusal, if there is one. `port` is the one that the request came to.
  std::optional<HttpAnswer> check(const HttpRequest& request, int port, Time now);

 private:
  struct Allowance {
    double requests;
    Time counted_at;
  };

  [[nodiscard]] bool is_own_host(std::string_view host, int port) const;
  bool is_within_rate(const std::string& from, bool keyed, Time now);

  std::string key_;
  std::vector<std::string> addresses_;
  std::mutex mutex_;
  // Apart for those with the key, so that no stranger can use up a phone's.
  std::map<std::pair<bool, std::string>, Allowance> allowances_;
};

}  // namespace vedette::remote
