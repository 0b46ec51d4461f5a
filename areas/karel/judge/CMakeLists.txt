jugada_library(karel_judge
  PUBLIC jugada::karel_vm
  PRIVATE system_json system_minizip
  MESSAGES ../messages/karel_judge.json ../messages/karel_scripts.json
  TESTS_USE random_karel)
foreach(module IN ITEMS server confinement spawning kareltest libkarel/__init__ libkarel/kareltest)
  jugada_embed(python/${module} ${CMAKE_CURRENT_SOURCE_DIR}/python/${module}.py)
endforeach()
