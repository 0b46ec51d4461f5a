#include "jugada/patterns/ranges.hpp"

#include <algorithm>
#include <utility>

namespace jugada::patterns {
namespace {

using End = std::optional<FastInt>;

template <typename Change>
Ranges with_each_part(const std::vector<Range>& parts, Change change) {
  std::vector<Range> changed(parts.size());
  std::ranges::transform(parts, changed.begin(), change);
  return Ranges(std::move(changed));
}

template <typename Change>
End with_end(const End& end, Change change) {
  return end ? End(change(*end)) : std::nullopt;
}

}  // namespace

Ranges::Ranges(std::vector<Range> parts) {
  std::erase_if(parts, [](const Range& part) { return part.low && part.high && *part.low > *part.high; });
  std::ranges::sort(parts, [](const Range& a, const Range& b) { return b.low && (!a.low || *a.low < *b.low); });
  for (Range& part : parts) {
    if (parts_.empty() || (parts_.back().high && part.low && *part.low > *parts_.back().high + 1)) {
      parts_.push_back(std::move(part));
    } else if (End& high = parts_.back().high; high && (!part.high || *part.high > *high)) {
      high = std::move(part.high);
    }
  }
}

Ranges Ranges::of(const std::vector<FastInt>& numbers) {
  std::vector<Range> parts(numbers.size());
  std::ranges::transform(numbers, parts.begin(), [](const FastInt& number) { return Range{number, number}; });
  return Ranges(std::move(parts));
}

bool Ranges::contains(const FastInt& number) const {
  const auto found =
      std::ranges::partition_point(parts_, [&](const Range& part) { return part.high && *part.high < number; });
  return found != parts_.end() && (!found->low || *found->low <= number);
}

std::optional<std::vector<FastInt>> Ranges::members(std::size_t most) const {
  std::vector<FastInt> found;
  for (const Range& part : parts_) {
    if (!part.low || !part.high || *part.high - *part.low >= static_cast<std::int64_t>(most - found.size())) {
      return std::nullopt;
    }
    for (FastInt number = *part.low; number <= *part.high; number += 1) {
      found.push_back(number);
    }
  }
  return found;
}

Ranges Ranges::shifted(const FastInt& amount) const {
  const auto shift = [&](const FastInt& end) { return end + amount; };
  return with_each_part(parts_, [&](const Range& part) {
    return Range{with_end(part.low, shift), with_end(part.high, shift)};
  });
}

Ranges Ranges::mirrored() const {
  const auto mirror = [](const FastInt& end) { return -end; };
  return with_each_part(parts_, [&](const Range& part) {
    return Range{with_end(part.high, mirror), with_end(part.low, mirror)};
  });
}

Ranges Ranges::before_multiplying(const FastInt& factor) const {
  return with_each_part(parts_, [&](const Range& part) {
    return Range{with_end(part.low, [&](const FastInt& end) { return -(-end / factor); }),
                 with_end(part.high, [&](const FastInt& end) { return end / factor; })};
  });
}

Ranges Ranges::before_dividing(const FastInt& divisor) const {
  return with_each_part(parts_, [&](const Range& part) {
    return Range{with_end(part.low, [&](const FastInt& end) { return end * divisor; }),
                 with_end(part.high, [&](const FastInt& end) { return (end + 1) * divisor - 1; })};
  });
}

Ranges Ranges::modulo(const FastInt& modulus) const {
  std::vector<Range> found;
  for (const Range& part : parts_) {
    if (!part.low || !part.high || *part.high - *part.low >= modulus) {
      return Range{0, modulus - 1};
    }
    const FastInt low = *part.low % modulus;
    const FastInt high = low + *part.high - *part.low;
    found.push_back({low, std::min(high, modulus - 1)});
    found.push_back({0, high - modulus});
  }
  return Ranges(std::move(found));
}

Ranges Ranges::operator~() const {
  Ranges gaps;
  End from;
  for (const Range& part : parts_) {
    if (part.low) {
      gaps.parts_.push_back({from, *part.low - 1});
    }
    if (!part.high) {
      return gaps;
    }
    from = *part.high + 1;
  }
  gaps.parts_.push_back({from, std::nullopt});
  return gaps;
}

Ranges operator&(const Ranges& a, const Ranges& b) {
  Ranges common;
  for (auto x = a.parts_.begin(), y = b.parts_.begin(); x != a.parts_.end() && y != b.parts_.end();) {
    const bool x_ends_first = x->high && (!y->high || *x->high < *y->high);
    const End& low = x->low && (!y->low || *x->low > *y->low) ? x->low : y->low;
    const End& high = x_ends_first ? x->high : y->high;
    if (!low || !high || *low <= *high) {
      common.parts_.push_back({low, high});
    }
    ++(x_ends_first ? x : y);
  }
  return common;
}

Ranges operator|(const Ranges& a, const Ranges& b) {
  std::vector<Range> parts = a.parts_;
  parts.insert(parts.end(), b.parts_.begin(), b.parts_.end());
  return Ranges(std::move(parts));
}

}  // namespace jugada::patterns
