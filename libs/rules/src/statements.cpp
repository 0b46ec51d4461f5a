#include "statements.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada::rules {
namespace {

/// Adds the name at `at`, or those that start an item of the bracket there. Returns the place after them.
std::size_t add_names(const Tokens& tokens, std::size_t at, std::set<std::string>& names) {
  const std::vector<Token>& all = tokens.all();
  std::size_t depth = 0;
  for (const std::size_t first = at; all[at].sign != Sign::end && (at == first || depth > 0); ++at) {
    if (all[at].sign == Sign::name && (at <= first + 1 || (depth == 1 && all[at - 1].sign == Sign::comma))) {
      names.insert(with_composed_accents(tokens.text_of(all[at])));
    }
    depth += is_opener(all[at].sign) ? 1 : 0;
    depth -= is_closer(all[at].sign) && depth > 0 ? 1 : 0;
    if (at - first > 4 * kMostNesting * kMostNesting) {
      break;
    }
  }
  return at;
}

class StatementParser {
 public:
  StatementParser(Tokens& tokens, Parser& parser, const DeclaredNames& names, Use use)
      : in_(tokens), parser_(parser), names_(names), use_(use) {}

  std::vector<Statement> read() && {
    const bool has_head = std::ranges::count(in_.all(), Sign::arrow, &Token::sign) > 0;
    std::vector<Statement> all;
    while (!in_.at(Sign::end)) {
      if (in_.accept(Sign::semicolon)) {
        continue;
      }
      const Token& first = in_.peek();
      Statement& found = all.emplace_back(has_head ? statement() : bare_result());
      found.range = in_.since(first);
      if (has_head && found.kind != Kind::head && found.kind != Kind::label && !in_.at(Sign::end) &&
          !in_.at(Sign::semicolon)) {
        in_.fail(found.kind == Kind::move || found.kind == Kind::start ? messages::rules::a_clause_word()
                                                                       : messages::core::quoted(";"));
      }
    }
    return all;
  }

 private:
  using Kind = Statement::Kind;

  Statement bare_result() {
    Statement found{.parts = {parser_.sum()}, .clauses = parser_.clauses(true)};
    while (in_.accept(Sign::comma) || parser_.accept(keyword::kAnd) || parser_.accept(keyword::kOr)) {
    }
    return found;
  }

  bool at_head() const {
    std::size_t ahead = 0;
    for (std::size_t depth = 0; in_.peek(ahead).sign != Sign::end && (ahead == 0 || depth > 0); ++ahead) {
      depth += is_opener(in_.peek(ahead).sign) ? 1 : 0;
      depth -= is_closer(in_.peek(ahead).sign) && depth > 0 ? 1 : 0;
    }
    return in_.peek(ahead).sign == Sign::arrow;
  }

  Statement head() {
    Statement found{Kind::head};
    const Token& opener = in_.peek();
    const bool is_tuple = in_.accept(Sign::open);
    do {
      Syntax name = parser_.name();
      found.parts.push_back(is_tuple && in_.accept(Sign::equal)
                                ? make_syntax(Syntax::Form::chain, std::move(name), parser_.expression())
                                : std::move(name));
    } while (is_tuple && in_.accept(Sign::comma));
    if (is_tuple) {
      in_.close(opener);
    }
    in_.expect(Sign::arrow, messages::core::quoted("->"));
    return found;
  }

  Statement definition() {
    Syntax name = parser_.name();
    if (in_.at(Sign::open)) {
      name.operands = parser_.listed(Syntax::Form::tuple).operands;
      name.form = Syntax::Form::call;
    }
    in_.expect(Sign::equal, messages::core::quoted("="));
    return {.kind = Kind::let, .name = std::move(name), .parts = {parser_.expression()}};
  }

  Statement with_test(Kind kind) {
    parser_.expect(keyword::kIf);
    return {.kind = kind, .parts = {parser_.expression()}};
  }

  /// Reads a statement that starts with a player's name, if one is next.
  std::optional<Statement> of_a_player() {
    using namespace keyword;
    if (!in_.at(Sign::name)) {
      return std::nullopt;
    }
    const bool is_label = in_.peek(1).sign == Sign::colon;
    const Kind kind = is_label                    ? Kind::label
                      : parser_.at(kWins, 1)      ? Kind::win
                      : parser_.at(kLoses, 1)     ? Kind::lose
                      : parser_.at(kMaximizes, 1) ? Kind::maximize
                      : parser_.at(kMinimizes, 1) ? Kind::minimize
                                                  : Kind::move;
    if (kind == Kind::move || parser_.at(kLet) || parser_.at(kPlayers) || parser_.at(kStart)) {
      return std::nullopt;
    }
    Syntax name = parser_.name();
    in_.take();
    Statement found = kind == Kind::win || kind == Kind::lose ? with_test(kind) : Statement{kind};
    if (kind >= Kind::maximize) {
      found.parts.push_back(parser_.expression());
    }
    found.name = std::move(name);
    return found;
  }

