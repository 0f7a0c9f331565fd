#include "engine/files/assets.hpp"

#include <stdexcept>

#include "engine/core/text.hpp"

namespace vedette {
namespace {

const std::initializer_list<Asset> all_assets = {
#include "assets.inc"
};

}  // namespace

std::string_view asset(std::string_view path) {
  for (const Asset& candidate : all_assets) {
    if (candidate.path == path) return candidate.text;
  }
  throw std::logic_error(say("The asset {} is missing from this build.", path));
}

std::vector<Asset> assets_in(std::string_view folder) {
  std::vector<Asset> found;
  for (const Asset& candidate : all_assets) {
    if (candidate.path.starts_with(folder)) found.push_back(candidate);
  }
  return found;
}

}  // namespace vedette
