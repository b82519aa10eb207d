target_sources(gridfate_diagnose PRIVATE
  drawing.cpp
  wording.cpp)
