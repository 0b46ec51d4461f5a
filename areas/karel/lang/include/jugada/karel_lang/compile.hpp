#pragma once

/// Compiles Karel source, in Pascal or Java, to bytecode. Time and memory are linear in the size of the source.
///
///     const Compilation result = compile(bytes);
///     if (result.program) { std::cout << write_bytecode(*result.program); }

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/karel_lang/bytecode.hpp"

namespace jugada::karel {

enum class Syntax : std::uint8_t { pascal, java };

inline constexpr std::size_t kMostSourceBytes = std::size_t{16} << 20;
/// Bounds the nesting of statements, and of expressions. A source at this limit needs up to 6 MiB of the process's
/// stack.
inline constexpr int kMostNesting = 10'000;
/// Bounds each kind apart: syntax errors, other errors, and warnings.
inline constexpr std::size_t kMostDiagnostics = 100;

/// A fix puts text in place of a range, which may be empty.
struct Fix {
  SourceRange range;
  std::string text;
};

enum class Cause : std::uint8_t {
  // These four are at a word that no program could have there.
  syntax,
  missing_semicolon,
  keyword_as_name,
  extra_word,
  // With the rest, the words are in order, or the message already says all that is wrong with them.
  unknown_language,
  unknown_instruction,
  other_dialect,
  other,
  limit,  // This compiler refuses the size or the nesting, which is no fault of the program.
};

constexpr bool is_syntax(Cause cause) { return cause <= Cause::extra_word; }

struct CompileError : Diagnostic {
  Cause cause = Cause::other;
  /// `compile` gives one only after applying it, and seeing that the program has fewer errors.
  std::optional<Fix> fix;
};

/// Returns the errors' places and messages alone.
inline std::vector<Diagnostic> as_diagnostics(const std::vector<CompileError>& errors) {
  return {errors.begin(), errors.end()};
}

struct DialectChoice {
  std::optional<Dialect> required;       // The compiler accepts exactly what this one accepts.
  Dialect preferred = Dialect::classic;  // Otherwise it uses this one when both accept the program.
};

struct Tree;

struct Compilation {
  Syntax syntax = Syntax::pascal;
  Dialect dialect = Dialect::classic;
  std::string text;                  // This is the source in UTF-8; every range refers to it.
  std::shared_ptr<const Tree> tree;  // With errors it has as much as could be read, and perhaps no root.
  std::optional<Program> program;    // It is present exactly when there are no errors.
  std::vector<CompileError> errors;  // The first syntax error leads, and the rest are in the order of the file.
  std::vector<Diagnostic> warnings;
  /// Where only the other dialect accepts the program, the preferred one refuses it at this line, counted from 0.
  std::optional<std::uint32_t> refused_line;
};

/// Returns the first word of the text, skipping the comments of both languages. It tells the language.
SourceRange first_word(std::string_view text);
/// Returns nothing if no program starts as the text does.
std::optional<Syntax> syntax_of(std::string_view text);

/// `bytes` are a file's, in UTF-8 outside its comments. The text decides the language.
/// When neither dialect accepts the program, the errors are those of the one that got further.
Compilation compile(std::string bytes, DialectChoice choice = {});

}  // namespace jugada::karel
