#include "notation/machine.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

/// A batch is small enough that a search which stops early wastes little, and large enough to pay for the call.
constexpr std::size_t kFullBatch = 32;

bool may_split(const Tree& tree) {
  return std::ranges::any_of(tree.clauses, [](const Clause& clause) { return clause.heaps.size() != 1; });
}

Word saturating_add(Word a, Word b) {
  Word sum = 0;
  return checked_add(a, b, sum) ? sum : b > 0 ? kLargestWord : -kLargestWord;
}

}  // namespace

Machine::Machine(const Tree& tree, Budget& budget)
    : Generator(tree.width, may_split(tree)),
      tree_(tree),
      budget_(budget),
      program_(compile(tree)),
      sets_(program_.loops) {
  for (const CompiledClause& clause : program_.clauses) {
    batch_.resize(std::max(batch_.size(), clause.outputs.size() * (kFullBatch + Members::kLongestRun)));
  }
}

Listing Machine::list(Words heap, const Visitor& visit) {
  std::ranges::copy(heap, program_.registers.begin());
  Listing listing = Listing::whole;
  for (const CompiledClause& clause : program_.clauses) {
    batched_ = 0;
    budget_.spend(clause.code.size());
    const Listing ending = run(clause, visit);
    if (ending == Listing::stopped || !flush(clause, visit)) {
      return Listing::stopped;
    }
    listing = std::max(listing, ending);
  }
  return listing;
}

Listing Machine::run(const CompiledClause& clause, const Visitor& visit) {
  Word* const r = program_.registers.data();
  const Instruction* const code = clause.code.data();
  for (const Instruction* next = code + 1;;) {
    const Instruction& in = *next++;
    const auto jump_if = [&](bool truth) { next = truth == in.when ? code + in.c : next; };
    const auto require = [&](bool is_defined) {
      if (!is_defined) {
        fail(in);
      }
    };
    bool fits = true;
    switch (in.op) {
      case Op::add: fits = checked_add(r[in.a], r[in.b], r[in.c]); break;
      case Op::subtract: fits = checked_add(r[in.a], -r[in.b], r[in.c]); break;
      case Op::multiply: fits = checked_multiply(r[in.a], r[in.b], r[in.c]); break;
      case Op::divide: require(r[in.b] != 0), r[in.c] = floor_quotient(r[in.a], r[in.b]); break;
      case Op::modulo: require(r[in.b] != 0), r[in.c] = floor_remainder(r[in.a], r[in.b]); break;
      case Op::power: require(r[in.b] >= 0), fits = checked_power(r[in.a], r[in.b], r[in.c]); break;
      case Op::minimum: r[in.c] = std::min(r[in.a], r[in.b]); break;
      case Op::maximum: r[in.c] = std::max(r[in.a], r[in.b]); break;
      case Op::gcd: r[in.c] = std::gcd(r[in.a], r[in.b]); break;
      case Op::absolute: r[in.c] = std::abs(r[in.a]); break;
      case Op::root: require(r[in.a] >= 0), r[in.c] = square_root(r[in.a]); break;

      // `when` is false in a loop's instructions, so they jump when there is no member.
      case Op::equal: jump_if(r[in.a] == r[in.b]); break;
      case Op::less: jump_if(r[in.a] < r[in.b]); break;
      case Op::divides: jump_if(divides(r[in.a], r[in.b])); break;
      case Op::is_digit_of: jump_if(r[in.a] >= 0 && r[in.a] < 10 && (digit_set(r[in.b]) >> r[in.a] & 1) != 0); break;
      case Op::skip_empty: jump_if(!sets_[in.a].empty()); break;
      case Op::peek: jump_if(sets_[in.a].peek(r[in.b], budget_)); break;
      case Op::next:
        budget_.spend(clause.code.size());
        if (sets_[in.a].peek(r[in.b], budget_)) {
          sets_[in.a].pass(r[in.b]);
        } else {
          next = code + in.c;
        }
        break;

      case Op::clear: sets_[in.c].clear(); break;
      case Op::ranges: sets_[in.c].add_range(r[in.a], r[in.b]); break;
      case Op::divisors: sets_[in.c].add_divisors(r[in.a], budget_); break;
      case Op::digits: sets_[in.c].add_digits(r[in.a]); break;
      case Op::keep: sets_[in.c].keep(static_cast<Op>(in.a), r[in.b], budget_); break;
      case Op::drop_repeats: sets_[in.c].drop_repeats(budget_); break;

      case Op::yield:
        if (!yield(clause, visit)) {
          return Listing::stopped;
        }
        next = code + in.c;
        break;
      case Op::sweep:
        if (const Listing ending = sweep(clause, sets_[in.a], r[in.b], visit); ending != Listing::whole) {
          return ending;
        }
        next = code + in.c;
        break;
      case Op::stop: return Listing::whole;
      case Op::overflow: return Listing::overflowed;
      default: jump_if(first_of_kind(in.op, r[in.b], r[in.a], r[in.a], budget_).has_value()); break;
    }
    if (!fits) {
      return Listing::overflowed;
    }
  }
}

