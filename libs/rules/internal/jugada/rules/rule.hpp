#pragma once

/// A rule says what may move, for a frog or in a game. docs/rules.md gives the language.
///
///     Rule rule = read_rule("n -> n - 1; n / 2 if n is even", Use::game, {}, budget);
///     Evaluator(rule, budget).moves(Value(10), kFirstPlayer);  // 9 and 5

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/rules/value.hpp"

namespace jugada::rules {

// clang-format off
enum class Op : std::uint8_t {
  // These decide which operands are evaluated, and how often.
  constant, variable, call, conditional, conjunction, disjunction, comprehension,
  // These take the items of a comprehension, or else their operands, among which a `span` gives its integers.
  set, list, bag, sum, product, minimum, maximum, gcd, all, any, count,
  // The rest take the values of their operands. A `whole_power` has no negative exponent.
  add, subtract, multiply, divide, floor_divide, remainder, power, whole_power, opposite, size, absolute, isqrt, floor,
  ceiling, tuple, span, item, divisors, digits, join, replace, subsets, permutations,
  neighbours, vertices, distance, cycle, complete, grid, ilog, valuation,
  negation, equal, unequal, less, less_equal, greater, greater_equal, divides, member,
  is_even, is_odd, is_prime, is_square, is_cube, is_fibonacci, is_power,
};
// clang-format on

constexpr bool gathers(Op op) { return op >= Op::set && op <= Op::count; }
constexpr bool is_comparison(Op op) { return op >= Op::equal && op <= Op::greater_equal; }

/// Requires `is_even` to `is_power`, which alone reads the base. Throws `LimitReached` for a likely prime past 63 bits.
bool is_of_kind(Op kind, Int number, Int base, Budget& budget);

/// Returns the largest k with base^k <= number for `ilog`, and with base^k | number for `valuation`. Requires base >= 2
/// and number >= 1.
Word exponent_of(Op kind, const Int& base, const Int& number);

/// A variable is a numbered slot. No function calls itself, so each variable of a rule has a slot of its own.
using Slot = std::uint32_t;
inline constexpr Slot kStuck = 0;
inline constexpr Slot kWeight = 1;  // It holds a move's weight or its probability.
inline constexpr Slot kCost = 2;    // It holds a move's cost or its score.
inline constexpr Slot kPosition = 3;

/// A place in one of a rule's texts, of which the first is the rule itself.
struct Place {
  std::size_t text = 0;
  SourceRange range;
};

/// Bad input that knows which text it is in. Evaluation throws it too, long after the texts were read.
struct RuleError : InputError {
  RuleError(Message cause, Place place) : InputError(std::move(cause), place.range), text(place.text) {}

  std::size_t text;
};

struct Clause;
struct Function;

struct Expression {
  Op op = Op::constant;
  std::vector<Expression> operands;
  Place place;
  std::optional<Value> value;  // It is there if the expression is constant, whatever its operation.
  Slot slot = 0;
  std::string name;             // A variable, a call and a named constant have one.
  std::vector<Clause> clauses;  // A comprehension has them, and its one operand is its item.
  std::shared_ptr<const Function> function;
  std::vector<Slot> inputs;  // These variables, in ascending order, decide its value.
  std::size_t depth = 1;

  bool uses(Slot variable) const;
};

/// Whether an operation that `gathers` takes the items of this operand, and not the operand as one item.
inline bool spreads(const Expression& gathering, const Expression& operand) {
  return operand.op == Op::comprehension || operand.op == Op::span ||
         (gathering.op > Op::bag && gathering.operands.size() == 1);
}

struct Clause {
  enum class Kind : std::uint8_t { loop, filter, binding };

