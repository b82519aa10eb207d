target_sources(gridfate_diagnose PRIVATE
  catalogue.cpp
  patrol_mistakes.cpp
  patrol_model.cpp
  seats_mistakes.cpp
  seats_model.cpp
  why.cpp)
