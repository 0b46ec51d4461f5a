jugada_library(karel_lang
  PUBLIC jugada::core
  PRIVATE system_json
  MESSAGES ../messages/karel_lang.json
  TESTS_USE random_karel)
