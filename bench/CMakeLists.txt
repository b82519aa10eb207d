find_package(benchmark REQUIRED)

add_executable(gridfate_bench cases.cpp main.cpp peer.cpp plain_rule.cpp)
target_link_libraries(gridfate_bench PRIVATE gridfate benchmark::benchmark)
