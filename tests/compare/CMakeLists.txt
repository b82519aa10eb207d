target_sources(gridfate_program_tests PRIVATE
  command_test.cpp
  hall_test.cpp
  lab_test.cpp
  printing.cpp
  right_outputs_test.cpp)
