add_executable(fuzz_caesar3 caesar3.cpp ../support/disk.cpp)
target_include_directories(fuzz_caesar3 PRIVATE ..)
target_link_libraries(fuzz_caesar3 PRIVATE caesar3)
target_link_options(fuzz_caesar3 PRIVATE -fsanitize=fuzzer)
