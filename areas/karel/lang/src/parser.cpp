#include "parser.hpp"

#include <algorithm>
#include <exception>
#include <iterator>
#include <utility>

#include "jugada/core/line_index.hpp"
#include "lexer.hpp"
#include "token_cursor.hpp"

namespace jugada::karel {
namespace {

/// Says what an expression has to be. Classic tells integers from conditions in its syntax; ReKarel leaves it to the
/// types.
enum class Sort : std::uint8_t { any, integer, condition };

/// Ends the parse: the source nests too deeply, or has too many errors.
struct GiveUp : std::exception {};

/// Returns how tightly an operator binds; 0 for any other word.
int precedence(Word word) {
  switch (word) {
    case Word::either: return 1;
    case Word::both: return 2;
    case Word::equal: return 3;
    case Word::less:
    case Word::less_equal: return 4;
    default: return 0;
  }
}

bool starts_expression(Word word) {
  return word == Word::name || word == Word::number || word == Word::left_paren || is_expression_keyword(word);
}

Sort sort_of(Word first) {
  const bool is_integer = first == Word::name || first == Word::number || first == Word::succ || first == Word::pred;
  return is_integer ? Sort::integer : Sort::condition;
}

class Parser {
 public:
  Parser(TokenCursor& tokens, Tree& tree)
      : tokens_(tokens), tree_(tree), java_(tree.syntax == Syntax::java), rekarel_(tree.dialect == Dialect::rekarel) {}

  NodeId program() {
    const NodeId node = program_ = open(NodeKind::program);
    while (tokens_.at(Word::use)) {
      add(node, import());
    }
    tree_.nodes[node].token = tokens_.peek().range;
    tokens_.expect(Word::program_begin);
    if (java_) {
      tokens_.expect(Word::main_begin);
    }
    const SourceRange opener = java_ ? tokens_.peek().range : tree_[node].token;
    if (java_) {
      tokens_.expect(Word::block_begin);
    }
    definitions(node);
    add(node, main_block());
    tokens_.expect_closer(java_ ? Word::block_end : Word::program_end, opener);
    if (!tokens_.at(Word::end_of_file)) {
      tokens_.report(Mistake::text_after_end);
      late_definitions(node);
    }
    return close(node);
  }

 private:
  // Building the tree.

  /// Returns a node that starts at the current token, which is not taken.
  [[gnu::noinline]] NodeId open(NodeKind kind) {
    if (tokens_.has_too_many_errors()) {
      throw GiveUp();
    }
    const Token& token = tokens_.peek();
    tree_.nodes.push_back(
        {.kind = kind, .word = token.word, .range = token.range, .token = token.range, .value = token.value});
    last_children_.push_back(kNoNode);
    return static_cast<NodeId>(tree_.nodes.size() - 1);
  }

  NodeId open_and_take(NodeKind kind) {
    const NodeId node = open(kind);
    tokens_.take();
    return node;
  }

  [[gnu::noinline]] void add(NodeId parent, NodeId child) {
    const NodeId last = std::exchange(last_children_[parent], child);
    (last == kNoNode ? tree_.nodes[parent].first_child : tree_.nodes[last].next_sibling) = child;
  }

  NodeId close(NodeId node) {
    SourceRange& range = tree_.nodes[node].range;
    range.end = std::max(range.begin, tokens_.end_of_previous());
    return node;
  }

  void enter(int& depth) {
    if (++depth > kMostNesting) {
      tokens_.report(Mistake::too_deep);
      throw GiveUp();
    }
  }

  // Declarations.

  NodeId import() {
    const NodeId node = open_and_take(NodeKind::use);
    add(node, name(NodeKind::name));
    tokens_.expect(Word::dot);
    add(node, tokens_.at(Word::star) ? open_and_take(NodeKind::name) : name(NodeKind::name));
    tokens_.expect(Word::semicolon);
    return close(node);
  }

  NodeId name(NodeKind kind) {
    if (tokens_.at(Word::name)) {
      return open_and_take(kind);
    }
    tokens_.report(Mistake::not_a_name);
    const NodeId node = open(NodeKind::error);
    const Word word = tokens_.peek().word;
    if (word != Word::left_paren && word != Word::right_paren && word != Word::semicolon && word != Word::as) {
      tokens_.skip();
    }
    return node;
  }

