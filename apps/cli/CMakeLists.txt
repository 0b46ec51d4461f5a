find_package(Threads REQUIRED)
add_executable(jugada main.cpp studio_page.cpp sudden_end.cpp system_host.cpp)
target_include_directories(jugada PRIVATE .)
target_link_libraries(jugada PRIVATE jugada::commands jugada::karel_commands Threads::Threads)
set_target_properties(jugada PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(TARGET headers_light AND NOT WIN32)
  target_compile_options(jugada PRIVATE ${JUGADA_OPTIONS_light})
  target_precompile_headers(jugada REUSE_FROM headers_light)
endif()
if(WIN32)
  target_sources(jugada PRIVATE windows/child_process.cpp windows/confinement.cpp windows/os.cpp)
  target_link_libraries(jugada PRIVATE userenv)
  # Karel's nesting limit counts on the 8 MiB of stack that Linux gives; frames are larger here.
  target_link_options(jugada PRIVATE -static -Wl,--stack,33554432)
else()
  target_sources(jugada PRIVATE posix/child_process.cpp posix/confinement.cpp posix/os.cpp)
  target_link_libraries(jugada PRIVATE system_seccomp)
  if(JUGADA_STATIC)
    # Starting the process is most of a contest run, and a static binary starts in a third of the time.
    target_link_options(jugada PRIVATE -static -Wl,--wrap=_dl_get_origin,--wrap=clock_gettime,--wrap=isatty,--wrap=pthread_once)
    target_sources(jugada PRIVATE posix/sandbox.cpp)
  endif()
endif()

# The assembler reads the page, which as a C++ literal would take far longer. A compiler cache does not see that file,
# so its digest is on the command line.
if(EXISTS "${JUGADA_STUDIO_PAGE}")
  file(SHA256 ${JUGADA_STUDIO_PAGE} digest)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${JUGADA_STUDIO_PAGE})
  set_source_files_properties(studio_page.cpp PROPERTIES COMPILE_DEFINITIONS
                              "JUGADA_STUDIO_PAGE=\"${JUGADA_STUDIO_PAGE}\";JUGADA_STUDIO_DIGEST=${digest}")
endif()
