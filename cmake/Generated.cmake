# Sources that the build writes: the message catalogues and the files embedded in the binary.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
set(JUGADA_GENERATED ${PROJECT_BINARY_DIR}/generated)

# Compiles messages/AREA.json into TARGET, as <jugada/messages/AREA.hpp>, for each AREA given.
function(jugada_messages target)
  set(script ${PROJECT_SOURCE_DIR}/scripts/compile_messages.py)
  foreach(area IN LISTS ARGN)
    set(catalogue ${PROJECT_SOURCE_DIR}/messages/${area}.json)
    set(stem ${JUGADA_GENERATED}/jugada/messages/${area})
    add_custom_command(
      OUTPUT ${stem}.hpp ${stem}.cpp
      COMMAND Python3::Interpreter ${script} ${catalogue} ${JUGADA_GENERATED}/jugada/messages
      DEPENDS ${script} ${catalogue}
      COMMENT "Compiling messages/${area}.json")
    target_sources(${target} PRIVATE ${stem}.hpp ${stem}.cpp)
  endforeach()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${JUGADA_GENERATED}>)
endfunction()

# Writes embedded/NAME.inc, which holds the text FILE as one C++ string literal.
function(jugada_embed name file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} text)
  file(CONFIGURE OUTPUT ${JUGADA_GENERATED}/embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
endfunction()
