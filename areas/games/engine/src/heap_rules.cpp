#include "jugada/games/heap_rules.hpp"

#include <algorithm>

#include "jugada/messages/games.hpp"
#include "notation/lowering.hpp"

namespace jugada::games {

std::optional<Rules> as_heap_rules(const rules::Rule& rule) {
  const std::shared_ptr<const Tree> tree = lower_rule(std::make_shared<const rules::Rule>(rule));
  if (!tree) {
    return std::nullopt;
  }
  return Rules{.least_numbers = std::max<std::size_t>(tree->width - tree->defaults.size(), 1),
               .most_numbers = tree->width,
               .tree = tree};
}

const rules::Rule* written_rule(const Rules& rules) { return rules.tree ? rules.tree->rule.get() : nullptr; }

std::optional<Position> as_heaps(const Rules& rules, std::span<const rules::Value> heaps) {
  Position position;
  for (const rules::Value& heap : heaps) {
    if (heap.is(rules::Kind::tuple) != rules.has_tuples()) {
      return std::nullopt;
    }
    position.emplace_back();
    for (const rules::Value& part : rules.has_tuples() ? std::span(heap.items()) : std::span(&heap, 1)) {
      if (!part.is_integer() || part.sign() < 0) {
        return std::nullopt;
      }
      position.back().push_back(part.exact().get_num());
    }
  }
  return position;
}

std::vector<rules::Value> as_values(const Rules& rules, const Position& position) {
  std::vector<rules::Value> heaps;
  for (const Heap& heap : position) {
    std::vector<rules::Value> parts(heap.size());
    std::ranges::transform(heap, parts.begin(), [](const Int& number) { return rules::Value::number(number); });
    heaps.push_back(rules.has_tuples() ? rules::Value::tuple(std::move(parts)) : parts.front());
  }
  return heaps;
}

rules::Names names_in(std::span<const rules::Move> family) {
  rules::Names names;
  for (const rules::Clause& clause : family.front().clauses) {
    for (std::size_t index = 0; index < clause.names.size(); ++index) {
      names.emplace_back(clause.names[index], clause.slots[index]);
    }
  }
  return names;
}

std::shared_ptr<const Tree> as_heap_weight(const Family& family, const rules::Rule& rule,
                                           const rules::Expression& sum) {
  return lower_sum(rule, *family.tree, sum);
}

void throw_not_of_heaps() { throw LimitReached(Limit::unsupported, messages::games::not_of_heaps()); }

}  // namespace jugada::games
