# All that leads a person to their bug. The program and the page link it; it is not installed.
add_library(gridfate_diagnose STATIC)
target_include_directories(gridfate_diagnose PUBLIC ${CMAKE_CURRENT_LIST_DIR})
target_link_libraries(gridfate_diagnose PUBLIC gridfate)
foreach(folder puzzle mistakes check report)
  add_subdirectory(${CMAKE_CURRENT_LIST_DIR}/${folder} ${folder})
endforeach()
