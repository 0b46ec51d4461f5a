# What `cmake --install` puts where, and the packages that CPack makes of it.

include(GNUInstallDirs)
set(root ${PROJECT_SOURCE_DIR})

if(WIN32)
  # One flat folder, to unzip and use.
  set(documents .)
  install(TARGETS jugada DESTINATION .)
else()
  set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/jugada)
  install(TARGETS jugada)
  include(Unix.cmake)
  include(Libraries.cmake)
endif()

install(FILES ${root}/README.md ${root}/README.es.md ${root}/ARCHITECTURE.md ${root}/CHANGELOG.md
              ${root}/THIRD_PARTY.md ${root}/LICENSE
        DESTINATION ${documents})
install(DIRECTORY ${root}/docs ${root}/examples ${root}/course DESTINATION ${documents})

# Whoever passes on a static binary passes on the licences of all that is in it.
if(JUGADA_STATIC)
  set(linked libgmp-dev nlohmann-json3-dev libpugixml-dev zlib1g-dev libstb-dev libisl-dev libcadical-dev
             libutf8proc-dev rapidjson-dev)
  if(WIN32)
    list(APPEND linked mingw-w64-common g++-mingw-w64-x86-64-posix)
  else()
    list(APPEND linked libasmjit-dev libseccomp-dev libc6-dev libstdc++6)
  endif()
  foreach(package IN LISTS linked)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${documents}/licences RENAME ${package}.txt OPTIONAL)
  endforeach()
  foreach(licence IN ITEMS Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${documents}/licences RENAME ${licence}.txt OPTIONAL)
  endforeach()
endif()

string(TOLOWER "jugada-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "exact answers for Karel, Rebelde, the frog and Nim")
set(CPACK_PACKAGE_DESCRIPTION "A workbench for olympiad pupils, coaches and problem setters, in Spanish and
English. It compiles, runs and judges Karel, solves the arrow maze Rebelde,
counts the points that jumps reach, and solves take-away games.")
set(CPACK_PACKAGE_CONTACT "The jugada project" CACHE STRING "The maintainer that the .deb names")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/DebianLayout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS python3)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS xdg-utils)
include(CPack)
