#include "ellipse.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "jugada/lattice/curve.hpp"
#include "jugada/lattice/floor_sum.hpp"

namespace jugada::lattice {
namespace {

void convert(const Int& from, Int& to) { to = from; }

/// These two require a magnitude below 2^125.
void convert(const Int& from, __int128_t& to) {
  const Int high = from >> 62;
  to = to_int64(high).value() * (__int128_t{1} << 62) + to_int64(from - (high << 62)).value();
}

void convert(__int128_t from, Int& to) {
  to = (to_int(static_cast<std::int64_t>(from >> 62)) << 62) +
       to_int(static_cast<std::int64_t>(from & ((__int128_t{1} << 62) - 1)));
}

/// Represents the points on or under the upper half of an ellipse: those where level = rise*y + tilt*x + lift is at
/// most the root of spread = square*x^2 + linear*x + constant.
template <typename Number>
struct Arc {
  Number rise;
  Number tilt;
  Number lift;
  Number square;
  Number linear;
  Number constant;

  Number level(const Number& x, const Number& y) const { return rise * y + tilt * x + lift; }
  Number spread(const Number& x) const { return (square * x + linear) * x + constant; }
};

Arc<Int> upper_arc(const Conic& conic) {
  return {2 * conic.yy,
          conic.xy,
          conic.y1,
          conic.xy * conic.xy - 4 * conic.yy * conic.xx,
          2 * conic.xy * conic.y1 - 4 * conic.yy * conic.x1,
          conic.y1 * conic.y1 - 4 * conic.yy * conic.constant};
}

Int top_of(const Arc<Int>& arc, const Int& x) { return floor_div(sqrt(arc.spread(x)) - arc.level(x, 0), arc.rise); }

/// Walks the upper hull of the integer points under an arc, from left to right. The stack holds ever steeper
/// directions, each a Farey neighbour of the one before, so the next edge is found by taking mediants.
template <typename Number>
class HullWalk {
 public:
  HullWalk(const Arc<Int>& arc, const Interval& columns) : exact_(arc) {
    convert(arc.rise, arc_.rise);
    convert(arc.tilt, arc_.tilt);
    convert(arc.lift, arc_.lift);
    convert(arc.square, arc_.square);
    convert(arc.linear, arc_.linear);
    convert(arc.constant, arc_.constant);
    convert(columns.low, x_);
    convert(top_of(arc, columns.low), y_);
    convert(columns.high, last_);
  }

  /// Returns the sum of the highest y of each column.
  Int sum(Budget& budget) {
    Number twice = 2 * y_;
    while (x_ < last_) {
      const Step step = next_edge(budget);
      do {
        budget.spend(8);
        twice += 2 * (step.x * y_ + step.y) + (step.x - 1) * (step.y - 1);
        x_ += step.x;
        y_ += step.y;
      } while (fits(step));
    }
    Int total;
    convert(twice, total);
    return total / 2;
  }

 private:
  struct Step {
    Number x;
    Number y;
  };

  bool fits(const Step& step) const {
    const Number x = x_ + step.x;
    if (x > last_) {
      return false;
    }
    const Number level = arc_.level(x, y_ + step.y);
    return level <= 0 || level * level <= arc_.spread(x);
  }

  /// Whether going on along `direction`, from a step that does not fit, never comes back under the arc.
  bool is_hopeless(const Step& step, const Step& direction) const {
    const Number x = x_ + step.x;
    return x > last_ || 2 * arc_.level(x, y_ + step.y) * (arc_.rise * direction.y + arc_.tilt * direction.x) >=
                            (2 * arc_.square * x + arc_.linear) * direction.x;
  }

  Step next_edge(Budget& budget) {
    Step steep{};
    while (!stack_.empty() && !fits(stack_.back())) {
      steep = stack_.back();
      stack_.pop_back();
    }
    if (stack_.empty()) {
      Int column;
      convert(x_, column);
      convert(top_of(exact_, column + 1), steep.y);
      stack_.push_back({1, steep.y - y_});
      steep = {1, stack_.back().y + 1};
    }
    for (;; budget.spend(8)) {
      const Step middle{steep.x + stack_.back().x, steep.y + stack_.back().y};
      if (fits(middle)) {
        stack_.push_back(middle);
      } else if (is_hopeless(middle, stack_.back())) {
        return stack_.back();
      } else {
        steep = middle;
      }
    }
  }