  /// Parses everything up to the main block.
  void definitions(NodeId parent) {
    bool is_lost = false;  // One error is enough for all that lies between two definitions.
    while (!tokens_.at(Word::main_begin) && !tokens_.at(Word::end_of_file)) {
      const Word word = tokens_.peek().word;
      const Word meant = is_lost ? word : tokens_.keyword_meant().value_or(word);
      if (meant == Word::main_begin) {
        return;
      }
      if (!is_definition(word) && !is_lost) {
        const bool is_statement = !java_ && (is_statement_keyword(meant) || meant == Word::name);
        tokens_.report(is_statement && tree_[parent].first_child != kNoNode ? Mistake::statement_outside_function
                                                                            : Mistake::not_a_definition);
      }
      is_lost = !is_definition(meant);
      if (is_lost) {
        tokens_.skip();
      } else {
        add(parent, function(meant));
      }
    }
  }

  /// Functions after the main block are an error already. They are kept so that their calls are not errors too.
  void late_definitions(NodeId parent) {
    while (!tokens_.at(Word::end_of_file)) {
      if (is_definition(tokens_.peek().word)) {
        add(parent, function(tokens_.peek().word));
      } else {
        tokens_.skip();
      }
    }
  }

  NodeId function(Word keyword) {
    const std::uint32_t begin = definition_ = tokens_.take().range.begin;
    const NodeId node = name(NodeKind::function);
    tree_.nodes[node].word = keyword;
    tree_.nodes[node].range.begin = begin;
    if (java_ || tokens_.at(Word::left_paren)) {
      parameters(node);
    }
    if (java_) {
      add(node, block(Word::block_begin, Word::block_end));
      return close(node);
    }
    if (!is_prototype(keyword)) {
      tokens_.expect(Word::as);
      add(node, body());
    }
    close(node);
    tokens_.expect(Word::semicolon);
    return node;
  }

  void parameters(NodeId function) {
    const SourceRange opener = tokens_.peek().range;
    tokens_.expect(Word::left_paren);
    if (tokens_.at(Word::right_paren) && !java_) {
      tokens_.report(Mistake::empty_parentheses);
    } else if (!tokens_.at(Word::right_paren) && !(java_ && tokens_.at(Word::block_begin))) {
      do {
        add(function, name(NodeKind::parameter));
      } while (tokens_.accept(Word::comma));
    }
    tokens_.expect_closer(Word::right_paren, opener);
  }

  /// Whether the parser is at a definition in the main block, or indented inside another one. Elsewhere it means that a
  /// closer is missing.
  bool at_inner_definition() const {
    return is_definition(tokens_.peek().word) && at_end_of_block() && !is_in_inner_definition_ &&
           (is_in_main_ || tokens_.is_indented_past(definition_));
  }

  /// The function is kept, so that its calls are not errors too.
  [[gnu::noinline]] void inner_definition() {
    tokens_.report(Mistake::definition_inside);
    const std::uint32_t outer = definition_;
    is_in_inner_definition_ = true;
    add(program_, function(tokens_.peek().word));
    is_in_inner_definition_ = false;
    definition_ = outer;
  }

  NodeId main_block() {
    is_in_main_ = true;
    if (!java_) {
      return block(Word::main_begin, Word::main_end);
    }
    tokens_.expect(Word::main_begin);
    empty_parentheses();
    return block(Word::block_begin, Word::block_end);
  }

  void empty_parentheses() {
    tokens_.expect(Word::left_paren);
    tokens_.expect(Word::right_paren);
  }

  // Statements.

  bool at_statement() const {
    const Word word = tokens_.peek().word;
    return word == Word::name || is_statement_keyword(word) || (java_ && word == Word::semicolon);
  }

  /// Whether the parser is at a token that no block goes on after, whether or not it is the one that should close it.
  bool at_end_of_block() const {
    const Word word = tokens_.peek().word;
    if (java_ && is_definition(word)) {
      // Anything else after the name is an attempt at a variable.
      return tokens_.peek(1).word != Word::name || tokens_.peek(2).word == Word::left_paren;
    }
    return is_definition(word) || word == Word::block_end || word == Word::main_begin || word == Word::main_end ||
           word == Word::program_end || word == Word::end_of_file;
  }

