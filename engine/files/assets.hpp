// The files of assets/, which are compiled into the program.
#pragma once

#include <string_view>
#include <vector>

namespace vedette {

struct Asset {
  std::string_view path;
  std::string_view text;
};

std::string_view asset(std::string_view path);
std::vector<Asset> assets_in(std::string_view folder);

}  // namespace vedette
