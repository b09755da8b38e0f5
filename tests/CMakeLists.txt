find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC base GTest::gtest GTest::gtest_main)

# The engine's tests also run under the sanitizers.
add_custom_target(engine_tests)
add_custom_target(program_tests)
foreach(folder base empire city siege game caesar3 civ3)
  limes_tests(${folder} USES ${folder} LABEL engine)
endforeach()

limes_tests(server USES server LABEL program)
limes_tests(threads USES server LABEL program)
target_sources(threads_tests PRIVATE game/support/games.cpp)
limes_tests(cli LABEL program)
target_compile_definitions(cli_tests PRIVATE LIMES_PROGRAM="$<TARGET_FILE:limes>")
add_dependencies(cli_tests limes)

file(GLOB prepared_games CONFIGURE_DEPENDS browser/prepare/*.cpp)
add_executable(prepare_save ${prepared_games} game/support/assaults.cpp game/support/games.cpp)
target_link_libraries(prepare_save PRIVATE server test_support)
target_compile_options(prepare_save PRIVATE -O0)
