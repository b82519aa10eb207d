target_sources(gridfate PRIVATE
  halls.cpp
  labs.cpp)
