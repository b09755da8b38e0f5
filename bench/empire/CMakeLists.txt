add_executable(empire_match EXCLUDE_FROM_ALL
  main.cpp match.cpp ${PROJECT_SOURCE_DIR}/tests/support/disk.cpp)
target_include_directories(empire_match PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(empire_match PRIVATE empire CLI11::CLI11)
# The file with CLI11 is slow to compile, and sees nothing of the game.
set_target_properties(empire_match PROPERTIES UNITY_BUILD OFF)
