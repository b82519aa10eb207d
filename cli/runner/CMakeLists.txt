target_sources(gridfate_cli PRIVATE
  check_report.cpp
  examination.cpp
  pattern.cpp
  solver.cpp)
