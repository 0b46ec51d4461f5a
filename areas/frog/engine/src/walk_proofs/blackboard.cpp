/// Follows the moves that erase some numbers of a bag and write others.

#include <algorithm>
#include <iterator>
#include <numeric>
#include <span>
#include <utility>

#include "jugada/core/text.hpp"
#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

/// The erased numbers are the first symbols, in ascending order.
struct Exchange {
  std::size_t erased = 0;
  std::vector<Terms> written;

  friend bool operator==(const Exchange&, const Exchange&) = default;
};

constexpr std::size_t kMostErased = 3;

std::vector<std::string> erased_names() { return {"a", "b", "c"}; }

/// Reads one move, given the rank among the erased numbers of each that it draws.
class ExchangeReader {
 public:
  ExchangeReader(const Explorer& explorer, std::vector<std::size_t> ranks)
      : algebra_(*explorer.walk.rule, true, explorer.budget), ranks_(std::move(ranks)) {
    algebra_.symbols = erased_names();
    algebra_.ascending = kMostErased;
    algebra_.unknowns[rules::kPosition];
  }

  /// Returns nothing unless the move erases exactly what it draws, and writes polynomials in that.
  std::optional<Exchange> read(const rules::Move& move) && {
    std::vector<Terms> erased;
    Exchange exchange;
    if (!std::ranges::all_of(move.clauses, [this](const rules::Clause& clause) { return follow(clause); }) ||
        !take_apart(move.results[0], erased, exchange.written) || !std::ranges::is_permutation(erased, drawn_) ||
        algebra_.symbols.size() > kMostErased) {
      return std::nullopt;
    }
    exchange.erased = drawn_.size();
    return exchange;
  }

 private:
  /// A set would drop a repeat, so it counts only with one item. The only unknown tuples are those of `subsets`.
  bool add_items(const rules::Expression& collection, std::vector<Terms>& items) {
    Algebraic found{true, {}};
    if (collection.op == Op::bag || (collection.op == Op::set && collection.operands.size() == 1)) {
      std::ranges::for_each(collection.operands,
                            [&](const auto& item) { found.parts.push_back(algebra_.of(item).number()); });
    } else if (collection.op == Op::variable && collection.slot == subset_) {
      found = algebra_.of(collection);
    } else {
      return false;
    }
    return std::ranges::all_of(found.parts, [&](const auto& part) { return part && (items.push_back(*part), true); });
  }

  bool take_apart(const rules::Expression& bag, std::vector<Terms>& erased, std::vector<Terms>& written) {
    if (bag.op == Op::add || bag.op == Op::subtract) {
      return take_apart(bag.operands[0], erased, written) &&
             add_items(bag.operands[1], bag.op == Op::add ? written : erased);
    }
    return bag.op == Op::variable && bag.slot == rules::kPosition;
  }

  bool follow(const rules::Clause& clause) {
    if (clause.kind == rules::Clause::Kind::filter) {
      return true;
    }
    if (clause.kind == rules::Clause::Kind::binding) {
      const Algebraic given = clause.takes_apart ? Algebraic() : algebra_.of(clause.expression);
      std::ranges::for_each(clause.slots, [&](rules::Slot slot) { algebra_.unknowns[slot] = given; });
      return true;
    }
    const std::vector<rules::Expression>& parts = clause.expression.operands;
    const bool is_subset = clause.expression.op == Op::subsets;
    const Value size = !is_subset ? Value(1) : parts.size() == 2 ? parts[1].value.value_or(Value()) : Value();
    std::vector<Terms> left_out;
    std::vector<Terms> added;
    if (!size.is_word() || size.word() < 1 || std::ssize(drawn_) + size.word() > std::ssize(ranks_) ||
        !take_apart(is_subset ? parts[0] : clause.expression, left_out, added) || !added.empty() ||
        !std::ranges::is_permutation(left_out, drawn_) ||
        (clause.takes_apart && (!is_subset || std::ssize(clause.slots) != size.word()))) {
      return false;
    }
    Algebraic items{is_subset, {}};
    while (std::ssize(items.parts) < size.word()) {
      items.parts.emplace_back(drawn_.emplace_back(Terms{{{ranks_[drawn_.size()]}, 1}}));
    }
    subset_ = is_subset && !clause.takes_apart ? clause.slots[0] : subset_;
    for (std::size_t index = 0; index < clause.slots.size(); ++index) {
      algebra_.unknowns[clause.slots[index]] = clause.takes_apart ? Algebraic{false, {items.parts[index]}} : items;
    }
    return true;
  }

  Algebra algebra_;
  std::vector<std::size_t> ranks_;
  std::vector<Terms> drawn_;
  std::optional<rules::Slot> subset_;
};

