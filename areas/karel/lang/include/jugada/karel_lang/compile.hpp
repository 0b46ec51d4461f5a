#pragma once

/// From Karel source, in Pascal or Java, to bytecode. Time and memory are linear in the size of the source.
///
///     const Compilation result = compile(bytes);
///     if (result.program) { std::cout << write_bytecode(*result.program); }

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/karel_lang/compile_error.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {

inline constexpr std::size_t kMostSourceBytes = std::size_t{16} << 20;
/// Of statements, and of expressions. A source at this limit needs up to 6 MiB of the process's stack.
inline constexpr int kMostNesting = 10'000;
/// Of each kind: syntax errors, other errors, and warnings.
inline constexpr std::size_t kMostDiagnostics = 100;

struct DialectChoice {
  std::optional<Dialect> required;       // Accept exactly what this one accepts.
  Dialect preferred = Dialect::classic;  // Otherwise, the one to use when both accept the program.
};

struct Compilation {
  std::string text;                  // The source in UTF-8; every range refers to it.
  Tree tree;                         // With errors, as much as could be read, and perhaps no root.
  std::optional<Program> program;    // Present exactly when there are no errors.
  std::vector<CompileError> errors;  // The first syntax error, and then the rest in the order of the file.
  std::vector<Diagnostic> warnings;
  /// Where only the other dialect accepts the program: the line, from 0, at which the preferred one refuses it.
  std::optional<std::uint32_t> refused_line;
};

/// The first word of the text, skipping the comments of both languages. It tells the language.
SourceRange first_word(std::string_view text);
/// Nothing, if no program starts so.
std::optional<Syntax> syntax_of(std::string_view text);

/// `bytes` are a file's, in UTF-8 outside its comments. The text decides the language.
/// When neither dialect accepts the program, the errors are those of the one that got further.
Compilation compile(std::string bytes, DialectChoice choice = {});

}  // namespace jugada::karel
