add_executable(gridfate_fuzz_text text_fuzz.cpp)
target_link_libraries(gridfate_fuzz_text PRIVATE gridfate -fsanitize=fuzzer)
