# Checks of the whole program. Each library's own tests are beside it.

set(run_cases Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/tools/run_cases.py $<TARGET_FILE:jugada>)
if(JUGADA_SANITIZE)
  list(APPEND run_cases --slowdown 20)
endif()
set(cases ${CMAKE_CURRENT_SOURCE_DIR}/cases)

foreach(engine IN ITEMS plain fused)
  add_test(NAME cases.karel.${engine}
           COMMAND ${run_cases} ${cases}/karel.jsonl ${cases}/karel-messy.jsonl --engine ${engine})
endforeach()
foreach(area IN ITEMS frog games rebelde)
  add_test(NAME cases.${area} COMMAND ${run_cases} ${cases}/${area}.jsonl)
endforeach()
