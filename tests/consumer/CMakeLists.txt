# A user's project: it takes gridfate from a git URL if given one, or else finds it installed.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(GRIDFATE_URL)
  include(FetchContent)
  FetchContent_Declare(gridfate GIT_REPOSITORY ${GRIDFATE_URL} GIT_TAG ${GRIDFATE_TAG})
  FetchContent_MakeAvailable(gridfate)
else()
  find_package(gridfate 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE gridfate::gridfate)
