// Finds the manual's examples, so that tests can run them.
#pragma once

#include "engine/core/text.hpp"
#include "engine/files/disk.hpp"

namespace vedette {

// The fenced blocks of one language in docs/, or in one page of it.
inline std::vector<std::string> blocks_in_manual(std::string_view language, std::string_view only_page = "") {
  std::vector<std::string> blocks;
  const std::string fence = say("```{}\n", language);
  for (const Path& page : files_in(Path(VEDETTE_SOURCE_DIR) / "docs", ".md")) {
    const std::string text = only_page.empty() || page.filename() == only_page ? read_file(page) : "";
    for (auto at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
      at += fence.size();
      blocks.push_back(text.substr(at, text.find("```", at) - at));
    }
  }
  return blocks;
}

}  // namespace vedette