  Statement statement() {
    using namespace keyword;
    if (at_head()) {
      return head();
    }
    if (std::optional<Statement> found = of_a_player()) {
      return std::move(*found);
    }
    if (names_.head.contains(with_composed_accents(in_.text_of(in_.peek())))) {
      return parse_move(in_, parser_, use_);
    }
    if (parser_.accept(kLet)) {
      return definition();
    }
    if (parser_.accept(kStart)) {
      Statement found = parse_move(in_, parser_, use_);
      found.kind = Kind::start;
      return found;
    }
    if (parser_.accept(kModulo)) {
      return {.kind = Kind::modulo, .parts = {parser_.expression()}};
    }
    if (parser_.at(kRepeats, 1) && parser_.accept(kNo)) {
      in_.take();
      const bool is_bare = in_.at(Sign::semicolon) || in_.at(Sign::end);
      return {.kind = Kind::no_repeats, .parts = is_bare ? std::vector<Syntax>() : std::vector{parser_.expression()}};
    }
    if (parser_.accept(kAllow)) {
      if (!parser_.at(kFractions) && !parser_.at(kNegatives)) {
        in_.fail(any_of({quoted(kFractions), quoted(kNegatives)}));
      }
      const Kind kind = parser_.at(kFractions) ? Kind::allow_fractions : Kind::allow_negatives;
      in_.take();
      return {kind};
    }
    if (parser_.accept(kPlayers)) {
      Syntax first = parser_.name();
      if (!parser_.accept(kAnd)) {
        in_.expect(Sign::comma, messages::core::quoted(","));
      }
      return {.kind = Kind::players, .parts = {std::move(first), parser_.name()}};
    }
    for (const auto& [word, kind] :
         {std::pair{kStop, Kind::stop}, {kWin, Kind::win}, {kLose, Kind::lose}, {kDraw, Kind::draw}}) {
      if (parser_.at_undeclared(word)) {
        in_.take();
        return with_test(kind);
      }
    }
    return parse_move(in_, parser_, use_);
  }

  Tokens& in_;
  Parser& parser_;
  const DeclaredNames& names_;
  Use use_;
};

}  // namespace

DeclaredNames declared_names(const Tokens& tokens) {
  const std::vector<Token>& all = tokens.all();
  DeclaredNames names;
  for (std::size_t at = 0, statement = 0; all[at].sign != Sign::end; ++at) {
    const std::string word = all[at].sign == Sign::name ? folded(tokens.text_of(all[at])) : "";
    if (all[at].sign == Sign::semicolon) {
      statement = at + 1;
    } else if (all[at].sign == Sign::arrow && names.head.empty()) {
      add_names(tokens, statement, names.head);
    } else if (keyword::kLet.is(word) || keyword::kFor.is(word) || keyword::kWith.is(word)) {
      std::set<std::string> found;
      std::size_t next = add_names(tokens, at + 1, found);
      next = all[next].sign == Sign::open ? add_names(tokens, next, found) : next;
      if (all[next].sign == Sign::equal || all[next].sign == Sign::in_word ||
          keyword::kIn.is(folded(tokens.text_of(all[next])))) {
        names.all.merge(found);
      }
      at = next - 1;
    }
  }
  names.all.insert(names.head.begin(), names.head.end());
  return names;
}

Statement parse_move(Tokens& tokens, Parser& parser, Use use) {
  Statement found;
  const Token& first = tokens.peek();
  if (parser.at_undeclared(keyword::kPass)) {
    tokens.take();
  } else {
    found.parts.push_back(use == Use::game && tokens.at(Sign::open_square) ? parser.listed(Syntax::Form::heaps)
                                                                           : parser.expression());
  }
  found.clauses = parser.clauses(true);
  found.range = tokens.since(first);
  return found;
}

std::vector<Statement> parse_statements(Tokens& tokens, Parser& parser, const DeclaredNames& names, Use use) {
  return StatementParser(tokens, parser, names, use).read();
}

}  // namespace jugada::rules