  [[gnu::noinline]] NodeId block(Word opener, Word closer) {
    const NodeId node = open(NodeKind::block);
    tokens_.expect(opener);
    if (java_ && !rekarel_ && tokens_.at(closer)) {
      tokens_.report(Mistake::empty_block);
    }
    while (seek_statement(closer)) {
      add(node, statement());
      if (!java_ && at_statement()) {
        tokens_.report(Mistake::missing_semicolon);
      }
    }
    tokens_.expect_closer(closer, tree_[node].token);
    return close(node);
  }

  /// Moves to the next statement of a block, past separators and whatever cannot start one. Returns false if there is
  /// none.
  [[gnu::noinline]] bool seek_statement(Word closer) {
    while (!at_statement()) {
      if (tokens_.accept(Word::semicolon)) {
        continue;
      }
      if (at_inner_definition()) {
        inner_definition();
        continue;
      }
      if (tokens_.at(Word::block_end) && closer != Word::block_end) {
        tokens_.report(Mistake::extra_closer);
      } else if (at_end_of_block()) {
        return false;
      } else if (is_definition(tokens_.peek().word)) {
        tokens_.report(Mistake::variable);
        tokens_.skip();
      } else {
        tokens_.report(tokens_.at(Word::otherwise) ? Mistake::misplaced_else : Mistake::not_a_statement);
      }
      tokens_.skip();
    }
    return true;
  }

  /// Parses the statement of an if, a loop or a Pascal function. A block here is no further level of nesting.
  NodeId body() {
    tokens_.warn_of_false_body();
    if (tokens_.at(Word::block_begin)) {
      return block(Word::block_begin, Word::block_end);
    }
    if (at_statement()) {
      return statement();
    }
    tokens_.report(Mistake::not_a_statement);
    return open(NodeKind::error);
  }

  /// Requires `at_statement()`.
  NodeId statement() {
    switch (tokens_.peek().word) {
      case Word::block_begin: {
        enter(statement_depth_);
        const NodeId node = block(Word::block_begin, Word::block_end);
        --statement_depth_;
        return node;
      }
      case Word::when:
      case Word::while_loop:
      case Word::repeat: return control(tokens_.peek().word);
      case Word::semicolon: return open_and_take(NodeKind::empty);
      case Word::name: return named_statement();
      default: return command();
    }
  }

  /// Parses an if, a while or a repeat. `keyword` is the current token, or what that token was meant to be.
  [[gnu::noinline]] NodeId control(Word keyword) {
    enter(statement_depth_);
    const bool is_misspelt = !tokens_.at(keyword);
    const NodeId node = open_and_take(keyword == Word::when ? NodeKind::when : NodeKind::loop);
    tree_.nodes[node].word = keyword;
    if (is_misspelt) {
      tokens_.report_misspelt_previous(keyword);
    }
    const Sort sort = keyword == Word::repeat ? Sort::integer : Sort::condition;
    if (java_) {
      const SourceRange opener = tokens_.peek().range;
      tokens_.expect(Word::left_paren);
      add(node, expression(sort));
      tokens_.expect_closer(Word::right_paren, opener);
    } else {
      add(node, expression(sort));
      const Word after_loop = keyword == Word::repeat ? Word::times : Word::perform;
      tokens_.expect(keyword == Word::when ? Word::then : after_loop);
    }
    add(node, body());
    if (keyword == Word::when && tokens_.accept(Word::otherwise)) {
      add(node, body());
    }
    --statement_depth_;
    return close(node);
  }

  /// Parses a call; or, when no call could go on like this, a keyword with a slip in it.
  [[gnu::noinline]] NodeId named_statement() {
    const Word next = tokens_.peek(1).word;
    if (next != Word::left_paren && starts_expression(next)) {
      const Word meant = tokens_.keyword_meant().value_or(Word::name);
      if (meant == Word::when || meant == Word::while_loop || meant == Word::repeat) {
        return control(meant);
      }
    }
    const NodeId node = open(NodeKind::call_only);
    add(node, call());
    return end_statement(node);
  }

