#include "engine/remote/gate.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/remote/pairing.hpp"

namespace vedette::remote {

bool needs_no_key(const HttpRequest& request) { return request.path == "/" || request.path.starts_with("/page/"); }

std::size_t body_limit_of(const HttpRequest& request) {
  if (needs_no_key(request)) return 0;
  return request.path == "/api/photo" ? limit::photo_bytes : limit::body_bytes;
}

HttpAnswer too_large(const HttpRequest& request) {
  return refusal(Status::too_large, say("That is too large: the limit is {} bytes.", body_limit_of(request)));
}

bool Gate::has_key(const HttpRequest& request) const {
  constexpr std::string_view scheme = "bearer ";
  const std::string offered = request.authorization.value_or("");
  return lower_ascii(offered.substr(0, scheme.size())) == scheme && is_same_key(offered.substr(scheme.size()), key_);
}

// Against DNS rebinding: another site can point its name at this address, but the browser then sends that name.
bool Gate::is_own_host(std::string_view host, int port) const {
  constexpr int unwritten_port = 80;
  return std::ranges::any_of(addresses_, [&](const std::string& address) {
    return host == say("{}:{}", address, port) || (port == unwritten_port && host == address);
  });
}

bool Gate::is_within_rate(const std::string& from, bool keyed, Time now) {
  constexpr std::size_t most_remembered = 1024;
  const limit::Rate rate = keyed ? limit::rate_with_key : limit::rate_without_key;
  const std::scoped_lock lock(mutex_);
  if (allowances_.size() >= most_remembered) allowances_.clear();
  Allowance& left = allowances_.try_emplace({keyed, from}, Allowance{rate.burst, now}).first->second;
  now = std::max(now, left.counted_at);  // another thread may have read the clock later and come first
  left = {std::min(rate.burst,
                   left.requests + rate.a_second * std::chrono::duration<double>(now - left.counted_at).count()),
          now};
  if (left.requests < 1) return false;
  left.requests -= 1;
  return true;
}

std::optional<HttpAnswer> Gate::check(const HttpRequest& request, int port, Time now) {
  const bool keyed = has_key(request);
  if (!is_within_rate(request.from, keyed, now)) return refusal(Status::too_many, "Too many requests. Wait a second.");
  if (request.header_bytes > limit::header_bytes)
    return refusal(Status::headers_too_large,
                   say("The headers are too large: the limit is {} bytes.", limit::header_bytes));
  const std::string host = lower_ascii(request.host.value_or(""));
  if (!is_own_host(host, port)) return refusal(Status::forbidden, "Use the address that Vedette shows.");
  if (request.origin && *request.origin != "http://" + host)
    return refusal(Status::forbidden, "Only Vedette's own page may ask.");
  if (!keyed && !needs_no_key(request))
    return refusal(Status::no_key, "The key is missing or wrong. Scan the code again.");
  if (request.declared_bytes > body_limit_of(request)) return too_large(request);
  return std::nullopt;
}

}  // namespace vedette::remote
