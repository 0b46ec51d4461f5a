cmake_minimum_required(VERSION 3.22)
project(three_problems LANGUAGES CXX)

# With JUGADA_GIT, a clone's address, jugada is built from its source. Otherwise an installed one is used.
if(JUGADA_GIT)
  include(FetchContent)
  FetchContent_Declare(jugada GIT_REPOSITORY ${JUGADA_GIT} GIT_TAG HEAD)
  FetchContent_MakeAvailable(jugada)
elseif(NOT TARGET jugada::core)
  find_package(jugada 0.1 REQUIRED)
endif()

add_executable(three_problems main.cpp)
target_link_libraries(three_problems PRIVATE jugada::frog jugada::games jugada::rebelde)