  const Arc<Int>& exact_;
  Arc<Number> arc_{};
  Number x_{};
  Number y_{};
  Number last_{};
  std::vector<Step> stack_;
};

/// Requires that the ellipse meets all the columns.
Int sum_of_tops(const Conic& ellipse, const Interval& columns, Budget& budget) {
  const Arc<Int> arc = upper_arc(ellipse);
  // Every step that is tried is at most twice the extent of the arc, so the numbers multiplied in pairs are below
  // 16 times `size`.
  const Int width = abs(columns.low) + abs(columns.high) + 1;
  const Int size = sqrt((abs(arc.square) * width + abs(arc.linear)) * width + abs(arc.constant)) +
                   (abs(arc.tilt) + arc.rise) * width + abs(arc.lift);
  return bit_length(size) <= 56 ? HullWalk<__int128_t>(arc, columns).sum(budget)
                                : HullWalk<Int>(arc, columns).sum(budget);
}

/// Adds the ends of the run of columns in which a quadratic is not negative.
template <typename Quadratic>
void add_cuts(const Strip& strip, Quadratic value, std::set<Int>& cuts, Budget& budget) {
  std::vector<Run> runs;
  add_runs(to_row({value(0), value(1) - value(0), value(2) - 2 * value(1) + value(0)}),
           {FastInt(strip.first), FastInt(strip.last)}, runs, budget);
  for (const Run& run : runs) {
    cuts.insert({run.first.exact(), run.last.exact() + 1});
  }
}

/// Cuts the strip wherever one of its lines enters or leaves the ellipse, so that each part has one roof and one floor.
Int count_in_ellipse(const Strip& strip, const Conic& ellipse, Budget& budget) {
  const Arc<Int> arc = upper_arc(ellipse);
  const auto level = [&](const Boundary& line, const Int& x) -> Int {
    return arc.rise * (line.slope * x + line.offset) + line.divisor * arc.level(x, 0);
  };
  const auto depth = [&](const Boundary& line, const Int& x) -> Int {
    return line.divisor * line.divisor * arc.spread(x) - level(line, x) * level(line, x);
  };
  std::set<Int> cuts;
  add_cuts(
      strip, [&](const Int& x) { return arc.spread(x); }, cuts, budget);
  add_cuts(
      strip, [&](const Int& x) { return depth(strip.upper, x); }, cuts, budget);
  add_cuts(
      strip, [&](const Int& x) { return depth(strip.lower, x); }, cuts, budget);
  // A line may pass from below to above between two columns.
  add_cuts(
      strip, [&](const Int& x) { return level(strip.upper, x); }, cuts, budget);
  add_cuts(
      strip, [&](const Int& x) { return level(strip.lower, x); }, cuts, budget);

  const Conic mirrored{ellipse.xx, -ellipse.xy, ellipse.yy, ellipse.x1, -ellipse.y1, ellipse.constant};
  Int total = 0;
  for (auto cut = cuts.begin(); cut != cuts.end() && std::next(cut) != cuts.end(); ++cut) {
    const Interval columns{*cut, *std::next(cut) - 1};
    const Int& x = columns.low;
    const bool has_straight_roof = depth(strip.upper, x) >= 0;
    const bool has_straight_floor = depth(strip.lower, x) >= 0;
    if (arc.spread(x) < 0 || (!has_straight_roof && level(strip.upper, x) < 0) ||
        (!has_straight_floor && level(strip.lower, x) > 0)) {
      continue;
    }
    const auto under_line = [&](const Boundary& line, int sign) {
      return floor_sum(columns.length(), line.divisor, sign * line.slope, sign * (line.slope * x + line.offset),
                       budget);
    };
    total +=
        columns.length() + (has_straight_roof ? under_line(strip.upper, 1) : sum_of_tops(ellipse, columns, budget));
    total += has_straight_floor ? under_line(strip.lower, -1) : sum_of_tops(mirrored, columns, budget);
  }
  return total;
}

}  // namespace

std::optional<Int> count_in_ellipses(const Polygon& polygon, const std::vector<Conic>& conics, Budget& budget) {
  // Each conic bounds one primitive polynomial, `shape`, from above or from below.
  std::optional<Vector> shape;
  std::optional<Int> most;
  std::optional<Int> least;
  for (const Conic& conic : conics) {
    Row terms = to_row({conic.xx, conic.xy, conic.yy, conic.x1, conic.y1});
    const Int divisor = make_primitive(terms).exact();
    const Vector own = with_positive_lead(to_vector(terms));
    if (conic.xy * conic.xy >= 4 * conic.xx * conic.yy || shape.value_or(own) != own) {
      return std::nullopt;
    }
    shape = own;
    const Int bound = floor_div(-conic.constant, divisor);
    if (conic.xx > 0) {
      most = std::min(most.value_or(bound), bound);
    } else {
      least = std::max<Int>(least.value_or(-bound), -bound);
    }
  }
  Int total = 0;
  for (const Strip& strip : polygon.strips()) {
    const auto count_up_to = [&](const Int& value) {
      const Vector& terms = shape.value();
      return count_in_ellipse(strip, {terms[0], terms[1], terms[2], terms[3], terms[4], -value}, budget);
    };
    total +=
        std::max<Int>(0, (most ? count_up_to(*most) : strip.count(budget)) - (least ? count_up_to(*least - 1) : 0));
  }
  return total;
}

}  // namespace jugada::lattice
