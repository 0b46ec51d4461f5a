#include <algorithm>
#include <utility>

#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/rules.hpp"
#include "resolver.hpp"
#include "scanner.hpp"
#include "statements.hpp"

namespace jugada::rules {
namespace {

namespace say = messages::rules;

/// Adds a text to a rule, and reads it.
class RuleReader {
 public:
  RuleReader(Rule& rule, std::string_view text, Budget& budget)
      : rule_(rule),
        budget_(budget),
        declared_(declared_in(rule, text)),
        tokens_(scan_rule(text, rule.use, declared_.head)),
        parser_(tokens_, declared_.all),
        resolver_(rule, budget) {}

  void whole_rule() {
    const std::vector<Statement> statements = parse_statements(tokens_, parser_, declared_, rule_.use);
    const std::size_t given = rule_.constants.size();
    const auto each_of = [&](auto is_wanted, auto read) {
      for (const Statement& statement : statements) {
        if (is_wanted(statement.kind)) {
          read(statement);
        }
      }
    };
    const auto is_setting = [](Kind kind) { return kind >= Kind::allow_fractions && kind <= Kind::players; };
    each_of(is_setting, [&](const Statement& statement) { setting(statement); });
    std::set<std::string> defined;
    each_of([](Kind kind) { return kind == Kind::let; },
            [&](const Statement& statement) { define(statement, given, defined); });
    each_of([](Kind kind) { return kind == Kind::head; }, [&](const Statement& statement) { head(statement); });
    if (rule_.head.empty()) {
      implied_head(statements);
    }
    each_of([&](Kind kind) { return !is_setting(kind) && kind != Kind::let && kind != Kind::head; },
            [&](const Statement& statement) { other(statement); });
    check_whole();
  }

  Expression expression(const Names& names) {
    resolver_.names = names;
    const Syntax syntax = parser_.expression();
    finish();
    return resolver_.expression(syntax);
  }

  Expression test(const Names& names) {
    std::vector<Syntax> parts;
    do {
      parts.push_back(parser_.expression());
      if (parts.size() > 1) {
        refuse_shared_bounds(parts[parts.size() - 2], parts.back());
      }
    } while ((tokens_.accept(Sign::comma) || tokens_.accept(Sign::semicolon)) && !tokens_.at(Sign::end));
    finish();
    resolver_.names = head_names(rule_);
    resolver_.names.insert(resolver_.names.end(), names.begin(), names.end());
    resolver_.knows_stuck = true;
    return parts.size() == 1 ? resolver_.expression(parts[0])
                             : resolver_.expression(make_syntax(Syntax::Form::all, std::move(parts)));
  }

  std::vector<Move> family() {
    while (tokens_.accept(Sign::semicolon)) {
    }
    const Statement statement = parse_move(tokens_, parser_, rule_.use);
    finish();
    std::vector<Move> moves;
    add_moves(statement, true, moves);
    return moves;
  }

  std::vector<Value> values() {
    std::vector<Value> found;
    Evaluator evaluator(rule_, budget_);
    // In a game `[5, 2]` lists heaps, and is no integer part.
    const Token& opener = tokens_.peek();
    const bool is_enclosed = rule_.use == Use::game && tokens_.accept(Sign::open_square);
    while (!tokens_.at(Sign::end) && !tokens_.at(Sign::close_square)) {
      if (!tokens_.accept(Sign::comma) && !tokens_.accept(Sign::semicolon)) {
        for (const Expression& choice : resolver_.with_each_sign(parser_.listed_item())) {
          found.push_back(evaluator.value(choice));
        }
      }
    }
    if (is_enclosed) {
      tokens_.close(opener);
    }
    finish();
    return found;
  }

 private:
  using Kind = Statement::Kind;

  static DeclaredNames declared_in(const Rule& rule, std::string_view text) {
    DeclaredNames names = declared_names(scan_rule(text, rule.use, {}));
    names.head.insert(rule.head.begin(), rule.head.end());
    names.all.insert(rule.head.begin(), rule.head.end());
    std::ranges::for_each(rule.constants, [&](const auto& constant) { names.all.insert(constant.first); });
    return names;
  }

  void finish() {
    while (tokens_.accept(Sign::semicolon)) {
    }
    tokens_.expect_end();
  }

  void require(Use use, SourceRange range) const {
    if (rule_.use != use) {
      throw InputError((use == Use::game ? say::only_for_games : say::only_for_frogs)(tokens_.quote(range)), range);
    }
  }

  void refuse_second(bool has_one, const Statement& statement) const {
    if (has_one) {
      throw InputError(say::said_twice(tokens_.quote(statement.range)), statement.range);
    }
  }

