add_executable(siege_figures EXCLUDE_FROM_ALL
  balance.cpp castles.cpp field.cpp main.cpp planner.cpp
  ${PROJECT_SOURCE_DIR}/src/server/system/threads.cpp)
target_link_libraries(siege_figures PRIVATE siege TBB::tbb)
