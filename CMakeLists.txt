cmake_minimum_required(VERSION 3.25)
project(limes VERSION 0.1.0 LANGUAGES CXX)

option(LIMES_TESTS "Build the tests" ON)
option(LIMES_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

# Includes point one way, down this list; tools/check_includes.py holds them to it.
limes_library(base USES Boost::json fmt::fmt tl::expected tomlplusplus::tomlplusplus xxhash)
limes_library(empire USES base)
limes_library(city USES base)
limes_library(siege USES base)
limes_library(game USES empire city siege)
limes_library(import USES game)

if(LIMES_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
