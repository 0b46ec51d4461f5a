jugada_library(core
  SOURCES src/budget.cpp src/int.cpp src/message.cpp src/nearest.cpp src/number.cpp src/source.cpp src/text.cpp
  PUBLIC system_gmp)
jugada_messages(jugada_core core)
