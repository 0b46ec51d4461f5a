#include "operations.hpp"

#include <algorithm>
#include <iterator>

#include "jugada/core/number.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada::rules {
namespace {

namespace say = messages::rules;

std::optional<Word> word_arithmetic(Op op, Word a, Word b) {
  Word result = 0;
  switch (op) {
    case Op::add: return checked_add(a, b, result) ? std::optional(result) : std::nullopt;
    case Op::subtract: return checked_add(a, -b, result) ? std::optional(result) : std::nullopt;
    case Op::multiply: return checked_multiply(a, b, result) ? std::optional(result) : std::nullopt;
    case Op::divide: return b != 0 && a % b == 0 ? std::optional(a / b) : std::nullopt;
    case Op::floor_divide: return b != 0 ? std::optional(floor_quotient(a, b)) : std::nullopt;
    case Op::remainder: return b != 0 ? std::optional(floor_remainder(a, b)) : std::nullopt;
    default: return b >= 0 && checked_power(a, b, result) ? std::optional(result) : std::nullopt;
  }
}

Rational exact_arithmetic(Op op, const Rational& a, const Rational& b) {
  const bool is_power = op == Op::power || op == Op::whole_power;
  if (is_power && b.get_den() != 1) {
    throw LimitReached(Limit::unsupported, say::real_number());
  }
  if (op == Op::whole_power && b < 0) {
    throw InputError(say::negative_exponent());
  }
  if (is_power ? a == 0 && b < 0 : op >= Op::divide && b == 0) {
    throw InputError(say::division_by_zero());
  }
  switch (op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return a / b;
    case Op::floor_divide: return round_down(a / b);
    case Op::remainder: return a - b * round_down(a / b);
    default: return checked_power(a, b.get_num());
  }
}

/// Returns the set of the tuples of so many items of a set.
Value tuples_of(const std::vector<Value>& items, const Int& length, Budget& budget) {
  if (length < 0) {
    throw InputError(say::negative_exponent());
  }
  Gatherer::expect(length);
  Gatherer::expect(items.size() < 2 || length < 64 ? checked_power(exactly(items.size()), length).get_num()
                                                   : exactly(kMostItems + 1));
  Gatherer tuples(budget);
  std::vector<std::size_t> chosen(length.get_ui());
  for (bool goes_on = !items.empty() || chosen.empty(); goes_on;) {
    std::vector<Value> tuple(chosen.size());
    std::ranges::transform(chosen, tuple.begin(), [&](std::size_t index) { return items[index]; });
    tuples.add(Value::tuple(std::move(tuple)));
    std::size_t place = chosen.size();
    for (; place > 0 && ++chosen[place - 1] == items.size(); --place) {
      chosen[place - 1] = 0;
    }
    goes_on = place > 0;
  }
  return tuples.take(Kind::set);
}

Value collection_arithmetic(Op op, const Value& a, const Value& b, Budget& budget) {
  const bool is_additive = op == Op::add || op == Op::subtract;
  std::vector<Value> items;
  if (is_additive && a.is(Kind::tuple) && b.is(Kind::tuple) && a.items().size() == b.items().size()) {
    items.reserve(a.items().size());
    for (std::size_t index = 0; index < a.items().size(); ++index) {
      items.push_back(arithmetic(op, a.items()[index], b.items()[index], budget));
    }
  } else if (is_additive &&
             ((b.is(Kind::set) && (a.is(Kind::set) || a.is(Kind::bag))) || (b.is(Kind::bag) && a.is(Kind::bag)))) {
    const std::vector<Value>& left = a.items();
    const std::vector<Value>& right = b.items();
    budget.spend(a.size() + b.size());
    items.reserve(left.size() + (op == Op::add ? right.size() : 0));
    op == Op::add
        ? std::merge(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(items))
        : std::set_difference(left.begin(), left.end(), right.begin(), right.end(), std::back_inserter(items));
  } else if (op == Op::multiply && a.is(Kind::number) && b.is(Kind::tuple)) {
    return arithmetic(op, b, a, budget);
  } else if (op >= Op::multiply && op <= Op::remainder && a.is(Kind::tuple) && b.is(Kind::number)) {
    std::ranges::for_each(a.items(), [&](const Value& item) { items.push_back(arithmetic(op, item, b, budget)); });
  } else if (op >= Op::power && a.is(Kind::set)) {
    return tuples_of(a.items(), as_integer(b), budget);
  } else {
    const bool lacks_braces = is_additive && (a.is(Kind::set) || a.is(Kind::bag));
    throw InputError(say::wrong_operands(brief(a), brief(b)) +
                     (lacks_braces ? say::use_braces(brief(Value::set({b}))) : Message()));
  }
  return Value::collection(a.kind(), std::move(items));
}

bool compares(Op op, const Value& a, const Value& b) {
  if (op == Op::equal || op == Op::unequal) {
    if (a.kind() != b.kind() && !a.is(Kind::none) && !b.is(Kind::none)) {
      throw InputError(say::unlike_kinds(brief(a), brief(b)));
    }
    return (a == b) == (op == Op::equal);
  }
  const bool is_strict = op == Op::less || op == Op::greater;
  const Value& low = op <= Op::less_equal ? a : b;
  const Value& high = op <= Op::less_equal ? b : a;
  if (low.is(Kind::number) && high.is(Kind::number)) {
    return is_strict ? low < high : low <= high;
  }
  const auto is_unordered = [](const Value& value) { return value.is(Kind::set) || value.is(Kind::bag); };
  if (!is_unordered(low) || !is_unordered(high)) {
    throw InputError(say::no_order(brief(a), brief(b)));
  }
  return std::includes(high.items().begin(), high.items().end(), low.items().begin(), low.items().end()) &&
         (!is_strict || low.items().size() < high.items().size());
}

bool is_perfect_square(const Int& number) { return mpz_perfect_square_p(number.get_mpz_t()) != 0; }

/// Past 63 bits only a "no" is certain, and GMP's test cannot be stopped, so a long number gets trial division alone.
bool is_certain_prime(const Int& number, Budget& budget) {
  constexpr std::size_t kLongestTested = 4096;
  constexpr unsigned kLastDivisor = 10'000;
  if (const std::optional<Word> word = to_int64(number); word || number < 0) {
    return word && is_prime(*word);
  }
  const std::size_t bits = bit_length(number);
  budget.spend(16 * bits);
  if (bits > kLongestTested ? gcd(number, Int::primorial(kLastDivisor)) == 1
                            : mpz_probab_prime_p(number.get_mpz_t(), 24) != 0) {
    throw_too_large();
  }
  return false;
}

bool has_kind(Op op, std::span<const Value> operands, Budget& budget) {
  if (operands[0].is_word() && (op == Op::is_even || op == Op::is_odd)) {
    return (operands[0].word() % 2 == 0) == (op == Op::is_even);
  }
  return as_number(operands[0]).is_integer() &&
         is_of_kind(op, as_integer(operands[0]), operands.size() > 1 ? as_integer(operands[1]) : Int(), budget);
}

Value apply_to_graph(Op op, std::span<const Value> operands, GraphCache& graphs, Budget& budget) {
  if (op >= Op::cycle) {
    std::vector<Word> sizes;
    for (const Value& size : operands) {
      Gatherer::expect(as_integer(size));
      sizes.push_back(size.sign() < 0 ? 0 : size.word());
    }
    return op == Op::grid ? grid_graph(sizes, budget)
                          : (op == Op::cycle ? cycle_graph : complete_graph)(sizes[0], budget);
  }
  const Adjacency& graph = graphs.of(operands[0], budget);
  if (op == Op::vertices) {
    Gatherer vertices(budget);
    std::ranges::for_each(graph, [&](const auto& entry) { vertices.add(entry.first); });
    return vertices.take(Kind::set);
  }
  for (const Value& vertex : operands.subspan(1)) {
    // A stray number among cells is a slip, and not a vertex with no edge.
    if (!graph.empty() && vertex.kind() != graph.begin()->first.kind() &&
        vertex.kind() != graph.rbegin()->first.kind() && !graph.contains(vertex)) {
      throw InputError(say::no_vertex(brief(vertex), brief(graph.begin()->first)));
    }
  }
  if (op == Op::distance) {
    return distance_in(graph, operands[1], operands[2], budget);
  }
  const auto found = graph.find(operands[1]);
  return found == graph.end() ? Value::set({}) : found->second;
}

}  // namespace

