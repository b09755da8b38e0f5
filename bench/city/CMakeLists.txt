add_executable(city_years EXCLUDE_FROM_ALL
  main.cpp copies.cpp ${PROJECT_SOURCE_DIR}/tests/support/disk.cpp)
target_include_directories(city_years PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(city_years PRIVATE caesar3)
