# Installing the library and the program, and packing them as a .deb.
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/gridfate)
install(TARGETS gridfate EXPORT gridfate-targets)
install(DIRECTORY include/gridfate TYPE INCLUDE)
install(EXPORT gridfate-targets NAMESPACE gridfate:: DESTINATION ${package_dir})
# Every release keeps the API of those before it.
write_basic_package_version_file(gridfate-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/gridfate-config.cmake ${PROJECT_BINARY_DIR}/gridfate-config-version.cmake
  DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC RENAME copyright)
if(GRIDFATE_PROGRAM)
  install(TARGETS gridfate_program)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The gridfate authors")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  if(GRIDFATE_PROGRAM AND NOT GRIDFATE_STATIC)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  endif()
  include(CPack)
endif()