bool is_of_kind(Op kind, Int number, Int base, Budget& budget) {
  switch (kind) {
    case Op::is_even: return number % 2 == 0;
    case Op::is_odd: return number % 2 != 0;
    case Op::is_square: return is_perfect_square(number);
    case Op::is_cube: return mpz_root(base.get_mpz_t(), number.get_mpz_t(), 3) != 0;
    case Op::is_fibonacci:
      return number >= 0 && (is_perfect_square(5 * number * number + 4) || is_perfect_square(5 * number * number - 4));
    case Op::is_power:
      if (abs(base) <= 1) {
        return number == 1 || number == base;
      }
      mpz_remove(number.get_mpz_t(), number.get_mpz_t(), base.get_mpz_t());
      return number == 1;
    default: return is_certain_prime(number, budget);
  }
}

Word exponent_of(Op kind, const Int& base, const Int& number) {
  Int rest;
  if (kind == Op::valuation) {
    return static_cast<Word>(mpz_remove(rest.get_mpz_t(), number.get_mpz_t(), base.get_mpz_t()));
  }
  std::vector<Int> squares = {base};
  while (squares.back() <= number) {
    squares.emplace_back(squares.back() * squares.back());
  }
  Word exponent = 0;
  for (rest = number; !squares.empty(); squares.pop_back()) {
    const bool fits = squares.back() <= rest;
    exponent = 2 * exponent + (fits ? 1 : 0);
    rest /= fits ? squares.back() : 1;
  }
  return exponent;
}

