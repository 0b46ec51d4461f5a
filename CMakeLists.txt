cmake_minimum_required(VERSION 3.22)
project(jugada VERSION 0.1.0 LANGUAGES CXX)

option(JUGADA_TESTS "Build the tests" OFF)
option(JUGADA_STATIC "Link the jugada binary statically" ON)
option(JUGADA_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(JUGADA_WERROR "Treat compiler warnings as errors" OFF)
include(CMakeDependentOption)
cmake_dependent_option(JUGADA_NATIVE "Compile Karel to machine code" ON
                       "CMAKE_SYSTEM_NAME STREQUAL Linux;CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)
include(cmake/Generated.cmake)
if(JUGADA_TESTS)
  enable_testing()
endif()

foreach(library IN LISTS JUGADA_LIBRARIES)
  add_subdirectory(libs/${library})
endforeach()
jugada_check_layers()

add_subdirectory(apps/cli)
if(JUGADA_TESTS)
  add_subdirectory(tests)
endif()
