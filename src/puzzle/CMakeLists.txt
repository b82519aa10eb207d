target_sources(gridfate_diagnose PRIVATE
  puzzle.cpp)
