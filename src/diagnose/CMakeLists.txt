# Internal: the program and the web page link it, and it is not installed.
add_library(gridfate_diagnose STATIC
  answer_finder.cpp
  catalogue.cpp
  drawing.cpp
  evidence.cpp
  numbers.cpp
  patrol_mistakes.cpp
  patrol_model.cpp
  puzzle.cpp
  samples.cpp
  seats_mistakes.cpp
  seats_model.cpp
  shrink.cpp
  why.cpp
  wording.cpp)
target_include_directories(gridfate_diagnose PUBLIC ..)
target_link_libraries(gridfate_diagnose PUBLIC gridfate)
