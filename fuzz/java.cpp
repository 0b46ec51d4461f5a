#include "karel.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) { try_source(bytes, karel::Syntax::java); }
