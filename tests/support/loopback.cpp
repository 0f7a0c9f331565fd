#include "tests/support/loopback.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"

namespace vedette::loopback {

Answer answer_on(const Wire& wire) {
  std::string bytes;
  const auto read_more = [&] {
    const std::string more = wire.receive();
    bytes += more;
    return !more.empty();
  };
  while (bytes.find("\r\n\r\n") == std::string::npos) {
    if (!read_more()) return {};
  }
  const std::size_t body_begins = bytes.find("\r\n\r\n") + 4;
  const std::string headers = bytes.substr(0, body_begins);
  const std::size_t length_at = headers.find("Content-Length: ");
  const std::size_t length = length_at == std::string::npos ? 0 : std::stoul(headers.substr(length_at + 16));
  while (bytes.size() < body_begins + length && read_more()) {
  }
  return {std::stoi(headers.substr(9)), headers, bytes.substr(body_begins)};
}

Client::Client(std::string_view url)
    : port(std::stoi(std::string(url.substr(url.rfind(':') + 1)))), key(url.substr(url.find('#') + 1)) {
  if (!url.starts_with("http://127.0.0.1:")) throw std::runtime_error("The server is not on loopback.");
}

std::string Client::request(std::string_view route, std::string_view body, std::string_view more_headers) const {
  const std::string length = body.empty() ? "" : say("Content-Length: {}\r\n", body.size());
  return say("{} {} HTTP/1.1\r\nHost: 127.0.0.1:{}\r\nAuthorization: Bearer {}\r\n{}{}\r\n{}",
             body.empty() ? "GET" : "POST", route, port, key, length, more_headers, body);
}

Answer Client::send(std::string_view bytes) const {
  const Wire wire(port);
  wire.send(bytes);
  return answer_on(wire);
}

std::string Client::revision() const { return number_in(ask("/api/view").body, "revision"); }

Answer Client::type(std::string_view line, std::string_view at_revision) const {
  return ask("/api/do", say(R"({{"revision": {}, "line": "{}"}})", at_revision, line));
}

std::string number_in(std::string_view json, std::string_view key) {
  const std::size_t at = json.rfind(say(R"("{}":)", key));
  if (at == std::string_view::npos) throw std::runtime_error(say("There is no {} in {}", key, excerpt(json, 200)));
  const std::string_view rest = trimmed(json.substr(at + key.size() + 3));
  return std::string(rest.substr(0, rest.find_first_not_of("0123456789")));
}

}  // namespace vedette::loopback
