#include "counter.hpp"

#include <algorithm>

#include "jugada/core/contract.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/random.hpp"

namespace jugada::lattice {
namespace {

constexpr std::size_t kNoSide = static_cast<std::size_t>(-1);

/// Requires a row over (p, n, 1).
const FastInt& slope_of(RowView row) { return row[row.size() - 2]; }

FastInt factorial(std::size_t number) {
  return number < 2 ? FastInt(1) : factorial(number - 1) * static_cast<std::int64_t>(number);
}

Int as_count(const Rational& total) {
  ensure(total.get_den() == 1 && total >= 0, "the vertices of a polyhedron add up to a natural number");
  return total.get_num();
}

}  // namespace

Counter::Counter(const System& system, const Matrix& offsets, Budget& budget)
    : Counter(Unsorted(), system, offsets, budget) {
  for (Vertex& vertex : vertices_) {
    sort_offsets(vertex, 0, offsets.rows(), memory_);
  }
}

Int Counter::count(const System& system, const Matrix& offsets, Budget& budget, std::size_t most_classes) {
  Counter counter(Unsorted(), system, offsets, budget);
  Rational total = 0;
  for (Vertex& vertex : counter.vertices_) {
    for (std::size_t row = 0; row < offsets.rows();) {
      Reservation memory(budget);
      row = counter.sort_offsets(vertex, row, most_classes, memory);
      total += counter.share_at(vertex, 0, memory);
      vertex.classes.clear();
      vertex.corner.forget();
    }
  }
  return as_count(total);
}

Counter::Counter(Unsorted /*tag*/, const System& system, const Matrix& offsets, Budget& budget)
    : system_(system),
      offsets_(offsets),
      budget_(budget),
      memory_(budget),
      lowest_(offsets[0].begin(), offsets[0].end()),
      highest_(lowest_) {
  expects(system.dimension() <= kMostDimensions, "rays.size() + lines.size() <= 9");
  for (std::size_t row = 1; row < offsets.rows(); ++row) {
    for (std::size_t axis = 0; axis < offsets.columns(); ++axis) {
      lowest_[axis] = std::min(lowest_[axis], offsets[row][axis]);
      highest_[axis] = std::max(highest_[axis], offsets[row][axis]);
    }
  }
  std::vector<std::size_t> sides(system.dimension(), kNoSide);
  find_vertices(Frame(system.dimension()), sides, 0);
  choose_direction();
  for (Vertex& vertex : vertices_) {
    vertex.corner.look_along(direction_);
  }
}

/// Tries every independent set of sides. `sides` tells which one each place of the frame holds.
void Counter::find_vertices(const Frame& frame, std::vector<std::size_t>& sides, std::size_t next_side) {
  const auto missing = static_cast<std::size_t>(std::ranges::count(sides, kNoSide));
  if (missing == 0) {
    consider(frame, sides);
    return;
  }
  Frame next = frame;
  for (std::size_t side = next_side; side + missing <= system_.normals.rows(); ++side) {
    budget_.spend(sides.size() * sides.size() * (8 + frame.index.heap_bytes()));
    const Row heights = frame.edges.times(system_.normals[side]);
    std::size_t slot = 0;
    while (slot < sides.size() && (sides[slot] != kNoSide || heights[slot] == 0)) {
      ++slot;
    }
    if (slot < sides.size()) {
      next = frame;
      next.replace(slot, system_.normals[side], heights);
      sides[slot] = side;
      find_vertices(next, sides, side + 1);
      sides[slot] = kNoSide;
    }
  }
}

void Counter::consider(const Frame& frame, const std::vector<std::size_t>& sides) {
  Matrix conditions(0, system_.rests.columns());
  Row slack(conditions.columns());
  for (std::size_t side = 0; side < system_.normals.rows(); ++side) {
    if (std::ranges::count(sides, side) > 0) {
      continue;
    }
    budget_.spend(4 * sides.size() * slack.size());
    std::ranges::fill(slack, 0);
    add_multiple(slack, frame.index, system_.rests[side]);
    // With no slack, the lowest power of ε decides.
    std::size_t decider = side;
    bool fails_when_tight = false;
    for (std::size_t slot = 0; slot < sides.size(); ++slot) {
      const FastInt height = dot(frame.edges[slot], system_.normals[side]);
      add_multiple(slack, -height, system_.rests[sides[slot]]);
      if (height != 0 && sides[slot] < decider) {
        decider = sides[slot];
        fails_when_tight = height > 0;
      }
    }
    slack.back() -= fails_when_tight ? 1 : 0;
    FastInt least_loss;
    FastInt most_loss;
    for (std::size_t axis = 0; axis < lowest_.size(); ++axis) {
      least_loss -= slack[axis] * (slack[axis] > 0 ? highest_ : lowest_)[axis];
      most_loss -= slack[axis] * (slack[axis] > 0 ? lowest_ : highest_)[axis];
    }
    if (slope_of(slack) <= 0 && slack.back() < least_loss) {
      return;
    }
    if (slope_of(slack) < 0 || slack.back() < most_loss) {
      conditions.append(slack);
    }
  }
  Lifetime lifetime;
  for (std::size_t row = 0; !find_lifetime(conditions, offsets_[row], lifetime);) {
    budget_.spend(4 * slack.size());
    if (++row == offsets_.rows()) {
      return;
    }
  }
  Matrix apex(sides.size(), slack.size());
  for (std::size_t axis = 0; axis < sides.size(); ++axis) {
    for (std::size_t slot = 0; slot < sides.size(); ++slot) {
      add_multiple(apex[axis], -frame.edges[slot][axis], system_.rests[sides[slot]]);
    }
  }
  vertices_.push_back({Corner(frame, budget_, memory_), std::move(apex), std::move(conditions)});
}

/// Returns whether there is any such n.
bool Counter::find_lifetime(const Matrix& conditions, RowView offset, Lifetime& lifetime) {
  lifetime = {};
  for (std::size_t row = 0; row < conditions.rows(); ++row) {
    const FastInt loss = -dot(offset, conditions[row]);
    const FastInt& slope = slope_of(conditions[row]);
    const FastInt& constant = conditions[row].back();
    if (slope <= 0 && constant < loss) {
      return false;
    }
    if (slope > 0) {
      lifetime.first = std::max(lifetime.first, -((constant - loss) / slope));
    } else if (slope < 0) {
      const FastInt last = (constant - loss) / -slope;
      lifetime.last = lifetime.last < 0 ? last : std::min(lifetime.last, last);
    }
  }
  return lifetime.contains(lifetime.first);
}

/// The smaller it is, the more of the arithmetic stays in machine words.
void Counter::choose_direction() {
  Random random(1);
  direction_.resize(system_.dimension());
  for (std::uint64_t range = 4;; range += range / 4) {
    for (FastInt& entry : direction_) {
      entry = static_cast<std::int64_t>(random.next() % range) - static_cast<std::int64_t>(range / 2);
    }
    if (std::ranges::all_of(vertices_, [&](const Vertex& vertex) { return vertex.corner.admits(direction_); })) {
      return;
    }
  }
}

std::size_t Counter::sort_offsets(Vertex& vertex, std::size_t first, std::size_t most, Reservation& memory) {
  const FastInt& index = vertex.corner.frame().index;
  Row residue(direction_.size());
  Lifetime lifetime;
  std::size_t row = first;
  for (; row < offsets_.rows() && vertex.classes.size() < most; ++row) {
    budget_.spend(16 * (residue.size() + 1));
    if (!find_lifetime(vertex.conditions, offsets_[row], lifetime)) {
      continue;
    }
    FastInt position;
    for (std::size_t axis = 0; axis < residue.size(); ++axis) {
      residue[axis] = dot(offsets_[row], vertex.apex[axis]);
      const FastInt whole = residue[axis] / index;
      residue[axis] -= whole * index;
      position.add_product(whole, direction_[axis]);
    }
    const auto [entry, is_new] = vertex.classes[residue].try_emplace(lifetime, residue.size() + 1);
    if (is_new) {
      memory.grow(256 + 96 * residue.size());
    }
    FastInt power = 1;
    entry->second[0] += 1;
    for (std::size_t degree = 1; degree <= residue.size(); ++degree) {
      entry->second[degree] += power *= position;
    }
  }
  return row;
}

Counter::Classes Counter::classes_at(const Vertex& vertex, const FastInt& n) {
  Classes classes;
  for (const auto& [residue, lifetimes] : vertex.classes) {
    budget_.spend(16 * lifetimes.size());
    Series sum;
    for (const auto& [lifetime, series] : lifetimes) {
      if (lifetime.contains(n)) {
        sum.resize(series.size());
        add_multiple(sum, 1, series);
      }
    }
    if (!sum.empty()) {
      classes.emplace_hint(classes.end(), residue, std::move(sum));
    }
  }
  return classes;
}

Series Counter::series_at(Vertex& vertex, const Classes& classes, const FastInt& n, FastInt& position,
                          Reservation& memory) {
  const FastInt& index = vertex.corner.frame().index;
  Row shared(direction_.size());
  position = 0;
  for (std::size_t axis = 0; axis < shared.size(); ++axis) {
    shared[axis] = vertex.apex[axis].back() + n * slope_of(vertex.apex[axis]);
    const FastInt whole = shared[axis] / index;
    shared[axis] -= whole * index;
    position.add_product(whole, direction_[axis]);
  }
  Series sum(shared.size() + 1);
  Row numerators;
  for (const auto& [residue, moments] : classes) {
    budget_.spend(8 * sum.size() * sum.size());
    numerators = residue;
    add_multiple(numerators, 1, shared);
    add_product(sum, moments, vertex.corner.series(numerators, budget_, memory));
  }
  return sum;
}

Rational Counter::share_at(Vertex& vertex, const FastInt& n, Reservation& memory) {
  const Classes classes = classes_at(vertex, n);
  if (classes.empty()) {
    return 0;
  }
  FastInt position;
  Series series = series_at(vertex, classes, n, position, memory);
  budget_.spend(256 + 16 * position.heap_bytes());
  shift(series, position);
  return fraction(series.back().exact(), (vertex.corner.denominator() * factorial(direction_.size())).exact());
}

Int Counter::at(const FastInt& n) {
  Rational total = 0;
  for (Vertex& vertex : vertices_) {
    total += share_at(vertex, n, memory_);
  }
  return as_count(total);
}

void Counter::add_changes(std::set<FastInt>& changes) const {
  for (const Vertex& vertex : vertices_) {
    for (const auto& [residue, lifetimes] : vertex.classes) {
      for (const auto& [lifetime, series] : lifetimes) {
        changes.insert({lifetime.first, lifetime.last + 1});
      }
    }
  }
}

bool Counter::add_expansion(const FastInt& near, std::size_t longest, PeriodicSum& sum) {
  const std::size_t degree = direction_.size();
  for (Vertex& vertex : vertices_) {
    const Classes classes = classes_at(vertex, near);
    if (classes.empty()) {
      continue;
    }
    // The apex moves by velocity / period for each unit of n, so after a period its cone has moved by integers.
    Row velocity(degree + 1, vertex.corner.frame().index);
    for (std::size_t axis = 0; axis < degree; ++axis) {
      velocity[axis] = slope_of(vertex.apex[axis]);
    }
    make_primitive(velocity);
    if (velocity.back() > static_cast<std::int64_t>(longest)) {
      return false;
    }
    const std::int64_t period = velocity.back().word();
    const FastInt speed = dot(direction_, velocity);
    std::vector<std::vector<Rational>>& polynomials = sum[period];
    polynomials.resize(period);
    for (std::int64_t residue = 0; residue < period; ++residue) {
      FastInt position;
      Series series = series_at(vertex, classes, residue, position, memory_);
      budget_.spend(256 * series.size());
      // In the variable τ / period, the factor left out is e^(τ * (position * period + (n - residue) * speed)).
      FastInt denominator = 1;
      for (std::size_t power = 1; power <= degree; ++power) {
        series[power] *= denominator *= period;
      }
      denominator *= vertex.corner.denominator();
      shift(series, position * period - speed * residue);
      std::vector<Rational>& polynomial = polynomials[residue];
      polynomial.resize(std::max(polynomial.size(), series.size()));
      FastInt speed_power = 1;
      for (std::size_t power = 0; power <= degree; ++power, speed_power *= speed) {
        polynomial[power] += fraction((series[degree - power] * speed_power).exact(),
                                      (denominator * (factorial(power) * factorial(degree - power))).exact());
      }
    }
  }
  return true;
}

}  // namespace jugada::lattice
