// Checking the lists of a map in a player's file, so that a fault is reported at its own line. Include it from source
// files only.
#pragma once

#include "engine/files/toml_document.hpp"
#include "engine/ground/map.hpp"

namespace vedette {

// Throws BadInput. The map has been read from the document.
void check_map_lists(const TomlDocument& document, const Map& map);
// Throws BadInput unless each of the first `count` tables of the list has the key.
void require_in_each(const TomlDocument& document, const char* list, std::size_t count, const char* needed);

}  // namespace vedette
