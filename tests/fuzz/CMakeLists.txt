add_library(fuzz_support STATIC exercise.cpp ../support/scratch.cpp)
target_link_libraries(fuzz_support PUBLIC vedette_engine vedette_options)

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE fuzz_support)
target_link_options(fuzz_seeds PRIVATE -fsanitize=fuzzer-no-link)
add_custom_target(fuzzers DEPENDS fuzz_seeds)

foreach(name army_list typed house_rules map game)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers fuzz_${name})
endforeach()
