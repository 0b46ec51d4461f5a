#pragma once

/// A rule's statements as they were typed. They may come in any order, so all are read before any is resolved.

#include <cstdint>
#include <optional>
#include <vector>

#include "parser.hpp"

namespace jugada::rules {

struct Statement {
  // clang-format off
  enum class Kind : std::uint8_t {
    head, move, label, let, start, modulo, no_repeats, stop, allow_fractions, allow_negatives, players,
    win, lose, draw, maximize, minimize,
  };
  // clang-format on

  Kind kind = Kind::move;
  SourceRange range;
  std::optional<Syntax> name;  // It is what a `let` defines, with its parameters, or the player who is named.
  /// A move has its result, unless it is a pass; the head has its names and `name = default`s; `players` has two names.
  std::vector<Syntax> parts;
  std::vector<Syntax> clauses;
};

struct DeclaredNames {
  std::set<std::string> head;
  std::set<std::string> all;
};

/// Finds the names before the text is parsed, since they decide which words are keywords.
DeclaredNames declared_names(const Tokens& tokens);

/// With no arrow, the text is results that spaces or commas part.
std::vector<Statement> parse_statements(Tokens& tokens, Parser& parser, const DeclaredNames& names, Use use);
Statement parse_move(Tokens& tokens, Parser& parser, Use use);

}  // namespace jugada::rules
