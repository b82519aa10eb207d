target_sources(gridfate_cli PRIVATE
  check_command.cpp
  generate_command.cpp
  patrol_command.cpp
  puzzle_io.cpp
  seats_command.cpp
  solve_options.cpp
  why_command.cpp)
