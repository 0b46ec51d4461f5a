# The headers, the libraries, and the package that `find_package(jugada)` reads.

include(CMakePackageConfigHelpers)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/jugada)

foreach(library IN LISTS JUGADA_LIBRARIES)
  install(TARGETS jugada_${library} EXPORT jugada INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/${JUGADA_FOLDER_${library}}/include/jugada TYPE INCLUDE OPTIONAL)
endforeach()
install(EXPORT jugada NAMESPACE jugada:: DESTINATION ${package} FILE jugada-targets.cmake)

configure_file(jugada-config.cmake.in jugada-config.cmake @ONLY)
# Every release keeps what the earlier ones offered.
write_basic_package_version_file(jugada-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/jugada-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/jugada-config-version.cmake
              ${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake
        DESTINATION ${package})