bool as_truth(const Value& value) {
  if (!value.is(Kind::test)) {
    throw InputError(say::needs_test(brief(value)));
  }
  return value.word() != 0;
}

const Value& as_number(const Value& value) {
  if (!value.is(Kind::number)) {
    throw InputError(say::needs_number(brief(value)));
  }
  return value;
}

Int as_integer(const Value& value) {
  if (!value.is_integer()) {
    throw InputError(say::needs_integer(brief(value)));
  }
  return value.is_word() ? to_int(value.word()) : value.exact().get_num();
}

const std::vector<Value>& as_items(const Value& value) {
  if (!value.is_collection()) {
    throw InputError(say::needs_collection(brief(value)));
  }
  return value.items();
}

void Gatherer::add(Value item) {
  if (items_.size() == kMostItems) {
    expect(exactly(kMostItems + 1));
  }
  budget_.spend(4 * item.size());
  memory_.grow(sizeof(Value) * (1 + item.size()));
  items_.push_back(std::move(item));
}

void Gatherer::expect(const Int& items) {
  if (items > exactly(kMostItems)) {
    throw LimitReached(Limit::size, say::too_many_items(kMostItems));
  }
}

bool Reducer::add(Value item) {
  switch (op_) {
    case Op::sum:
    case Op::product:
      so_far_ = so_far_ ? arithmetic(op_ == Op::sum ? Op::add : Op::multiply, *so_far_, item, budget_)
                : op_ == Op::sum && item.is(Kind::tuple) ? item
                                                         : as_number(item);
      break;
    case Op::minimum: so_far_ = std::min(as_number(item), so_far_.value_or(item)); break;
    case Op::maximum: so_far_ = std::max(as_number(item), so_far_.value_or(item)); break;
    case Op::gcd: so_far_ = Value::number(Int(gcd(as_integer(item), so_far_ ? as_integer(*so_far_) : Int()))); break;
    case Op::all:
    case Op::any: so_far_ = item; return as_truth(item) == (op_ == Op::all);
    case Op::count: so_far_ = Value((so_far_ ? so_far_->word() : 0) + (item == Value::test(false) ? 0 : 1)); break;
    default: items_.add(std::move(item));
  }
  return true;
}

