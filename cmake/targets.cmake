# A folder of src/ is one library, made of every source file in it.
function(limes_library name)
  cmake_parse_arguments(ARG "" "FOLDER;WITHOUT" "USES" ${ARGN})
  if(NOT ARG_FOLDER)
    set(ARG_FOLDER ${name})
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${ARG_FOLDER}/*.cpp)
  if(ARG_WITHOUT)
    list(FILTER sources EXCLUDE REGEX /src/${ARG_WITHOUT}/)
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${ARG_USES})
  # Slow to compile, and changed only by headers, so it stays out of the batches.
  set_source_files_properties(src/${name}/descriptions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# A folder of tests/ is one program.
function(limes_tests name)
  cmake_parse_arguments(ARG "" "LABEL" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARG_USES} test_support)
  add_dependencies(${ARG_LABEL}_tests ${name}_tests)
  # A test's own code is little of its running time, and most of its compiling time.
  target_compile_options(${name}_tests PRIVATE -O0)
  gtest_discover_tests(${name}_tests
    TEST_PREFIX ${name}.
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DISCOVERY_MODE PRE_TEST
    DISCOVERY_TIMEOUT 60
    # The limit only turns a test that would never end into a failure.
    PROPERTIES LABELS ${ARG_LABEL} TIMEOUT 1200)
endfunction()
