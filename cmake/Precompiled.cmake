# GCC reads the system's common headers once for each kind of target, which saves a second or two for each source.
# The linter reads the sources without them, so it still finds a missing #include.

function(jugada_precompile kind options)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/empty.cpp CONTENT "")
  add_library(headers_${kind} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/empty.cpp)
  target_compile_features(headers_${kind} PRIVATE cxx_std_20)
  target_compile_options(headers_${kind} PRIVATE ${options})
  target_link_libraries(headers_${kind} PRIVATE system_gmp)
  set(headers algorithm array atomic charconv chrono cmath deque filesystem functional map memory numeric optional set
              span string unordered_map variant vector gmpxx.h ${ARGN})
  list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
  target_precompile_headers(headers_${kind} PRIVATE ${headers})
endfunction()

set(JUGADA_OPTIONS_fast "")
set(JUGADA_OPTIONS_light $<$<CONFIG:Release>:-O1>)
set(JUGADA_OPTIONS_test $<$<CONFIG:Release>:-O1>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND PROJECT_IS_TOP_LEVEL)
  jugada_precompile(fast "${JUGADA_OPTIONS_fast}")
  jugada_precompile(light "${JUGADA_OPTIONS_light}")
  if(JUGADA_TESTS)
    jugada_precompile(test "${JUGADA_OPTIONS_test}" gmock/gmock.h gtest/gtest.h)
    target_link_libraries(headers_test PRIVATE GTest::gmock)
  endif()
endif()

# KIND is `fast`, `light` for code with no inner loop, which is optimised less, or `test`.
function(jugada_compile_as target kind)
  target_compile_options(${target} PRIVATE ${JUGADA_OPTIONS_${kind}})
  if(TARGET headers_${kind})
    target_precompile_headers(${target} REUSE_FROM headers_${kind})
  endif()
  jugada_group_sources_later(${target})
endfunction()
