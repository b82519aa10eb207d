find_package(PNG REQUIRED)
find_package(GIF 5 REQUIRED)
find_library(NCURSESW_LIBRARY ncursesw REQUIRED)
find_library(TINFO_LIBRARY tinfo REQUIRED)

target_sources(gridfate_cli PRIVATE
  gif.cpp output_file.cpp player.cpp png.cpp show.cpp terminal.cpp)
target_link_libraries(gridfate_cli
  PUBLIC gridfate_render PNG::PNG GIF::GIF
  PRIVATE ${NCURSESW_LIBRARY} ${TINFO_LIBRARY})
