cmake_minimum_required(VERSION 3.25)
project(gridfate
  VERSION 1.0.0
  DESCRIPTION "Tells what becomes of a grid: seats that settle, guards that loop"
  LANGUAGES CXX)

# A project that embeds gridfate gets the library alone, and needs only its dependencies.
option(GRIDFATE_PROGRAM "Build the gridfate program" ${PROJECT_IS_TOP_LEVEL})
option(GRIDFATE_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(GRIDFATE_PYTHON "Build the Python package's compiled module" OFF)
option(GRIDFATE_TESTS "Build the tests" OFF)
option(GRIDFATE_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDFATE_FUZZER "Build the parser's libFuzzer target (needs Clang)" OFF)
option(GRIDFATE_STATIC "Link the program statically where that works, so that it starts faster" OFF)
option(GRIDFATE_UNITS "Compile files together, for a quicker first build" OFF)
option(GRIDFATE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  $<$<BOOL:${GRIDFATE_WERROR}>:-Werror>)

# The program comes first so that its long compilations do not end the build on one core.
if(GRIDFATE_PROGRAM)
  include(cmake/static.cmake)
  add_subdirectory(cli)
endif()
add_subdirectory(src)
if(GRIDFATE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDFATE_PYTHON)
  add_subdirectory(python)
endif()
if(GRIDFATE_FUZZER)
  add_subdirectory(tests/fuzz)
endif()
if(GRIDFATE_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(GRIDFATE_UNITS)
  include(cmake/units.cmake)
endif()
if(GRIDFATE_INSTALL)
  include(cmake/install.cmake)
endif()
