// What is remembered for the phone between runs. It holds the key, so it has a file that only its user can read.
#pragma once

#include <functional>

#include "engine/core/fields.hpp"
#include "engine/files/disk.hpp"

namespace vedette::remote {

inline constexpr int usual_port = 8815;
inline constexpr Range port_range{0, 65535};

struct Pairing {
  bool on = false;  // in the dashboard
  std::string address;
  int port = usual_port;
  std::string key;
  std::uint64_t next_revision = 0;  // no earlier run has used this one, or any above it

  bool operator==(const Pairing&) const = default;
  static void fields(auto&& field) {
    field("on", &Pairing::on);
    field("address", &Pairing::address);
    field("port", &Pairing::port, port_range);
    field("key", &Pairing::key);
    field("next_revision", &Pairing::next_revision);
  }
};

// 128 bits from the system, as 32 hexadecimal digits.
std::string fresh_key();
// How long it takes depends only on the length of `key`.
bool is_same_key(std::string_view offered, std::string_view key);

Path pairing_file();
// With no file, or one that cannot be read, the phone is off and has no key.
Pairing load_pairing(const Path& file);
// Reads, changes and writes the file, giving it a key if it lacks one. Throws WriteFailure.
Pairing change_pairing(const Path& file, const std::function<void(Pairing&)>& change);

}  // namespace vedette::remote
