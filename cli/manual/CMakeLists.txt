target_sources(gridfate_cli PRIVATE
  completions.cpp
  man_page.cpp)