  /// In `0 <= x, y <= 3` each bound may be meant for both.
  void refuse_shared_bounds(const Syntax& left, const Syntax& right) const {
    const auto direction = [](const Syntax& chain) {
      const Sign sign = chain.form == Syntax::Form::chain && chain.signs.size() == 1 ? chain.signs[0] : Sign::equal;
      return sign < Sign::equal ? 1 : sign > Sign::unequal ? -1 : 0;
    };
    const auto is_coordinate = [&](const Syntax& side) {
      return side.form == Syntax::Form::variable && declared_.head.contains(resolver_.name_of(side));
    };
    if (direction(left) != 0 && direction(left) == direction(right) && is_coordinate(left.operands[1]) &&
        is_coordinate(right.operands[0]) && !is_coordinate(left.operands[0]) && !is_coordinate(right.operands[1]) &&
        resolver_.name_of(left.operands[1]) != resolver_.name_of(right.operands[0])) {
      const std::string low = tokens_.quote({left.range.begin, left.operands[1].range.begin});
      const std::string high = tokens_.quote({right.operands[0].range.end, right.range.end});
      const SourceRange range{left.range.begin, right.range.end};
      throw InputError(say::shared_bounds(tokens_.quote(left.range) + high, low + tokens_.quote(right.range),
                                          tokens_.quote(left.range), tokens_.quote(right.range)),
                       range);
    }
  }

  void setting(const Statement& statement) {
    rule_.allows_fractions = rule_.allows_fractions || statement.kind == Kind::allow_fractions;
    rule_.allows_negatives = rule_.allows_negatives || statement.kind == Kind::allow_negatives;
    if (statement.kind == Kind::players) {
      require(Use::game, statement.range);
      refuse_second(!rule_.players.empty(), statement);
      rule_.players = {resolver_.name_of(statement.parts[0]), resolver_.name_of(statement.parts[1])};
      if (rule_.players[0] == rule_.players[1]) {
        throw InputError(say::defined_twice(shortened(rule_.players[0])), statement.parts[1].range);
      }
    }
  }

  /// The first `given` constants override those of the text.
  void define(const Statement& statement, std::size_t given, std::set<std::string>& defined) {
    const Syntax& name = *statement.name;
    const std::string word = resolver_.name_of(name);
    const bool is_given = std::ranges::any_of(std::span(rule_.constants).first(given),
                                              [&](const auto& constant) { return constant.first == word; });
    if (!defined.insert(word).second || (is_given && name.form == Syntax::Form::call)) {
      throw InputError(say::defined_twice(shortened(word)), name.word);
    }
    Function function;
    resolver_.names.clear();
    for (const Syntax& parameter : name.operands) {
      if (std::ranges::count(resolver_.names, resolver_.name_of(parameter), &Names::value_type::first) > 0) {
        throw InputError(say::defined_twice(tokens_.quote(parameter.range)), parameter.range);
      }
      function.parameters.push_back(resolver_.declare(parameter));
      function.names.push_back(resolver_.name_of(parameter));
    }
    function.body = resolver_.expression(statement.parts[0]);
    if (name.form == Syntax::Form::call) {
      rule_.functions[word] = std::make_shared<const Function>(std::move(function));
    } else if (!is_given) {
      Value value = Evaluator(rule_, budget_).value(function.body);
      rule_.constants.emplace_back(word, std::move(value));
    }
  }

  void head(const Statement& statement) {
    if (!rule_.head.empty()) {
      throw InputError(say::second_head(), statement.range);
    }
    const auto name_in = [](const Syntax& part) -> const Syntax& {
      return part.is_condition() ? part.operands[0] : part;
    };
    resolver_.names.clear();
    for (const Syntax& part : statement.parts) {
      const std::string name = resolver_.name_of(name_in(part));
      if (std::ranges::count(rule_.head, name) +
              std::ranges::count(rule_.constants, name, &Constants::value_type::first) >
          0) {
        throw InputError(say::defined_twice(shortened(name)), name_in(part).range);
      }
      resolver_.declare(name_in(part));
      rule_.head.push_back(name);
    }
    rule_.first_head_slot = resolver_.names.front().second;
    for (std::size_t index = 0; index < rule_.head.size(); ++index) {
      const Syntax& part = statement.parts[index];
      if (part.is_condition()) {
        resolver_.names = head_names(rule_);
        resolver_.names.resize(index);
        rule_.defaults.push_back(resolver_.expression(part.operands[1]));
      } else if (!rule_.defaults.empty()) {
        throw InputError(say::defaults_come_last(shortened(rule_.head[index])), part.range);
      }
    }
  }

