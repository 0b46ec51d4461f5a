jugada_library(report
  SOURCES src/grid.cpp src/latex.cpp src/markdown.cpp src/render.cpp src/svg.cpp src/text.cpp
  PUBLIC jugada::core
  TESTS tests/render_test.cpp)
