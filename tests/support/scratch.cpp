#include "tests/support/scratch.hpp"

#include <array>
#include <fstream>
#include <system_error>

#include "engine/store/library.hpp"
#include "tests/support/system.hpp"

namespace vedette {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 6> redirected_variables{{{"HOME", "home"},
                                                                                   {"USERPROFILE", "home"},
                                                                                   {"XDG_DATA_HOME", "data"},
                                                                                   {"XDG_CONFIG_HOME", "config"},
                                                                                   {"XDG_STATE_HOME", "state"},
                                                                                   {"XDG_CACHE_HOME", "cache"}}};

}  // namespace

ScratchFolder::ScratchFolder()
    : path_(std::filesystem::temp_directory_path() / say("vedette-test-{:x}", fresh_seed())) {
  if (!std::filesystem::create_directory(path_)) throw std::runtime_error(path_.string() + " is taken.");
  for (const auto& [variable, folder] : redirected_variables) {
    earlier_values_.push_back(environment_value(variable));
    set_environment_value(variable, (path_ / folder).string());
  }
}

ScratchFolder::~ScratchFolder() {
  for (std::size_t i = 0; i < earlier_values_.size(); ++i)
    set_environment_value(redirected_variables[i].first, earlier_values_[i]);
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::path file = *this / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream out(file, std::ios::binary);
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out << bytes << std::flush;
  return file;
}

}  // namespace vedette
