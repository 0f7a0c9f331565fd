cmake_minimum_required(VERSION 3.22)
project(Vedette VERSION 2.0.0 DESCRIPTION "A companion for the solo miniatures wargamer" LANGUAGES C CXX)

option(VEDETTE_GUI "Build the dashboard; without it, only the engine and its tests" ON)
option(VEDETTE_WERROR "Treat warnings as errors" OFF)
option(VEDETTE_UNITY "Compile each folder as one unit; without it, each file alone" ON)
option(VEDETTE_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(VEDETTE_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
set(VEDETTE_SOURCES "" CACHE PATH "What third_party/fetch-sources fetched, to put the libraries and fonts in the program")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/third_party)

include(GNUInstallDirs)
find_package(Threads REQUIRED)
if(NOT WIN32)
  find_package(PkgConfig REQUIRED)
endif()
include(libraries)

# The name of the folders that hold what differs between systems.
string(TOLOWER ${CMAKE_SYSTEM_NAME} VEDETTE_SYSTEM)

add_library(vedette_options INTERFACE)
target_include_directories(vedette_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(vedette_options INTERFACE VEDETTE_VERSION="${PROJECT_VERSION}")
# Fused multiply-add would let the same seed ride a different route on another processor.
target_compile_options(vedette_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  -ffp-contract=off -fno-math-errno $<$<BOOL:${VEDETTE_WERROR}>:-Werror>)
if(VEDETTE_SANITIZE OR VEDETTE_FUZZ)
  target_compile_options(vedette_options INTERFACE -fsanitize=address,undefined -fno-sanitize-recover=all
    -D_GLIBCXX_ASSERTIONS $<$<BOOL:${VEDETTE_FUZZ}>:-fsanitize=fuzzer-no-link>)
  # The sanitizers make GCC raise it falsely, inside the standard library. The ordinary build still has it.
  target_compile_options(vedette_options INTERFACE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  target_link_options(vedette_options INTERFACE -fsanitize=address,undefined)
endif()

if(WIN32)
  target_compile_definitions(vedette_options INTERFACE _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX=1 UNICODE)
  # A folder's one object has more sections than the usual format holds. The stack is as large as Linux's.
  target_compile_options(vedette_options INTERFACE $<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
  target_link_options(vedette_options INTERFACE -static LINKER:--stack,8388608)
endif()

# Adds every source in the named folders. Each folder compiles as one unit, which keeps a clean build short. Folders
# joined by + share a unit, where most of their time would go on the same templates.
function(vedette_add_folders target)
  foreach(unit IN LISTS ARGN)
    string(REPLACE + ";" folders ${unit})
    list(GET folders 0 first)
    string(MAKE_C_IDENTIFIER ${first} group)
    list(TRANSFORM folders REPLACE "(.+)" "${CMAKE_CURRENT_SOURCE_DIR}/\\1/*.cpp")
    file(GLOB sources CONFIGURE_DEPENDS ${folders})
    target_sources(${target} PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${VEDETTE_UNITY} UNITY_BUILD_MODE GROUP)
  target_link_libraries(${target} PRIVATE vedette_options)
endfunction()

add_subdirectory(assets)
add_subdirectory(engine)
if(VEDETTE_GUI)
  add_subdirectory(gui)
  add_subdirectory(packaging)
endif()
enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
