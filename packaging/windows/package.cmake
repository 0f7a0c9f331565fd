# vedette.exe's icon, version and manifest; vedette.com; and the installer.
set(CMAKE_INSTALL_MESSAGE NEVER)
find_program(RSVG rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(icon ${CMAKE_CURRENT_BINARY_DIR}/vedette.ico)
set(drawing ${PROJECT_SOURCE_DIR}/assets/vedette.svg)
foreach(side 16 20 24 32 40 48 64 256)
  list(APPEND renderings COMMAND ${RSVG} --width ${side} --height ${side} --output ${side}.png ${drawing})
  list(APPEND pictures $<$<EQUAL:${side},256>:--raw=>${side}.png)
endforeach()
add_custom_command(OUTPUT ${icon} ${renderings} COMMAND ${ICOTOOL} --create --output ${icon} ${pictures} DEPENDS ${drawing}
  VERBATIM)

configure_file(windows/vedette.rc vedette.rc @ONLY)
configure_file(windows/vedette.manifest vedette.manifest @ONLY)
add_library(vedette_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/vedette.rc ${icon})
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/vedette.rc PROPERTIES
  OBJECT_DEPENDS "${icon};${CMAKE_CURRENT_BINARY_DIR}/vedette.manifest")
target_link_libraries(vedette PRIVATE vedette_resources)
target_link_options(vedette PRIVATE -s)

add_executable(vedette_com windows/launcher.cpp)
set_target_properties(vedette_com PROPERTIES OUTPUT_NAME vedette SUFFIX .com)
target_link_libraries(vedette_com PRIVATE vedette_options vedette_resources)
target_link_options(vedette_com PRIVATE -s)

install(TARGETS vedette vedette_com DESTINATION .)
install(FILES ../LICENSE DESTINATION .)
vedette_install_documents(. gcc-mingw-w64-base mingw-w64-common nsis-common)

set(contents ${PROJECT_BINARY_DIR}/contents)
set(installer ${PROJECT_BINARY_DIR}/vedette-${PROJECT_VERSION}-setup.exe)
add_custom_target(installer
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${contents}
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${contents}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/windows/make-installer ${contents} ${PROJECT_VERSION} ${icon} ${installer}
  DEPENDS vedette vedette_com VERBATIM)
