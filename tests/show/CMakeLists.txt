target_sources(gridfate_program_tests PRIVATE
  decode.cpp files_test.cpp film_test.cpp player_test.cpp poster_test.cpp pseudo_terminal.cpp
  terminal_test.cpp)