bool Machine::yield(const CompiledClause& clause, const Visitor& visit) {
  Word* const option = batch_.data() + batched_ * clause.outputs.size();
  Word signs = 0;
  for (std::size_t index = 0; index < clause.outputs.size(); ++index) {
    option[index] = program_.registers[clause.outputs[index]];
    signs |= index < clause.result_numbers ? option[index] : 0;
  }
  batched_ += signs >= 0 ? 1 : 0;
  return batched_ < kFullBatch || flush(clause, visit);
}

Listing Machine::sweep(const CompiledClause& clause, Members& members, Word first, const Visitor& visit) {
  // Each number is start + slope * (k - first), so the k that keep all of them from going negative form a range.
  const Word* const r = program_.registers.data();
  const std::size_t stride = clause.outputs.size();
  Word low = -kLargestWord;
  Word high = kLargestWord;
  for (std::size_t index = 0; index < stride; ++index) {
    const Word start = r[clause.outputs[index]];
    const Word slope = r[clause.slopes[index]];
    const Word room = std::abs(slope) <= 1 ? start : floor_quotient(start, std::abs(slope));
    if (slope < 0) {
      high = std::min(high, saturating_add(first, room));
    } else if (slope > 0) {
      low = std::max(low, saturating_add(first, -room));
    } else if (start < 0) {
      return Listing::whole;
    }
  }
  while (true) {
    const Words run = members.take_run(low, high, budget_);
    if (run.empty()) {
      return Listing::whole;
    }
    budget_.spend(run.size());
    for (std::size_t index = 0; index < stride; ++index) {
      const Word slope = r[clause.slopes[index]];
      const auto value_at = [&](Word k, Word& value) {
        return checked_add(k, -first, value) && checked_multiply(value, slope, value) &&
               checked_add(value, r[clause.outputs[index]], value) && value >= 0;
      };
      // A linear function that fits at both ends of the run fits between them, so wrapping arithmetic is exact there.
      Word end = 0;
      if (!value_at(run.back(), end) || !value_at(run.front(), end)) {
        return Listing::overflowed;
      }
      const auto step = static_cast<std::uint64_t>(slope);
      const std::uint64_t intercept = static_cast<std::uint64_t>(end) - step * static_cast<std::uint64_t>(run.front());
      Word* number = batch_.data() + batched_ * stride + index;
      for (const Word k : run) {
        *number = static_cast<Word>(intercept + step * static_cast<std::uint64_t>(k));
        number += stride;
      }
    }
    batched_ += run.size();
    if (batched_ >= kFullBatch && !flush(clause, visit)) {
      return Listing::stopped;
    }
  }
}

bool Machine::flush(const CompiledClause& clause, const Visitor& visit) {
  return batched_ == 0 || visit({batch_.data(), std::exchange(batched_, 0), clause.parts, clause.outputs.size()});
}

void Machine::fail(const Instruction& instruction) const {
  std::vector<std::string> numbers(width);
  std::ranges::transform(Words(program_.registers).first(width), numbers.begin(),
                         [](Word number) { return std::to_string(number); });
  const Message cause = undefined(tree_, instruction.source);
  const std::string heap = width == 1 ? numbers[0] : "(" + join(numbers, ", ") + ")";
  throw InputError(width == 0 ? cause : cause + messages::games::at_heap(heap));
}

}  // namespace jugada::games
