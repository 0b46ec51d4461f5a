jugada_library(report
  SOURCES src/grid.cpp src/grid_characters.cpp src/grid_shapes.cpp src/latex.cpp src/markdown.cpp src/png.cpp
          src/render.cpp src/svg.cpp src/text.cpp
  PUBLIC jugada::core
  PRIVATE system_stb
  TESTS tests/render_test.cpp)
