add_library(vedette_engine STATIC)
vedette_add_folders(vedette_engine core+chance+army+ground+enemy+fire field battle+battle/full+battle/field
  general+general/field raid+raid/mission+colonel+campaign game files files/${VEDETTE_SYSTEM}
  lists/tokens+lists/fields+lists/kinds+lists/sheets+lists store presentation report console remote/sheets+remote
  remote/${VEDETTE_SYSTEM} program)
target_include_directories(vedette_engine PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(vedette_engine
  PUBLIC library::fmt Threads::Threads
  PRIVATE library::cli11 library::exif library::gif library::json library::microhttpd library::pugixml
          library::qrcode library::sqlite library::stb library::toml library::utf8proc library::zip library::zlib $<TARGET_NAME_IF_EXISTS:vedette_fonts>)
if(WIN32)
  target_link_libraries(vedette_engine PRIVATE iphlpapi ole32 shell32 uuid ws2_32)
  # See files/windows/utf8_paths.cpp.
  target_link_options(vedette_engine INTERFACE LINKER:--wrap=mbrtowc,--undefined=__wrap_mbrtowc)
endif()