Value Reducer::take() {
  if (op_ <= Op::bag) {
    return items_.take(op_ == Op::set ? Kind::set : op_ == Op::list ? Kind::tuple : Kind::bag);
  }
  if (!so_far_ && (op_ == Op::minimum || op_ == Op::maximum)) {
    throw InputError(say::extreme_of_nothing());
  }
  return so_far_.value_or(op_ == Op::all || op_ == Op::any ? Value::test(op_ == Op::all)
                                                           : Value(op_ == Op::product ? 1 : 0));
}

const Adjacency& GraphCache::of(const Value& graph, Budget& budget) {
  constexpr std::size_t kMostKept = 8;
  const auto found = std::ranges::find_if(known_, [&](const auto& entry) { return entry.first == graph; });
  if (found != known_.end()) {
    return found->second;
  }
  known_.resize(std::min(known_.size(), kMostKept - 1));
  return known_.emplace_back(graph, adjacency_of(graph, budget)).second;
}

Value arithmetic(Op op, const Value& a, const Value& b, Budget& budget) {
  if (const std::optional<Word> word =
          a.is_word() && b.is_word() ? word_arithmetic(op, a.word(), b.word()) : std::nullopt) {
    return Value(*word);
  }
  if (!a.is(Kind::number) || !b.is(Kind::number)) {
    return collection_arithmetic(op, a, b, budget);
  }
  Value result = Value::number(exact_arithmetic(op, a.exact(), b.exact()));
  budget.spend(32 * (a.size() + result.size()));
  return result;
}

Value reduced(const Value& value, const Value& modulus, Budget& budget) {
  if (!value.is_collection()) {
    return value.is(Kind::number) ? arithmetic(Op::remainder, value, modulus, budget) : value;
  }
  std::vector<Value> items;
  std::ranges::for_each(value.items(), [&](const Value& item) { items.push_back(reduced(item, modulus, budget)); });
  return Value::collection(value.kind(), std::move(items));
}

Value apply(Op op, std::span<const Value> operands, GraphCache& graphs, Budget& budget) {
  if (op == Op::tuple) {
    return Value::tuple({operands.begin(), operands.end()});
  }
  const Value& a = operands[0];
  if (op <= Op::whole_power) {
    return arithmetic(op, a, operands[1], budget);
  }
  if (op >= Op::span && op <= Op::permutations) {
    return apply_to_collection(op, operands, budget);
  }
  if (op >= Op::neighbours && op <= Op::grid) {
    return apply_to_graph(op, operands, graphs, budget);
  }
  switch (op) {
    case Op::opposite: return arithmetic(Op::multiply, a.is(Kind::tuple) ? a : as_number(a), Value(-1), budget);
    case Op::size:
    case Op::absolute:
      return op == Op::size && a.is_collection() ? Value(std::ssize(a.items()))
                                                 : arithmetic(Op::multiply, a, Value(as_number(a).sign()), budget);
    case Op::isqrt:
      if (as_number(a).sign() < 0) {
        throw InputError(say::negative_root());
      }
      return a.is_word() ? Value(square_root(a.word())) : Value::number(Int(sqrt(round_down(a.exact()))));
    case Op::ilog:
    case Op::valuation:
      if (as_integer(a) < 2 || as_integer(operands[1]) < 1) {
        throw InputError(say::no_exponent(brief(a), brief(operands[1])));
      }
      budget.spend(64 * operands[1].size());
      return Value(exponent_of(op, as_integer(a), as_integer(operands[1])));
    case Op::floor: return as_number(a).is_word() ? a : Value::number(round_down(a.exact()));
    case Op::ceiling: return as_number(a).is_word() ? a : Value::number(round_up(a.exact()));
    case Op::negation: return Value::test(!as_truth(a));
    case Op::divides:
      return Value::test(as_number(a).sign() == 0
                             ? as_number(operands[1]).sign() == 0
                             : arithmetic(Op::remainder, as_number(operands[1]), a, budget).sign() == 0);
    case Op::member: as_items(operands[1]); return Value::test(operands[1].contains(a));
    default: return Value::test(is_comparison(op) ? compares(op, a, operands[1]) : has_kind(op, operands, budget));
  }
}

}  // namespace jugada::rules
