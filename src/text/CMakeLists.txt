target_sources(gridfate PRIVATE
  characters.cpp
  lines.cpp
  markup.cpp
  plain_text.cpp
  rows.cpp
  scan.cpp
  text.cpp
  titles.cpp)
