// Files, their names and their folders, alike on every system.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/limits.hpp"
#include "engine/files/system.hpp"

namespace vedette {

// Throws BadInput, naming the file, if it is missing, unreadable or over the limit.
std::string read_file(const Path& path, std::size_t limit = limits::file_bytes);
// The first bytes of a plain file, or all it has. None if it cannot be read, or is a pipe, which would lose them.
std::string start_of_file(const Path& path, std::size_t count);
// The path's parent, or "." for a bare name.
Path folder_holding(const Path& path);
// `folder/name.extension`, with the name made safe for a file and numbered if it is taken.
Path unused_path(const Path& folder, std::string_view name, std::string_view extension);
// Whether Windows, which is the strictest, would let a file have this name.
bool is_legal_everywhere(std::string_view file);
// The name, changed as little as will make it legal everywhere, since games are passed between systems.
std::string file_safe(std::string_view name);
// The folder's files that have this extension, newest first.
std::vector<Path> files_in(const Path& folder, std::string_view extension);
Path made_folder(const Path& folder);
bool is_present(const Path& path);
// Whether the path is known not to be there. In a folder that may not be searched, a path is neither present nor
// missing.
bool is_missing(const Path& path);

}  // namespace vedette
