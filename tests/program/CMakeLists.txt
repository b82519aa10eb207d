target_sources(gridfate_program_tests PRIVATE
  commands_test.cpp docs_test.cpp life_test.cpp progress_test.cpp trace_test.cpp)
