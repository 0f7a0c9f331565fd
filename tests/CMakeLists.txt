add_library(test_support OBJECT)
vedette_add_folders(test_support support support/${VEDETTE_SYSTEM})
target_link_libraries(test_support PUBLIC vedette_engine library::doctest $<$<PLATFORM_ID:Windows>:ws2_32>)
target_compile_definitions(test_support PUBLIC VEDETTE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Tests compile fastest unoptimised, except under the sanitizers, and on Windows, whose object files they would overfill.
target_compile_options(test_support PUBLIC $<IF:$<OR:$<PLATFORM_ID:Windows>,$<BOOL:${VEDETTE_SANITIZE}>>,-Og,-O0>)
# The linker keeps its first copy of each template. With the engine first, that is the optimised one, which players run.
target_link_options(test_support INTERFACE LINKER:--whole-archive,$<TARGET_FILE:vedette_engine>,--no-whole-archive)

add_executable(engine_tests)
vedette_add_folders(engine_tests
  engine/field+engine/general+engine/ground+engine/rules
  engine/game+engine/mission+engine/campaign
  engine/console+engine/presentation+engine/remote+engine/report
  engine/files+engine/lists+engine/store+engine/${VEDETTE_SYSTEM}
  engine/released)
target_link_libraries(engine_tests PRIVATE test_support library::gif library::json library::sqlite)
set(first_half */engine/rules/*,*/engine/game/*,*/engine/mission/*,*/engine/campaign/*,*/engine/remote/*)
add_test(NAME engine_rules COMMAND engine_tests --source-file=${first_half})
add_test(NAME engine_files COMMAND engine_tests --source-file-exclude=${first_half})
# The server's tests alone, which is all that the thread sanitizer needs built.
add_executable(server_tests engine/remote/guards_test.cpp)
target_link_libraries(server_tests PRIVATE test_support vedette_options)
set_target_properties(server_tests PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(VEDETTE_SOURCES)
  return()  # a stand-alone program is driven from outside, by the tests of an ordinary build
endif()

if(VEDETTE_GUI)
  add_executable(window_tests)
  vedette_add_folders(window_tests gui window)
  target_link_libraries(window_tests PRIVATE test_support vedette_gui library::desktop library::json ${dbus_LINK_LIBRARIES})
  target_compile_definitions(window_tests PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>")
  # In two halves, so that both cores are kept busy.
  set(slow_window_tests */reflow_test.cpp,*/random_input_test.cpp,*/banner_test.cpp,*/keyboard_test.cpp)
  add_test(NAME window_layout COMMAND window_tests --source-file=${slow_window_tests})
  add_test(NAME window_play COMMAND window_tests --source-file-exclude=${slow_window_tests})

  # It drives what ./run windows has made, so only that runs it.
  add_executable(wine_tests window/desktop.cpp)
  vedette_add_folders(wine_tests wine)
  target_link_libraries(wine_tests PRIVATE test_support)
  target_compile_definitions(wine_tests PRIVATE VEDETTE_PROGRAM="$<TARGET_FILE:vedette>")
  add_subdirectory(bench)
endif()

if(VEDETTE_FUZZ)
  add_subdirectory(fuzz)
else()
  # Never built: it tells the linter how the fuzzers' sources are compiled.
  file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
  add_library(fuzz_sources OBJECT ${fuzz_sources})
  target_link_libraries(fuzz_sources PRIVATE test_support vedette_options $<TARGET_NAME_IF_EXISTS:vedette_gui>)
endif()
