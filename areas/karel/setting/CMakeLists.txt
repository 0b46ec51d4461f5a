jugada_library(karel_setting
  PUBLIC jugada::karel_judge
  PRIVATE system_json
  MESSAGES ../messages/karel_setting.json
  TESTS_USE random_karel)
jugada_embed(python/karelgen ${CMAKE_CURRENT_SOURCE_DIR}/python/karelgen.py)
jugada_embed(starter ${CMAKE_CURRENT_SOURCE_DIR}/starter.txt)
