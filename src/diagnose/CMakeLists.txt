# Internal: the program and the web page link it, and it is not installed.
add_library(gridfate_diagnose STATIC
  catalogue.cpp
  patrol_mistakes.cpp
  patrol_model.cpp
  puzzle.cpp
  seats_mistakes.cpp
  seats_model.cpp
  why.cpp
  wording.cpp)
target_include_directories(gridfate_diagnose PUBLIC ..)
target_link_libraries(gridfate_diagnose PUBLIC gridfate)
