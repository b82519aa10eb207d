add_executable(gridfate_fuzz_text text_fuzz.cpp)
target_include_directories(gridfate_fuzz_text PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(gridfate_fuzz_text PRIVATE gridfate -fsanitize=fuzzer)

add_executable(gridfate_fuzz_compare compare_fuzz.cpp)
target_link_libraries(gridfate_fuzz_compare PRIVATE gridfate_diagnose -fsanitize=fuzzer)
