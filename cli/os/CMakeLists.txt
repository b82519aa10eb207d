target_sources(gridfate_cli PRIVATE
  descendants.cpp
  interrupt.cpp
  keyboard.cpp
  process.cpp
  scratch.cpp)
