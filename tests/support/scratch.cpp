#include "tests/support/scratch.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

namespace vedette {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 5> redirected_variables{{{"HOME", "home"},
                                                                                   {"XDG_DATA_HOME", "data"},
                                                                                   {"XDG_CONFIG_HOME", "config"},
                                                                                   {"XDG_STATE_HOME", "state"},
                                                                                   {"XDG_CACHE_HOME", "cache"}}};

const ScratchFolder whole_program_scratch;

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string pattern = (std::filesystem::temp_directory_path() / "vedette-test-XXXXXX").string();
  if (::mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
  path_ = pattern;
  for (const auto& [variable, folder] : redirected_variables) {
    const char* value = std::getenv(variable);
    earlier_values_.emplace_back(value != nullptr ? value : "");
    ::setenv(variable, (path_ / folder).c_str(), 1);
  }
}

ScratchFolder::~ScratchFolder() {
  for (std::size_t i = 0; i < earlier_values_.size(); ++i)
    ::setenv(redirected_variables[i].first, earlier_values_[i].c_str(), 1);
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream out(file, std::ios::binary);
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out << bytes << std::flush;
  return file;
}

}  // namespace vedette
