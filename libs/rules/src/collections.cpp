#include <algorithm>
#include <functional>

#include "jugada/messages/rules.hpp"
#include "operations.hpp"

namespace jugada::rules {
namespace {

const std::vector<Value>& as_tuple(const Value& value) {
  if (!value.is(Kind::tuple)) {
    throw InputError(messages::rules::needs_tuple(brief(value)));
  }
  return value.items();
}

std::size_t index_in_tuple(const Value& tuple, const Value& place) {
  if (!place.is_word() || place.word() < 1 || place.word() > std::ssize(as_tuple(tuple))) {
    throw InputError(messages::rules::no_item(brief(tuple), brief(place), as_tuple(tuple).size()));
  }
  return static_cast<std::size_t>(place.word() - 1);
}

/// Adds each way to complete `chosen` from the items from `at` on. Of equal items only the first ones are taken.
void add_subsets(const Value& whole, std::size_t at, std::optional<std::size_t> size, std::vector<Value>& chosen,
                 Gatherer& out) {
  const std::vector<Value>& items = whole.items();
  if (chosen.size() == size.value_or(chosen.size())) {
    out.add(Value::collection(whole.kind(), chosen));
  }
  while (at < items.size() && (!size || (chosen.size() < *size && items.size() - at >= *size - chosen.size()))) {
    const auto next = static_cast<std::size_t>(std::upper_bound(items.begin(), items.end(), items[at]) - items.begin());
    const std::size_t before = chosen.size();
    for (; at < next && chosen.size() < size.value_or(items.size()); ++at) {
      chosen.push_back(items[at]);
      add_subsets(whole, next, size, chosen, out);
    }
    chosen.resize(before);
    at = next;
  }
}

Value subsets_of(std::span<const Value> operands, Budget& budget) {
  constexpr std::size_t kMostDifferentChosen = 2000;  // Each takes a frame of the stack.
  const Value whole = operands[0].is(Kind::set) ? operands[0] : Value::collection(Kind::bag, as_items(operands[0]));
  const Int items = exactly(whole.items().size());
  const std::optional<Int> size = operands.size() > 1 ? std::optional(as_integer(operands[1])) : std::nullopt;
  Gatherer out(budget);
  if (!size || (*size >= 0 && *size <= items)) {
    const std::size_t different = Value::set(whole.items()).items().size();
    Int count = Int(1) << static_cast<unsigned>(std::min<std::size_t>(different, 64));
    if (size) {
      mpz_bin_uiui(count.get_mpz_t(), static_cast<unsigned>(different),
                   std::min<unsigned long>(size->get_ui(), kMostDifferentChosen));
    }
    const bool is_vast = std::min(size.value_or(0), exactly(different)) > exactly(kMostDifferentChosen);
    Gatherer::expect(is_vast ? Int(Int(1) << 64) : count);
    std::vector<Value> chosen;
    add_subsets(whole, 0, size ? std::optional<std::size_t>(size->get_ui()) : std::nullopt, chosen, out);
  }
  return out.take(Kind::set);
}

Value digits_of(std::span<const Value> operands, Budget& budget) {
  Int number = abs(as_integer(operands[0]));
  const Int base = operands.size() > 1 ? as_integer(operands[1]) : Int(10);
  if (base < 2) {
    throw InputError(messages::rules::bad_base(base));
  }
  std::vector<Value> digits;
  do {
    budget.spend(32 + bit_length(number) / 64);
    digits.push_back(Value::number(Int(number % base)));
    number /= base;
  } while (number > 0);
  std::ranges::reverse(digits);
  return Value::tuple(std::move(digits));
}

}  // namespace

Value apply_to_collection(Op op, std::span<const Value> operands, Budget& budget) {
  const Value& a = operands[0];
  Gatherer out(budget);
  switch (op) {
    case Op::span:
      Gatherer::expect(as_integer(operands[1]) - as_integer(a) + 1);
      for (Value item = a; item <= operands[1]; item = arithmetic(Op::add, item, Value(1), budget)) {
        out.add(item);
      }
      return out.take(Kind::set);
    case Op::item:
      if (!operands[1].is(Kind::set)) {
        return as_tuple(a)[index_in_tuple(a, operands[1])];
      }
      as_tuple(a);
      std::ranges::for_each(operands[1].items(), [&](const Value& at) { out.add(a.items()[index_in_tuple(a, at)]); });
      return out.take(Kind::tuple);
    case Op::divisors: {
      std::vector<Word> divisors;
      if (as_integer(a) > 0) {
        a.is_word() ? list_divisors(a.word(), divisors, budget) : throw_too_large();
      }
      std::ranges::for_each(divisors, [&](Word divisor) { out.add(Value(divisor)); });
      return out.take(Kind::set);
    }
    case Op::digits: return digits_of(operands, budget);
    case Op::join:
      for (const Value& part : operands) {
        std::ranges::for_each(as_tuple(part), [&](const Value& item) { out.add(item); });
      }
      return out.take(Kind::tuple);
    case Op::replace: {
      std::vector<Value> items = as_tuple(a);
      budget.spend(items.size());
      for (std::size_t at = 1; at < operands.size(); at += 2) {
        items[index_in_tuple(a, operands[at])] = operands[at + 1];
      }
      return Value::tuple(std::move(items));
    }
    case Op::subsets: return subsets_of(operands, budget);
    default: {
      std::vector<Value> items = Value::collection(Kind::bag, as_items(a)).items();
      Gatherer::expect(Int::factorial(exactly(std::min<std::size_t>(Value::set(items).items().size(), 20))));
      do {
        out.add(Value::tuple(items));
      } while (std::next_permutation(items.begin(), items.end()));
      return out.take(Kind::set);
    }
  }
}

}  // namespace jugada::rules
