target_sources(gridfate_diagnose PRIVATE
  catalogue.cpp
  model.cpp
  patrol_mistakes.cpp
  patrol_model.cpp
  search.cpp
  seats_mistakes.cpp
  seats_model.cpp
  suite.cpp
  trap.cpp
  trials.cpp
  walker.cpp
  why.cpp)
