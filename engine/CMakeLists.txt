foreach(dependency cli11 exif fmt gif json pugixml sqlite stb toml utf8proc zip zlib)
  include(${dependency})
endforeach()

add_library(vedette_engine STATIC)
vedette_add_folders(vedette_engine core chance army ground enemy fire field battle battle/full battle/field
  general general/field raid game files lists/tokens
  lists/fields lists/kinds lists/sheets lists store presentation report console)
target_include_directories(vedette_engine PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(vedette_engine
  PUBLIC fmt::fmt Threads::Threads
  PRIVATE CLI11::CLI11 GIF::GIF nlohmann_json::nlohmann_json pugixml::pugixml SQLite::SQLite3 PkgConfig::stb
          PkgConfig::toml PkgConfig::utf8proc PkgConfig::zip PkgConfig::exif ZLIB::ZLIB)
