target_sources(gridfate_diagnose PRIVATE
  answer_finder.cpp
  evidence.cpp
  examination.cpp
  labels.cpp
  numbers.cpp
  record.cpp
  reduction.cpp
  samples.cpp
  shape.cpp
  shrink.cpp
  survey.cpp)
