# Sources that the build writes: the message catalogues and the files embedded in the binary.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(JUGADA_GENERATED ${PROJECT_BINARY_DIR}/generated)

# Compiles each catalogue given, such as ../messages/frog.json, into TARGET, as <jugada/messages/frog.hpp>.
function(jugada_messages target)
  set(script ${PROJECT_SOURCE_DIR}/scripts/compile_messages.py)
  foreach(catalogue IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH catalogue NORMALIZE)
    cmake_path(GET catalogue STEM name)
    set(stem ${JUGADA_GENERATED}/jugada/messages/${name})
    add_custom_command(
      OUTPUT ${stem}.hpp ${stem}.cpp
      COMMAND Python3::Interpreter ${script} ${catalogue} ${JUGADA_GENERATED}/jugada/messages
      DEPENDS ${script} ${catalogue}
      COMMENT "Compiling ${name}.json")
    target_sources(${target} PRIVATE ${stem}.hpp ${stem}.cpp)
    # As a target of its own, the catalogue does not wait for the libraries that TARGET links.
    add_custom_target(messages_${name} DEPENDS ${stem}.cpp)
    add_dependencies(${target} messages_${name})
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${JUGADA_GENERATED}>)
endfunction()

# Writes embedded/NAME.inc, which holds the text FILE as one C++ string literal.
function(jugada_embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${JUGADA_GENERATED}/embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
endfunction()
