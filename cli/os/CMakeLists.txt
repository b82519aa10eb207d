target_sources(gridfate_cli PRIVATE
  interrupt.cpp
  process.cpp
  scratch.cpp)
