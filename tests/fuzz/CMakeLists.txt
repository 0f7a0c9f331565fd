add_library(fuzz_support STATIC exercise.cpp ../support/scratch.cpp ../support/linux/system.cpp)
target_link_libraries(fuzz_support PUBLIC vedette_engine vedette_options)

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE fuzz_support)
target_link_options(fuzz_seeds PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers DEPENDS fuzz_seeds)

# Every other source here is a target of the same name.
file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(TRANSFORM targets REPLACE "\\.cpp$" "")
list(REMOVE_ITEM targets exercise seeds)
if(NOT VEDETTE_GUI)
  list(REMOVE_ITEM targets settings)
endif()

foreach(name IN LISTS targets)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()

if(VEDETTE_GUI)
  target_link_libraries(fuzz_settings PRIVATE vedette_gui)
endif()
