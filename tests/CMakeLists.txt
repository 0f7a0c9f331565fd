include(doctest)
include(gif)
include(json)
include(sqlite)

add_executable(engine_tests)
vedette_add_folders(engine_tests support engine/rules engine/game engine/files engine/lists engine/store engine/report
  engine/console)
target_link_libraries(engine_tests PRIVATE vedette_engine doctest::doctest GIF::GIF nlohmann_json::nlohmann_json
  SQLite::SQLite3)
target_compile_definitions(engine_tests PRIVATE VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(engine_tests PRIVATE -O0)
add_test(NAME engine COMMAND engine_tests)

if(VEDETTE_FUZZ)
  add_subdirectory(fuzz)
endif()
