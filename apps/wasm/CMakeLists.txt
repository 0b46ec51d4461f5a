if(NOT EMSCRIPTEN)
  # Compiled but not linked, so that the warnings and the linter see it.
  add_library(engine OBJECT engine.cpp)
  target_link_libraries(engine PRIVATE jugada::commands)
  return()
endif()

add_executable(engine engine.cpp)
target_link_libraries(engine PRIVATE jugada::commands)
set_target_properties(engine PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .wasm)
# A module with no JavaScript beside it: studio/src/engine/instance.ts gives it the little that it imports.
# The objects are optimised already, and conda-forge's Binaryen fails on any link above -O1.
target_link_options(engine PRIVATE -O1 -Wl,--strip-all --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sSTACK_SIZE=16MB
                    -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
                    -sEXPORTED_FUNCTIONS=_jugada_request,_jugada_run)
# These are the last browsers that Windows 7 and 8 get.
target_link_options(engine PRIVATE -sMIN_CHROME_VERSION=109 -sMIN_FIREFOX_VERSION=115)
