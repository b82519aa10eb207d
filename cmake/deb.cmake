# Packing all that is installed as a .deb.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridfate authors <gridfate@example.org>"
  CACHE STRING "The .deb's maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_DESCRIPTION "A command and a C++ library for two systems from Advent of Code: the
seating automaton and the guard's patrol. It answers any legal map, shows
the run, and leads you to the bug in your own solver.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
if(GRIDFATE_PROGRAM AND NOT static_program)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_policy.cmake)
include(CPack)