  void implied_head(const std::vector<Statement>& statements) {
    const bool is_tuple =
        !statements.empty() && !statements[0].parts.empty() && statements[0].parts[0].form == Syntax::Form::tuple;
    const std::size_t dimension = is_tuple ? statements[0].parts[0].operands.size() : 1;
    if (rule_.use == Use::game || dimension < 1 || dimension > 4 || is_rule(tokens_.text())) {
      throw InputError(say::needs_head(), SourceRange::between(0, tokens_.text().size()));
    }
    rule_.head = {"x", "y", "z", "w"};
    rule_.head.resize(dimension);
    rule_.first_head_slot = std::exchange(rule_.slots, rule_.slots + 4);
  }

  int player_named(const Syntax& name) const {
    require(Use::game, name.range);
    const std::string word = resolver_.name_of(name);
    const auto found = std::ranges::find(rule_.players, word);
    if (found == rule_.players.end()) {
      throw InputError(
          say::unknown_player(shortened(word)) +
              (rule_.players.empty() ? say::name_the_players()
                                     : say::the_players(shortened(rule_.players[0]), shortened(rule_.players[1]))),
          name.range);
    }
    return static_cast<int>(found - rule_.players.begin());
  }

  void other(const Statement& statement) {
    resolver_.names = head_names(rule_);
    resolver_.knows_stuck = statement.kind >= Kind::win && statement.kind <= Kind::draw;
    const int player = statement.name ? player_named(*statement.name) : kEitherPlayer;
    if (statement.kind >= Kind::win) {
      require(Use::game, statement.range);
    }
    switch (statement.kind) {
      case Kind::label: player_ = player; break;
      case Kind::move: add_moves(statement, false, rule_.moves); break;
      case Kind::start: add_moves(statement, true, rule_.starts); break;
      case Kind::modulo:
        refuse_second(rule_.modulus.has_value(), statement);
        resolver_.names.clear();
        rule_.modulus = Evaluator(rule_, budget_).value(resolver_.expression(statement.parts[0]));
        if (!rule_.modulus->is_integer() || rule_.modulus->sign() < 1) {
          throw InputError(say::bad_modulus(), statement.parts[0].range);
        }
        break;
      case Kind::no_repeats:
        refuse_second(rule_.unrepeated.has_value(), statement);
        rule_.unrepeated =
            statement.parts.empty() ? make_variable(kPosition) : resolver_.expression(statement.parts[0]);
        break;
      case Kind::stop: {
        Expression test = resolver_.test(statement.parts[0]);
        rule_.stop = rule_.stop ? make_expression(Op::disjunction, {*rule_.stop, test}) : std::move(test);
        break;
      }
      case Kind::maximize:
      case Kind::minimize:
        refuse_second(rule_.goal.has_value(), statement);
        rule_.goal = resolver_.expression(statement.parts[0]);
        rule_.first_player_maximizes = (statement.kind == Kind::maximize) == (player == kFirstPlayer);
        break;
      default:
        rule_.endings.push_back(
            {static_cast<EndCondition::Result>(static_cast<int>(statement.kind) - static_cast<int>(Kind::win)), player,
             resolver_.test(statement.parts[0])});
    }
  }

  /// Reads `weight`, `probability`, `cost`, `score` or `again`.
  void add_amount(const Syntax& clause, const std::string& word, bool is_start, Move& move) {
    const bool is_chance = keyword::kProbability.is(word);
    const Slot slot = is_chance || keyword::kWeight.is(word) ? kWeight : kCost;
    require(keyword::kScore.is(word) || keyword::kAgain.is(word) ? Use::game : Use::frog, clause.word);
    if (is_start) {
      throw InputError(say::not_in_a_start(tokens_.quote(clause.word)), clause.word);
    }
    if (keyword::kAgain.is(word)) {
      move.goes_again = true;
      return;
    }
    has_weights_ = has_weights_ || keyword::kWeight.is(word);
    rule_.has_probabilities = rule_.has_probabilities || is_chance;
    if (has_weights_ && rule_.has_probabilities) {
      throw InputError(say::weight_and_probability(), clause.word);
    }
    if (move.sets(slot)) {
      throw InputError(say::said_twice(tokens_.quote(clause.range)), clause.range);
    }
    move.clauses.push_back({Clause::Kind::binding, resolver_.expression(clause.operands[0]), {slot}});
  }

