add_executable(campaign_match EXCLUDE_FROM_ALL main.cpp match.cpp waiting.cpp)
target_link_libraries(campaign_match PRIVATE server CLI11::CLI11)
# The file with CLI11 is slow to compile, and sees nothing of the game.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
