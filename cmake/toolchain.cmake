set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Most of a small file's time goes on its headers, so files are compiled in batches.
# Names in an unnamed namespace must therefore be unique within their target.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 8)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

add_compile_options(
  -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
  # Designated initializers leave fields at their defaults on purpose.
  -Wno-missing-field-initializers
  -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # In GCC 12 these three misfire inside std::optional, std::string and std::vector, and the last
  # takes a batched source file for a header.
  add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-stringop-overflow
                      -Wno-subobject-linkage)
endif()

if(LIMES_SANITIZE)
  add_compile_options(-fsanitize=${LIMES_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${LIMES_SANITIZE})
endif()

if(LIMES_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
