add_executable(siege_figures EXCLUDE_FROM_ALL
  balance.cpp castles.cpp field.cpp figures.cpp main.cpp planner.cpp
  ${PROJECT_SOURCE_DIR}/src/server/system/threads.cpp
  ${PROJECT_SOURCE_DIR}/tests/support/disk.cpp)
target_include_directories(siege_figures PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(siege_figures PRIVATE siege TBB::tbb)

add_executable(assault_figures EXCLUDE_FROM_ALL
  assaults.cpp
  ${PROJECT_SOURCE_DIR}/src/server/system/threads.cpp
  ${PROJECT_SOURCE_DIR}/tests/game/support/assaults.cpp
  ${PROJECT_SOURCE_DIR}/tests/game/support/games.cpp
  ${PROJECT_SOURCE_DIR}/tests/support/disk.cpp)
target_include_directories(assault_figures PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(assault_figures PRIVATE game TBB::tbb)
