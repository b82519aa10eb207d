find_package(PNG REQUIRED)
find_package(GIF 5 REQUIRED)

# FindCurses misses Debian's tinfo, which wide ncurses needs there. Others, such as Homebrew's, have
# no tinfo apart, so only one that lies beside ncursesw will do.
find_library(NCURSESW_LIBRARY ncursesw REQUIRED)
cmake_path(GET NCURSESW_LIBRARY PARENT_PATH ncursesw_folder)
find_library(TINFO_LIBRARY NAMES tinfow tinfo HINTS ${ncursesw_folder} NO_DEFAULT_PATH)
find_path(NCURSESW_INCLUDE_DIR curses.h HINTS ${ncursesw_folder}/../include
  PATH_SUFFIXES ncursesw REQUIRED)

target_sources(gridfate_cli PRIVATE
  foreground.cpp gif.cpp output_file.cpp player.cpp png.cpp show.cpp terminal.cpp
  terminal_colors.cpp)
target_include_directories(gridfate_cli SYSTEM PRIVATE ${NCURSESW_INCLUDE_DIR})
target_link_libraries(gridfate_cli
  PUBLIC gridfate_render PNG::PNG GIF::GIF
  PRIVATE ${NCURSESW_LIBRARY} $<$<BOOL:${TINFO_LIBRARY}>:${TINFO_LIBRARY}>)
