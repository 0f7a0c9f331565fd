// A request and its answer, free of any socket or library.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/fields.hpp"

namespace vedette::remote {

enum class Status : std::uint16_t {
  ok = 200,
  no_news = 204,
  malformed = 400,
  no_key = 401,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  stale = 409,
  too_large = 413,
  refused = 422,
  too_many = 429,
  headers_too_large = 431,
  bug = 500,
  busy = 503,
  not_saved = 507,
};

struct HttpRequest {
  std::string method, path;
  Named<std::string> query = {};
  // A header that comes twice has its values joined by a comma, and so matches nothing.
  std::optional<std::string> host = {}, origin = {}, authorization = {};
  std::string from = {};  // the client's address
  std::size_t header_bytes = 0;
  std::uint64_t declared_bytes = 0;  // of the body, which may also come without saying
  std::string body = {};

  // Empty if there is none.
  [[nodiscard]] std::string_view asks(std::string_view name) const {
    const auto found = query.find(name);
    return found == query.end() ? std::string_view{} : found->second;
  }
};

struct HttpAnswer {
  Status status = Status::ok;
  std::string body = {};
  std::string_view type = "application/json";
};

// {"ok": false, "error": …}, as a refused line has it.
HttpAnswer refusal(Status status, const std::string& reason);

}  // namespace vedette::remote
