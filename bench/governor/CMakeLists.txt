add_executable(governed_town EXCLUDE_FROM_ALL main.cpp grounds.cpp history.cpp)
target_link_libraries(governed_town PRIVATE server CLI11::CLI11)
# The file with CLI11 is slow to compile, and sees nothing of the game.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
