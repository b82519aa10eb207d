target_sources(gridfate PRIVATE
  lines.cpp
  pack_row.cpp
  scan.cpp
  text.cpp
  titles.cpp)
