add_executable(jugada main.cpp system_host.cpp)
target_link_libraries(jugada PRIVATE jugada::commands)
set_target_properties(jugada PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(JUGADA_STATIC)
  # Starting the process is most of a contest run, and a static binary starts in a third of the time.
  target_link_options(jugada PRIVATE -static)
endif()
