jugada_library(karel_world
  SOURCES src/result.cpp src/world.cpp src/world_file.cpp
  PUBLIC jugada::core
  PRIVATE system_pugixml)
jugada_messages(jugada_karel_world karel_world)
