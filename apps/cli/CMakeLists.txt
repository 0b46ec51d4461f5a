add_executable(jugada child_process.cpp main.cpp system_host.cpp)
target_link_libraries(jugada PRIVATE jugada::commands Threads::Threads)
set_target_properties(jugada PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(JUGADA_STATIC)
  # Starting the process is most of a contest run, and a static binary starts in a third of the time.
  target_link_options(jugada PRIVATE -static -Wl,--wrap=isatty,--wrap=pthread_once)
  target_sources(jugada PRIVATE sandbox.cpp)
endif()