  void check_length(const Expression& result, bool is_start) const {
    const std::size_t parts = rule_.head.size();
    const bool is_number = result.value && result.value->is(rules::Kind::number);
    const std::size_t found = result.op == Op::tuple ? result.operands.size() : 1;
    const std::size_t least = is_start ? parts - rule_.defaults.size() : parts;
    if (parts > 1 && (result.op == Op::tuple || is_number) && (found < least || found > parts)) {
      throw InputError(
          say::unlike_head(tokens_.quote(result.place.range), "(" + shortened(join(rule_.head, ", ")) + ")"),
          result.place.range);
    }
  }

  void add_moves(const Statement& statement, bool is_start, std::vector<Move>& moves) {
    resolver_.names = is_start ? Names() : head_names(rule_);
    Move move{.player = is_start ? kEitherPlayer : player_, .place = resolver_.place_of(statement.range)};
    for (const Syntax& clause : statement.clauses) {
      const std::string word = folded(tokens_.quote(clause.word));
      if (keyword::kFor.is(word) || keyword::kIf.is(word) || keyword::kWith.is(word)) {
        move.clauses.push_back(resolver_.clause(clause));
      } else {
        add_amount(clause, word, is_start, move);
      }
    }
    move.is_pass = statement.parts.empty();
    if (move.is_pass && is_start) {
      throw InputError(say::not_in_a_start(tokens_.quote(statement.range)), statement.range);
    }
    if (move.is_pass) {
      move.results = {make_variable(kPosition)};
      moves.push_back(std::move(move));
      return;
    }
    Syntax result = statement.parts[0];
    move.is_list = result.form == Syntax::Form::heaps;
    result.form = move.is_list ? Syntax::Form::tuple : result.form;
    for (Expression& choice : resolver_.with_each_sign(result)) {
      if (moves.size() > kMostTokens / (1 + statement.range.end - statement.range.begin) * 8) {
        throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
      }
      moves.emplace_back(move).results = move.is_list ? std::move(choice.operands) : std::vector{std::move(choice)};
      std::ranges::for_each(moves.back().results, [&](const Expression& heap) { check_length(heap, is_start); });
    }
  }

  void check_whole() const {
    if (rule_.moves.empty()) {
      throw InputError(say::needs_moves(), tokens_.peek().range);
    }
    for (const Move& move : rule_.moves) {
      if (rule_.has_probabilities && !move.sets(kWeight)) {
        throw InputError(say::lacks_probability(), move.place.range);
      }
      if (move.sets(kCost) && (rule_.goal || !rule_.endings.empty())) {
        throw InputError(say::two_aims(), move.place.range);
      }
    }
    if (rule_.goal && !rule_.endings.empty()) {
      throw InputError(say::two_aims(), rule_.goal->place.range);
    }
    if (rule_.splits() && rule_.needs_one_heap()) {
      throw InputError(say::needs_one_heap(), std::ranges::find_if(rule_.moves, &Move::is_list)->place.range);
    }
  }

  Rule& rule_;
  Budget& budget_;
  DeclaredNames declared_;
  Tokens tokens_;
  Parser parser_;
  Resolver resolver_;
  int player_ = kEitherPlayer;
  bool has_weights_ = false;
};

template <typename Read>
auto read_text(Rule& rule, std::string_view text, Budget& budget, Read read) try {
  rule.texts.emplace_back(text);
  RuleReader reader(rule, text, budget);
  return read(reader);
} catch (const RuleError&) {
  throw;
} catch (const InputError& error) {
  throw RuleError(error.message, {rule.texts.size() - 1, error.range.value_or(SourceRange())});
}

}  // namespace

Rule read_rule(std::string_view text, Use use, const Constants& given, Budget& budget) {
  Rule rule{.use = use, .constants = given};
  read_text(rule, text, budget, [](RuleReader& reader) { reader.whole_rule(); });
  return rule;
}

Expression read_expression(Rule& rule, std::string_view text, const Names& names, Budget& budget) {
  return read_text(rule, text, budget, [&](RuleReader& reader) { return reader.expression(names); });
}

Expression read_test(Rule& rule, std::string_view text, const Names& names, Budget& budget) {
  return read_text(rule, text, budget, [&](RuleReader& reader) { return reader.test(names); });
}

std::vector<Move> read_family(Rule& rule, std::string_view text, Budget& budget) {
  return read_text(rule, text, budget, [](RuleReader& reader) { return reader.family(); });
}

std::vector<Value> read_values(Rule& rule, std::string_view text, Budget& budget) {
  return read_text(rule, text, budget, [](RuleReader& reader) { return reader.values(); });
}

}  // namespace jugada::rules