  Kind kind = Kind::filter;
  Expression expression;
  std::vector<Slot> slots;
  bool takes_apart = false;  // The slots get the items of the value, and not the value.
  std::vector<std::string> names;
};

struct Function {
  std::vector<Slot> parameters;
  std::vector<std::string> names;
  Expression body;
};

inline constexpr int kFirstPlayer = 0;
inline constexpr int kEitherPlayer = -1;

/// One move or one start. Each choice of signs for its `±` is a move of its own.
struct Move {
  std::vector<Expression> results;  // Each is a heap, but for a comprehension, each of whose items is.
  bool is_list = false;             // The results were in square brackets.
  bool is_pass = false;
  bool goes_again = false;
  int player = kEitherPlayer;
  std::vector<Clause> clauses;
  Place place;

  bool sets(Slot slot) const;
};

struct EndCondition {
  enum class Result : std::uint8_t { win, loss, draw };

  Result result = Result::win;
  int player = kEitherPlayer;  // If it names none, it speaks of the one who has just moved.
  Expression test;
};

enum class Use : std::uint8_t { frog, game };

using Constants = std::vector<std::pair<std::string, Value>>;

struct Rule {
  Use use = Use::frog;
  std::vector<std::string> texts;
  Constants constants;
  std::map<std::string, std::shared_ptr<const Function>> functions;
  Slot slots = kPosition + 1;

  std::vector<std::string> head;
  Slot first_head_slot = 0;
  std::vector<Expression> defaults;  // The last names of the head have them.
  std::vector<Move> moves;
  std::vector<Move> starts;
  std::optional<Value> modulus;
  std::optional<Expression> unrepeated;  // With `no repeats`, no two positions of a walk or a game agree on it.
  std::optional<Expression> stop;
  bool allows_fractions = false;
  bool allows_negatives = false;
  bool has_probabilities = false;
  std::vector<std::string> players;
  std::vector<EndCondition> endings;
  std::optional<Expression> goal;
  bool first_player_maximizes = true;

  /// A head of one name has it in `kPosition`.
  Slot head_slot(std::size_t index) const {
    return head.size() == 1 ? kPosition : first_head_slot + static_cast<Slot>(index);
  }
  bool has_exact_division() const { return use == Use::frog || allows_fractions; }
  bool some_move_sets(Slot slot) const;
  bool splits() const;
  bool needs_one_heap() const { return stop || unrepeated || goal || !endings.empty(); }
};

/// Whether the text has the arrow of a rule.
bool is_rule(std::string_view text);

/// `given` constants override the rule's own. A frog's text may be results with no head, in x, y, z and w.
/// These functions throw `RuleError` or `LimitReached`.
Rule read_rule(std::string_view text, Use use, const Constants& given, Budget& budget);
/// Returns a rule with no head and no moves, in which to read expressions.
Rule empty_rule(Use use, const Constants& given);

/// These add their text to the rule's. An expression sees the rule's constants, and `names`, which are given with
/// their slots. In a test a comma is "and", and the head's variables and `stuck` are known too.
using Names = std::vector<std::pair<std::string, Slot>>;
Expression read_expression(Rule& rule, std::string_view text, const Names& names, Budget& budget);
Expression read_test(Rule& rule, std::string_view text, const Names& names, Budget& budget);
Names head_names(const Rule& rule);
/// Reads a move as `start` takes it.
std::vector<Move> read_family(Rule& rule, std::string_view text, Budget& budget);
/// Reads values that spaces or commas part, as the heaps of a position.
std::vector<Value> read_values(Rule& rule, std::string_view text, Budget& budget);

Expression make_constant(Value value);
Expression make_variable(Slot slot, std::string name = "");
/// Works out the inputs and the depth from the operands.
Expression make_expression(Op op, std::vector<Expression> operands, Place place = {});

/// These write their argument again from its reading, so that a slip shows. Each division shows if it rounds down.
std::string text_of(const Rule& rule, Language language);
std::string text_of(const Move& move, const Rule& rule, Language language);
std::string text_of(const Expression& expression, Language language);

}  // namespace jugada::rules
