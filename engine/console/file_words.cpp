#include "engine/console/file_words.hpp"

#include "engine/console/subcommands.hpp"
#include "engine/files/disk.hpp"

namespace vedette::verbs {

std::string with_home_folder(std::string file) {
  const bool from_home = file.starts_with("~/") || (file.starts_with("~\\") && Path::preferred_separator == '\\');
  if (from_home) file.replace(0, 1, home_folder().string());
  return file;
}

std::string take_file(Words& words, std::string_view what) { return with_home_folder(words.take(what)); }

std::string take_last_file(Words& words, std::string_view what) {
  if (words.done()) reject("Give {}.", what);
  return with_home_folder(words.rest());
}

Reply write_new_file(Words& words, std::string_view bytes) {
  const Path path = take_last_file(words, "a file name");
  if (is_present(path)) reject("{} already exists. Give another name.", path.string());
  subcommands::write_output(path, bytes, {});
  return {Reply::Kind::done, say("Wrote {}.\n", path.string())};
}

}  // namespace vedette::verbs