/// Returns an exchange for each move and each order of the numbers that it draws, or none if some move is no exchange.
std::vector<Exchange> exchanges_of(const Explorer& explorer) {
  const rules::Rule& rule = *explorer.walk.rule;
  std::vector<Exchange> exchanges;
  for (const rules::Move& move : rule.moves) {
    std::vector<std::size_t> ranks(kMostErased);
    std::iota(ranks.begin(), ranks.end(), 0);
    const std::optional<Exchange> first = ExchangeReader(explorer, ranks).read(move);
    if (!first || first->erased == 0 || rule.modulus || rule.head.size() > 1) {
      return {};
    }
    // One subset gives its numbers in ascending order, and several loops in any.
    const bool is_sorted = std::ranges::count(move.clauses, rules::Clause::Kind::loop, &rules::Clause::kind) == 1;
    ranks.resize(first->erased);
    do {
      const std::optional<Exchange> exchange = ExchangeReader(explorer, ranks).read(move);
      if (!exchange) {
        return {};
      }
      exchanges.insert(exchanges.end(), std::ranges::count(exchanges, *exchange) == 0 ? 1 : 0, *exchange);
    } while (!is_sorted && std::next_permutation(ranks.begin(), ranks.end()));
  }
  return exchanges;
}

std::vector<Terms> erased_by(const Exchange& exchange) {
  std::vector<Terms> erased;
  while (erased.size() < exchange.erased) {
    erased.push_back({{{erased.size()}, 1}});
  }
  return erased;
}

std::string exchange_text(const Exchange& exchange) {
  const auto listed = [](const std::vector<Terms>& items) {
    std::vector<std::string> texts(items.size());
    std::ranges::transform(items, texts.begin(), [](const Terms& item) { return terms_text(item, erased_names()); });
    return texts.empty() ? "–" : join(texts, ", ");
  };
  return listed(erased_by(exchange)) + " → " + listed(exchange.written);
}

/// Tries the factor `slope` times an item, plus `shift`.
std::optional<Product> product_of(const Explorer& explorer, const std::vector<Exchange>& exchanges, int slope,
                                  int shift) {
  const auto factor_of = [&](const Terms& item) {
    Terms factor = constant_terms(shift);
    add_terms(factor, item, slope);
    return factor;
  };
  const auto multiplied = [&](const std::vector<Terms>& items) {
    std::pair<std::optional<Terms>, std::string> product{constant_terms(1), items.empty() ? "1" : ""};
    for (const Terms& item : items) {
      const std::string text = terms_text(factor_of(item), erased_names());
      product = {combined(Op::multiply, product.first, factor_of(item)),
                 product.second + (items.size() == 1 || text.size() == 1 ? text : "(" + text + ")")};
    }
    return product;
  };
  Product found{.factor = terms_text(factor_of({{{0}, 1}}), {"x"})};
  for (const Exchange& exchange : exchanges) {
    const auto [before, before_text] = multiplied(erased_by(exchange));
    const auto [after, after_text] = multiplied(exchange.written);
    if (!before || before != after) {
      return std::nullopt;
    }
    found.moves.push_back(exchange_text(exchange));
    found.identities.push_back(before_text + " = " + after_text);
  }
  const auto value_at = [&](const Value& bag) {
    Rational product = 1;
    std::ranges::for_each(bag.items(), [&](const Value& item) { product *= slope * item.exact() + shift; });
    return product;
  };
  found.at_start = value_at(explorer.walk.starts[0]);
  std::ranges::transform(explorer.listed_targets(), std::back_inserter(found.at_targets), value_at);
  return std::ranges::count(found.at_targets, found.at_start) == 0 ? std::optional(found) : std::nullopt;
}

}  // namespace

std::optional<Changes> bag_changes(const Explorer& explorer) {
  Changes changes{.displacements = {.symbols = {"S", "N", "a", "b", "c"}}};
  for (const Exchange& exchange : exchanges_of(explorer)) {
    Terms gain;
    std::ranges::for_each(exchange.written, [&](const Terms& item) { add_terms(gain, item, 1); });
    std::ranges::for_each(erased_by(exchange), [&](const Terms& item) { add_terms(gain, item, -1); });
    Terms renamed;
    for (const auto& [monomial, coefficient] : gain) {
      std::vector<std::size_t> symbols = monomial;
      std::ranges::for_each(symbols, [](std::size_t& symbol) { symbol += 2; });
      renamed[symbols] = coefficient;
    }
    const int growth = static_cast<int>(exchange.written.size()) - static_cast<int>(exchange.erased);
    changes.displacements.moves.push_back({{renamed, constant_terms(growth)}});
    changes.moves.push_back(exchange_text(exchange));
  }
  return changes.moves.empty() ? std::nullopt : std::optional(std::move(changes));
}

std::optional<Product> find_product(const Explorer& explorer) {
  constexpr std::size_t kMostItems = 200;
  const auto is_of_numbers = [](const Value& bag) {
    return bag.is(rules::Kind::bag) && bag.items().size() <= kMostItems &&
           std::ranges::all_of(bag.items(), [](const Value& item) { return item.is(rules::Kind::number); });
  };
  const std::span<const Value> targets = explorer.listed_targets();
  const std::vector<Exchange> exchanges = exchanges_of(explorer);
  if (exchanges.empty() || targets.empty() || targets.size() > 4 || !is_of_numbers(explorer.walk.starts[0]) ||
      !std::ranges::all_of(targets, is_of_numbers)) {
    return std::nullopt;
  }
  for (const int slope : {1, 2, -1, -2, 3}) {
    for (const int shift : {0, 1, -1, 2, -2}) {
      if (std::optional<Product> product = product_of(explorer, exchanges, slope, shift)) {
        return product;
      }
    }
  }
  return std::nullopt;
}

}  // namespace jugada::frog::walk_proof
