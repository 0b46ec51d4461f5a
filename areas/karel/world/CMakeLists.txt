jugada_library(karel_world
  PUBLIC jugada::core
  PRIVATE system_pugixml
  MESSAGES ../messages/karel_world.json ../messages/karel_text_world.json
  TESTS_USE random_karel)
