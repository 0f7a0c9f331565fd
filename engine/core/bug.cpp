#include "engine/core/bug.hpp"

#include <new>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace vedette {

bool is_bug(const std::exception& error) {
  return dynamic_cast<const std::runtime_error*>(&error) == nullptr &&
         dynamic_cast<const std::bad_alloc*>(&error) == nullptr;
}

std::string bug_report(std::string_view fault) {
  return say("This is a bug in Vedette {}: {}. Your game is safe. Please report it, with the game's file.",
             VEDETTE_VERSION, fault);
}

std::string message_for(const std::exception& error) {
  if (is_bug(error)) return bug_report(error.what());
  return error.what();
}

}  // namespace vedette
