target_sources(gridfate_diagnose PRIVATE
  cell_lists.cpp
  comparison.cpp
  counts.cpp
  detours.cpp
  drawings.cpp
  frames.cpp
  hall.cpp
  history.cpp
  lab.cpp
  printout.cpp
  rounds.cpp
  routes.cpp
  runs.cpp
  tables.cpp
  tokens.cpp
  walk.cpp
  wrong_cells.cpp)
