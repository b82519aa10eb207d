find_path(PCRE2_INCLUDE_DIR pcre2.h REQUIRED)
find_library(PCRE2_LIBRARY pcre2-8 REQUIRED)

target_sources(gridfate_cli PRIVATE
  advice.cpp
  by_hand.cpp
  by_program.cpp
  first_run.cpp
  input_file.cpp
  lesson.cpp
  pattern.cpp
  solver.cpp)
target_include_directories(gridfate_cli SYSTEM PRIVATE ${PCRE2_INCLUDE_DIR})
target_link_libraries(gridfate_cli PRIVATE ${PCRE2_LIBRARY})
