add_executable(governed_town EXCLUDE_FROM_ALL main.cpp grounds.cpp
  ${PROJECT_SOURCE_DIR}/tests/support/disk.cpp)
target_include_directories(governed_town PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(governed_town PRIVATE city tomlplusplus::tomlplusplus)
