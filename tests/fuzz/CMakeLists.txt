find_package(GTest REQUIRED)

function(limes_fuzzer name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

add_library(fuzz_files STATIC ../support/disk.cpp)
target_include_directories(fuzz_files PUBLIC ..)
target_link_libraries(fuzz_files PUBLIC base)
limes_fuzzer(caesar3 caesar3 fuzz_files)
limes_fuzzer(civ3 civ3 fuzz_files)

add_library(fuzz_games STATIC ../game/support/games.cpp ../game/support/random_play.cpp
                              ../support/scratch.cpp ../support/tampering.cpp)
target_link_libraries(fuzz_games PUBLIC server fuzz_files GTest::gtest)
limes_fuzzer(save fuzz_games)
limes_fuzzer(protocol fuzz_games)
