cmake_minimum_required(VERSION 3.25)
project(limes VERSION 0.1.0 LANGUAGES CXX)

option(LIMES_TESTS "Build the tests" OFF)
option(LIMES_FUZZ "Build for libFuzzer, with clang" OFF)
set(LIMES_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# Includes point one way, down this list; tools/check_includes.py holds them to it.
limes_library(base USES Boost::json fmt::fmt tl::expected tomlplusplus::tomlplusplus xxhash)
limes_library(empire USES base)
limes_library(city USES base)
limes_library(siege USES base)
limes_library(game USES empire city siege)
# Each importer needs only its own scale, so its tests and its fuzzer build without the rest.
limes_library(import_common FOLDER import/common USES base dynamite)
limes_library(caesar3 FOLDER import/caesar3 USES city import_common)
limes_library(civ3 FOLDER import/civ3 USES empire import_common)
limes_library(import WITHOUT "import/(common|caesar3|civ3)" USES game caesar3 civ3)
limes_library(server USES import Boost::url TBB::tbb sqlite zstd)

# Beast takes half a minute to compile, so its one file stays out of the batches.
set_source_files_properties(src/server/web_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(LIMES_SANITIZE STREQUAL thread)
  # Asio has fences that ThreadSanitizer cannot follow, and runs here on one thread.
  set_source_files_properties(src/server/web_server.cpp PROPERTIES COMPILE_OPTIONS -Wno-tsan)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(limes ${cli_sources})
target_link_libraries(limes PRIVATE server CLI11::CLI11)
# So does the file with CLI11, which sees little of the game and seldom needs building again.
set_source_files_properties(src/cli/main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_DEFINITIONS LIMES_VERSION="${PROJECT_VERSION}")

# The program finds its rules, its mods and its client beside itself.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/examples/mods ${PROJECT_BINARY_DIR}/mods SYMBOLIC)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/rules ${PROJECT_BINARY_DIR}/rules SYMBOLIC)
include(cmake/client.cmake)
include(cmake/install.cmake)

add_subdirectory(bench/campaign)
add_subdirectory(bench/city)
add_subdirectory(bench/empire)
add_subdirectory(bench/governor)
add_subdirectory(bench/siege)

if(LIMES_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

if(LIMES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
