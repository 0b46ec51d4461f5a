jugada_library(karel_world
  SOURCES src/compass.cpp src/legacy.cpp src/plain_items.cpp src/result.cpp src/result_file.cpp src/world.cpp
          src/world_file.cpp src/world_names.cpp src/world_writer.cpp src/xml_input.cpp
  PUBLIC jugada::core
  PRIVATE system_pugixml
  TESTS tests/result_test.cpp tests/shortcuts_test.cpp tests/world_file_test.cpp tests/world_writer_test.cpp)
jugada_messages(jugada_karel_world karel_world)
if(JUGADA_TESTS)
  target_link_libraries(karel_world_tests PRIVATE random_karel)
endif()
