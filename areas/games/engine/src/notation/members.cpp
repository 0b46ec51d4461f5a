#include "notation/members.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace jugada::games {
namespace {

/// Requires low <= high. The difference of two words fits 64 bits.
std::uint64_t gap(Word low, Word high) { return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low); }

std::optional<Word> first_power(Word base, Word low) {
  std::optional<Word> least;
  Word power = 1;
  for (int exponent = 0; exponent < (std::abs(base) > 1 ? 63 : 2); ++exponent) {
    if (power >= low && (!least || power < *least)) {
      least = power;
    }
    if ((least && base > 1) || !checked_multiply(power, base, power)) {
      break;
    }
  }
  return least;
}

std::optional<Word> first_fibonacci(Word low) {
  Word current = 0;
  for (Word previous = 1; current < low;) {
    if (!checked_add(current, std::exchange(previous, current), current)) {
      return std::nullopt;
    }
  }
  return current;
}

/// Returns the least square or cube from `low` on, given the root of `low` rounded towards zero.
std::optional<Word> first_perfect_power(Word root, Word exponent, Word low) {
  Word power = 0;
  checked_power(root, exponent, power);
  return power >= low || checked_power(root + 1, exponent, power) ? std::optional(power) : std::nullopt;
}

}  // namespace

std::optional<Word> first_of_kind(Op kind, Word base, Word low, Word high, Budget& budget) {
  std::optional<Word> first;
  switch (kind) {
    case Op::is_square: first = first_perfect_power(square_root(std::max<Word>(low, 0)), 2, low); break;
    case Op::is_cube: first = first_perfect_power(cube_root(low), 3, low); break;
    case Op::is_fibonacci: first = first_fibonacci(low); break;
    case Op::is_power: first = first_power(base, low); break;
    case Op::is_prime:
      for (first = std::max<Word>(low, 2); budget.spend(32), !is_prime(*first); ++*first) {
        if (*first >= high) {
          return std::nullopt;
        }
      }
      break;
    default:
      if ((low % 2 == 0) == (kind == Op::is_even)) {
        return low;
      }
      return low < high ? std::optional(low + 1) : std::nullopt;
  }
  return first && *first <= high ? first : std::nullopt;
}

void Members::add_divisors(Word number, Budget& budget) {
  list_divisors(number, run_, budget);
  for (const Word divisor : run_) {
    add_range(divisor, divisor);
  }
}

void Members::add_digits(Word number) {
  const unsigned digits = digit_set(number);
  for (Word digit = 0; digit < 10; ++digit) {
    if ((digits >> digit & 1) != 0) {
      add_range(digit, digit);
    }
  }
}

void Members::keep(Op kind, Word argument, Budget& budget) {
  constexpr std::uint64_t kShortRange = 64;  // Testing so few is quicker than factoring.
  if (kind != Op::divides) {
    kind_ = kind;
    base_ = argument;
    return;
  }
  if (argument == 0) {
    return;
  }
  for (const auto [low, high] : std::exchange(ranges_, {})) {
    if (gap(low, high) < kShortRange) {
      run_.resize(gap(low, high) + 1);
      std::generate(run_.begin(), run_.end(), [first = low, step = Word{0}]() mutable { return first + step++; });
    } else {
      list_divisors(std::abs(argument), run_, budget);
      for (auto divisor = run_.rbegin(); low < 0 && divisor != run_.rend(); ++divisor) {
        add_range(std::max(low, -*divisor), std::min(high, -*divisor));
      }
    }
    for (const Word divisor : run_) {
      if (divides(divisor, argument)) {
        add_range(std::max(low, divisor), std::min(high, divisor));
      }
    }
  }
}

void Members::drop_repeats(Budget& budget) {
  for (Range range : std::exchange(ranges_, {})) {
    std::vector<Range> earlier = ranges_;
    std::ranges::sort(earlier, {}, &Range::low);
    budget.spend(earlier.size());
    bool has_rest = true;
    for (const Range& taken : earlier) {
      if (has_rest && taken.high >= range.low && taken.low <= range.high) {
        add_range(range.low, taken.low - 1);
        has_rest = taken.high < range.high;
        range.low = taken.high + (has_rest ? 1 : 0);
      }
    }
    if (has_rest) {
      ranges_.push_back(range);
    }
  }
}

void Members::seek(Budget& budget) {
  for (; !empty(); ++at_) {
    if (const std::optional<Word> first = first_of_kind(*kind_, base_, ranges_[at_].low, ranges_[at_].high, budget)) {
      ranges_[at_].low = *first;
      return;
    }
  }
}

Words Members::take_run(Word low, Word high, Budget& budget) {
  for (; !empty(); ++at_) {
    const Word from = std::max(low, ranges_[at_].low);
    const Word to = std::min(high, ranges_[at_].high);
    if (const Words run = from <= to ? run_between(from, to, budget) : Words(); !run.empty()) {
      pass(run.back());
      return run;
    }
  }
  return {};
}

Words Members::run_between(Word low, Word high, Budget& budget) {
  constexpr Word kRememberedBelow = 1 << 26;
  constexpr Word kLongestJump = 1024;
  if (!kind_) {
    run_.resize(kLongestRun);
    const std::size_t length = std::min<std::uint64_t>(gap(low, high), kLongestRun - 1) + 1;
    for (std::size_t index = 0; index < length; ++index) {
      run_[index] = low + static_cast<Word>(index);
    }
    return Words(run_).first(length);
  }
  const auto last_known = [this] { return remembered_.empty() ? -1 : remembered_.back(); };
  if ((kind_ == Op::is_square || kind_ == Op::is_prime) &&
      low < std::min(last_known() + kLongestJump, kRememberedBelow)) {
    while (last_known() < high && (remembered_.size() < kLongestRun || remembered_.end()[-Word{kLongestRun}] < low)) {
      remembered_.push_back(*first_of_kind(*kind_, 0, last_known() + 1, kLargestWord, budget));
    }
    const auto first = std::ranges::lower_bound(remembered_, low);
    return {first,
            std::upper_bound(first, first + std::min<std::ptrdiff_t>(kLongestRun, remembered_.end() - first), high)};
  }
  run_.clear();
  while (const std::optional<Word> member = first_of_kind(*kind_, base_, low, high, budget)) {
    run_.push_back(*member);
    if (*member == high || run_.size() == kLongestRun) {
      break;
    }
    low = *member + 1;
  }
  return run_;
}

}  // namespace jugada::games
