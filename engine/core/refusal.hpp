// The two ways of saying no: an Objection to a command, and BadInput for a file, flag or typed line.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/core/text.hpp"

namespace vedette {

struct Refusal {
  std::string reason;
  bool query = false;  // only a warning, which the player may overrule
};

// Empty when the thing asked about is allowed.
using Objection = std::optional<Refusal>;

template <class... Args>
Objection refuse(Wording<Args...> wording, const Args&... args) {
  return Refusal{say<Args...>(wording, args...)};
}

// A file, flag or typed line that the player can mend. The message names the cause.
class BadInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Ends the message about an unknown key in a file.
inline constexpr std::string_view advice_to_upgrade =
    "If the spelling is right, the file may need a newer Vedette: upgrade to read it.";

template <class... Args>
[[noreturn]] void reject(Wording<Args...> wording, const Args&... args) {
  throw BadInput(say<Args...>(wording, args...));
}

}  // namespace vedette