  [[gnu::noinline]] NodeId command() {
    const NodeId node = open_and_take(NodeKind::command);
    const Word word = tree_[node].word;
    const bool at_empty_parentheses = tokens_.at(Word::left_paren) && tokens_.peek(1).word == Word::right_paren;
    if (word == Word::leave && rekarel_ && !(java_ && at_empty_parentheses)) {
      if (starts_expression(tokens_.peek().word)) {
        add(node, expression(Sort::any));
      }
    } else if (java_ && word != Word::break_loop && word != Word::continue_loop) {
      empty_parentheses();
    } else if (!java_ && at_empty_parentheses) {
      tokens_.report(Mistake::empty_parentheses);
      tokens_.take();
      tokens_.take();
    }
    return end_statement(node);
  }

  NodeId end_statement(NodeId node) {
    if (java_) {
      tokens_.expect(Word::semicolon);
    }
    return close(node);
  }

  // Expressions.

  [[gnu::noinline]] NodeId call() {
    const NodeId node = open_and_take(NodeKind::call);
    if (!java_ && !tokens_.at(Word::left_paren)) {
      return node;
    }
    const SourceRange opener = tokens_.peek().range;
    const bool is_open = tokens_.at(Word::left_paren);
    tokens_.expect(Word::left_paren);
    if (tokens_.at(Word::right_paren) && !java_) {
      tokens_.report(Mistake::empty_parentheses);
    } else if (is_open && !tokens_.at(Word::right_paren) && !tokens_.at(Word::semicolon)) {
      do {
        add(node, expression(Sort::integer));
      } while (tokens_.accept(Word::comma));
    }
    tokens_.expect_closer(Word::right_paren, opener);
    return close(node);
  }

  /// Parses an operand and the operators after it that bind at least as tightly as `weakest`.
  [[gnu::noinline]] NodeId expression(Sort sort, int weakest = 1) {
    NodeId left = operand(sort);
    if (tokens_.peek().follows_error) {
      return after_unknown_operator(left);
    }
    if (!rekarel_ && sort == Sort::integer) {
      return left;
    }
    for (int level = 0; (level = precedence(tokens_.peek().word)) >= weakest;) {
      const bool is_chain = level <= precedence(Word::both);
      const NodeId node = open(is_chain ? NodeKind::chain : NodeKind::comparison);
      tree_.nodes[node].range.begin = tree_[left].range.begin;
      add(node, left);
      if (is_chain) {
        while (precedence(tokens_.peek().word) == level) {
          add(node, open_and_take(NodeKind::connective));
          add(node, expression(Sort::condition, level + 1));
        }
      } else {
        tokens_.take();
        add(node, expression(Sort::any, level + 1));
        reject_chained_comparisons(level);
      }
      left = close(node);
    }
    return left;
  }

  /// Handles the likes of `n > 0`, whose sign the lexer has reported and dropped: what is left has no type worth a
  /// second error.
  [[gnu::noinline]] NodeId after_unknown_operator(NodeId left) {
    tree_.nodes[left].kind = NodeKind::error;
    if (tokens_.at(Word::name) || tokens_.at(Word::number)) {
      tokens_.skip();
    }
    return left;
  }

  void reject_chained_comparisons(int level) {
    while (precedence(tokens_.peek().word) == level) {
      tokens_.report(Mistake::chained_comparison);
      tokens_.take();
      expression(Sort::any, level + 1);
    }
  }

  [[gnu::noinline]] NodeId operand(Sort sort) {
    const Word word = tokens_.peek().word;
    if (!starts_expression(word) || (!rekarel_ && sort != sort_of(word))) {
      return wrong_operand(sort);
    }
    if (word == Word::number) {
      return open_and_take(NodeKind::number);
    }
    if (is_sensor(word)) {
      const NodeId node = open_and_take(NodeKind::sensor);
      if (java_ && tokens_.at(Word::left_paren)) {
        empty_parentheses();
      }
      return close(node);
    }
    if (word == Word::name && (!rekarel_ || tokens_.peek(1).word != Word::left_paren)) {
      return open_and_take(NodeKind::name);
    }
    enter(expression_depth_);
    const NodeId node = word == Word::name ? call() : enclosing(word);
    --expression_depth_;
    return node;
  }

