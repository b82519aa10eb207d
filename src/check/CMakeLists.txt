target_sources(gridfate_diagnose PRIVATE
  answer_finder.cpp
  evidence.cpp
  numbers.cpp
  samples.cpp
  shrink.cpp)
