target_sources(gridfate_cli PRIVATE
  check_command.cpp
  check_report.cpp
  examination.cpp
  pattern.cpp
  process.cpp
  puzzle_io.cpp
  scratch.cpp
  solver.cpp
  why_command.cpp)
target_link_libraries(gridfate_cli PUBLIC gridfate_diagnose)