  /// Parses a negation, parentheses, or a built-in function.
  NodeId enclosing(Word word) {
    const NodeId node = open(word == Word::left_paren ? NodeKind::group : NodeKind::unary);
    if (word != Word::left_paren) {
      tokens_.take();
    }
    if (word == Word::negate) {
      if (!rekarel_ && tokens_.at(Word::negate)) {
        tokens_.report(Mistake::double_negation);
      }
      add(node, operand(Sort::condition));
      return close(node);
    }
    const SourceRange opener = tokens_.peek().range;
    tokens_.expect(Word::left_paren);
    const Sort grouped = rekarel_ ? Sort::any : Sort::condition;
    add(node, expression(word == Word::left_paren ? grouped : Sort::integer));
    if ((word == Word::succ || word == Word::pred) && tokens_.accept(Word::comma)) {
      add(node, tokens_.at(Word::number) ? open_and_take(NodeKind::number) : wrong_operand(Mistake::not_an_amount));
    }
    tokens_.expect_closer(Word::right_paren, opener);
    return close(node);
  }

  NodeId wrong_operand(Sort sort) {
    const Mistake typed = sort == Sort::integer ? Mistake::not_an_integer : Mistake::not_a_condition;
    return wrong_operand(sort == Sort::any ? Mistake::not_an_expression : typed);
  }

  /// Reports the current token, and steps over it and its parentheses if it was an attempt at an operand.
  [[gnu::noinline]] NodeId wrong_operand(Mistake mistake) {
    tokens_.report(mistake);
    const NodeId node = open(NodeKind::error);
    if (starts_expression(tokens_.peek().word) && !tokens_.at(Word::left_paren)) {
      tokens_.take();
    }
    for (int open_parentheses = 0; open_parentheses > 0 || tokens_.at(Word::left_paren); tokens_.skip()) {
      if (tokens_.at(Word::semicolon) || at_end_of_block()) {
        break;
      }
      open_parentheses += (tokens_.at(Word::left_paren) ? 1 : 0) - (tokens_.at(Word::right_paren) ? 1 : 0);
    }
    return node;
  }

  TokenCursor& tokens_;
  Tree& tree_;
  bool java_;
  bool rekarel_;
  std::vector<NodeId> last_children_;  // They are indexed by node.
  NodeId program_ = kNoNode;
  std::uint32_t definition_ = 0;  // The function that is being read starts here.
  bool is_in_main_ = false;
  bool is_in_inner_definition_ = false;
  int statement_depth_ = 0;
  int expression_depth_ = 0;
};

}  // namespace

Parsed parse(std::string_view text, const LineIndex& lines, Syntax syntax, Dialect dialect) {
  Lexed lexed = lex(text, syntax, dialect);
  Parsed parsed{.tree = {.syntax = syntax,
                         .dialect = dialect,
                         .names = std::move(lexed.names),
                         .comments = std::move(lexed.comments)},
                .unclosed_comment = lexed.unclosed_comment};
  parsed.tree.nodes.reserve(lexed.tokens.size());
  TokenCursor tokens(text, lines, lexed.tokens, syntax, dialect);
  try {
    parsed.tree.root = Parser(tokens, parsed.tree).program();
  } catch (const GiveUp&) {
    parsed.tree.nodes.clear();
  }
  const auto by_place = [](const Diagnostic& a, const Diagnostic& b) { return a.range.begin < b.range.begin; };
  std::ranges::merge(lexed.errors, tokens.errors(), std::back_inserter(parsed.errors), by_place);
  std::ranges::merge(lexed.warnings, tokens.warnings(), std::back_inserter(parsed.warnings), by_place);
  return parsed;
}

Trial try_parse(std::string_view text, const LineIndex& lines, const std::vector<Token>& tokens, Syntax syntax,
                Dialect dialect) {
  Trial trial{.tree = {.syntax = syntax, .dialect = dialect}};
  TokenCursor cursor(text, lines, tokens, syntax, dialect);
  cursor.stop_at_first_error();
  try {
    trial.tree.root = Parser(cursor, trial.tree).program();
  } catch (const GiveUp&) {
    trial.tree.root = kNoNode;
  }
  trial.progress = cursor.first_error().value_or(tokens.size());
  return trial;
}

}  // namespace jugada::karel
