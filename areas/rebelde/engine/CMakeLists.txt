jugada_library(rebelde
  PUBLIC jugada::karel_world
  PRIVATE system_cadical
  MESSAGES ../messages/rebelde.json)
if(JUGADA_TESTS)
  add_executable(rebelde_peer ${PROJECT_SOURCE_DIR}/bench/rebelde/peer_cadical.cpp)
  target_compile_features(rebelde_peer PRIVATE cxx_std_20)
  target_link_libraries(rebelde_peer PRIVATE system_cadical)
endif()
