target_sources(gridfate_diagnose PRIVATE
  compare.cpp
  compare_hall.cpp
  compare_json.cpp
  compare_lab.cpp
  compare_words.cpp
  drawing.cpp
  wording.cpp)
