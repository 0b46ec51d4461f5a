# Third-party libraries, all from the system. scripts/install-packages.sh names their packages.

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# Defines the imported target NAME from a header and its libraries; their static archives in a static build.
function(jugada_import name header)
  if(JUGADA_STATIC)
    set(CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
  endif()
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  find_path(JUGADA_${name}_INCLUDE ${header} REQUIRED)
  target_include_directories(${name} INTERFACE ${JUGADA_${name}_INCLUDE})
  foreach(library IN LISTS ARGN)
    find_library(JUGADA_${library}_LIBRARY ${library} REQUIRED)
    target_link_libraries(${name} INTERFACE ${JUGADA_${library}_LIBRARY})
  endforeach()
endfunction()

jugada_import(system_gmp gmpxx.h gmpxx gmp)
jugada_import(system_json nlohmann/json.hpp)
jugada_import(system_pugixml pugixml.hpp pugixml)
jugada_import(system_minizip minizip/unzip.h minizip z)
jugada_import(system_stb stb/stb_image_write.h stb)
jugada_import(system_isl isl/ctx.h isl gmp)
jugada_import(system_cadical cadical.hpp cadical)
if(JUGADA_NATIVE)
  jugada_import(system_asmjit asmjit/x86.h asmjit)
endif()

if(JUGADA_TESTS)
  find_package(GTest REQUIRED)
  jugada_import(system_rapidcheck rapidcheck.h rapidcheck)
endif()
