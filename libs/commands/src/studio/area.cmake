jugada_area(studio
  SOURCES cases.cpp code.cpp commands.cpp debug.cpp document.cpp maze.cpp page.cpp turn.cpp window.cpp words.cpp
          world.cpp
  MESSAGES karel_words studio_command
  TESTS studio_test.cpp)
