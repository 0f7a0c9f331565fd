// A client for the phone's server. It can reach only 127.0.0.1. linux/ and windows/ each define Wire.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vedette::loopback {

// A connection, which sends just what it is given.
class Wire {
 public:
  // Throws if nothing is listening.
  explicit Wire(int port);
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  ~Wire();

  // False if the other end has gone.
  bool send(std::string_view bytes) const;
  void finish_sending() const;
  // Empty once the other end has closed. Throws after a minute of silence.
  [[nodiscard]] std::string receive() const;

 private:
  std::intptr_t socket_;
};

struct Answer {
  int status = 0;  // 0 if the connection was closed with no answer
  std::string headers, body;
};
Answer answer_on(const Wire& wire);

// A phone, or a script.
struct Client {
  // From "http://127.0.0.1:PORT/#KEY".
  explicit Client(std::string_view url);

  // A GET, or with a body a POST.
  [[nodiscard]] std::string request(std::string_view route, std::string_view body = {},
                                    std::string_view more_headers = {}) const;
  [[nodiscard]] Answer send(std::string_view bytes) const;
  [[nodiscard]] Answer ask(std::string_view route, std::string_view body = {}) const {
    return send(request(route, body));
  }
  [[nodiscard]] std::string revision() const;
  // At the present revision. The line must need no escapes.
  [[nodiscard]] Answer type(std::string_view line) const { return type(line, revision()); }
  [[nodiscard]] Answer type(std::string_view line, std::string_view at_revision) const;

  int port;
  std::string key;
};

// The number that a key of the outermost object has, which is the last of its name.
std::string number_in(std::string_view json, std::string_view key);

}  // namespace vedette::loopback
