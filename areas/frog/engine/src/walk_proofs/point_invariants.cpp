/// Finds what else the moves of a point keep: a common divisor, a set of remainders, or a bound on their pace.

#include <algorithm>
#include <set>
#include <utility>

#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

/// Returns the new value of a coordinate.
std::optional<Terms> result_of(const Displacement& move, std::size_t axis) {
  return combined(Op::add, move.parts[axis], Terms{{{axis}, 1}});
}

/// Returns the listed targets, if they are a few points like the start.
std::vector<Vector> target_points(const Explorer& explorer) {
  constexpr std::size_t kMostTargets = 8;
  const Value& start = explorer.walk.starts[0];
  std::vector<Vector> points;
  for (const Value& target : explorer.listed_targets()) {
    const std::optional<Vector> point = as_point(target);
    if (!point || target.kind() != start.kind() || point->size() != as_point(start)->size() ||
        points.size() == kMostTargets) {
      return {};
    }
    points.push_back(*point);
  }
  return points;
}

Vector remainders_of(Vector point, const Int& modulus) {
  std::ranges::for_each(point, [&](Int& number) { number = floor_mod(number, modulus); });
  return point;
}

/// Returns nothing unless the move is a polynomial in the coordinates alone.
std::optional<Vector> applied(const Displacement& move, const Vector& point) {
  Vector result = point;
  for (std::size_t axis = 0; axis < point.size(); ++axis) {
    if (!move.parts[axis]) {
      return std::nullopt;
    }
    for (const auto& [monomial, coefficient] : *move.parts[axis]) {
      if (!monomial.empty() && monomial.back() >= point.size()) {
        return std::nullopt;
      }
      Int term = coefficient.get_num();
      std::ranges::for_each(monomial, [&](std::size_t symbol) { term *= point[symbol]; });
      result[axis] += term;
    }
  }
  return result;
}

std::optional<ClosedSet> remainders_modulo(const Int& modulus, const Vector& start, const Changes& changes) {
  constexpr std::size_t kMostClasses = 12;
  ClosedSet set{.modulus = modulus, .moves = changes.moves};
  std::vector<Vector> classes{remainders_of(start, modulus)};
  for (std::size_t next = 0; next < classes.size(); ++next) {
    Node& node = set.map.nodes.emplace_back(Node{as_position(classes[next])});
    for (const Displacement& move : changes.displacements.moves) {
      const std::optional<Vector> result = applied(move, classes[next]);
      if (!result || classes.size() > kMostClasses) {
        return std::nullopt;
      }
      const Vector to = remainders_of(*result, modulus);
      node.arrows.push_back({static_cast<std::size_t>(std::ranges::find(classes, to) - classes.begin())});
      classes.insert(classes.end(), node.arrows.back().to == classes.size() ? 1 : 0, to);
    }
  }
  return set;
}

}  // namespace

std::optional<Changes> point_changes(const Explorer& explorer) {
  constexpr std::size_t kMostDifferentMoves = 64;
  constexpr std::size_t kMostCoordinates = 16;
  const Value& start = explorer.walk.starts[0];
  const std::optional<Displacements> found = start.size() > kMostCoordinates + 1
                                                 ? std::nullopt
                                                 : displacements(*explorer.walk.rule, start, true, explorer.budget);
  if (!found) {
    return std::nullopt;
  }
  Changes changes{.displacements = {.symbols = found->symbols}};
  for (const Displacement& move : found->moves) {
    std::vector<std::string> parts;
    for (std::size_t axis = 0; axis < move.parts.size(); ++axis) {
      const std::optional<Terms> result = result_of(move, axis);
      parts.push_back(result ? terms_text(*result, found->symbols) : "…");
    }
    if (std::ranges::count(changes.displacements.moves, move.parts, &Displacement::parts) == 0) {
      changes.displacements.moves.push_back(move);
      changes.moves.push_back(tuple_text(parts));
    }
    if (changes.moves.size() > kMostDifferentMoves) {
      return std::nullopt;
    }
  }
  return changes.moves.empty() ? std::nullopt : std::optional(std::move(changes));
}

std::optional<CommonDivisor> find_common_divisor(const Explorer& explorer, const Changes& changes) {
  const rules::Rule& rule = *explorer.walk.rule;
  const Vector start = *as_point(explorer.walk.starts[0]);
  if (start.size() != 2 || rule.modulus || changes.moves.size() > 8) {
    return std::nullopt;
  }
  CommonDivisor found{.moves = changes.moves, .at_start = gcd(start[0], start[1])};
  for (const Displacement& move : changes.displacements.moves) {
    const auto is_linear = [](const std::optional<Terms>& part) {
      return part && part->size() == part->count({0}) + part->count({1});
    };
    if (!std::ranges::all_of(move.parts, is_linear)) {
      return std::nullopt;
    }
    const Vector first = *applied(move, {1, 0});
    const Vector second = *applied(move, {0, 1});
    const Int determinant = first[0] * second[1] - first[1] * second[0];
    if (abs(determinant) != 1) {
      return std::nullopt;
    }
    const auto row = [&](const Int& a, const Int& b) {
      Terms terms;
      add_terms(terms, {{{0}, Rational(a)}, {{1}, Rational(b)}}, determinant);
      return terms_text(terms, changes.displacements.symbols);
    };
    found.inverses.push_back(tuple_text({row(second[1], -second[0]), row(-first[1], first[0])}));
  }
  for (const Vector& target : target_points(explorer)) {
    found.at_targets.emplace_back(gcd(target[0], target[1]));
  }
  const bool excludes = !found.at_targets.empty() && std::ranges::count(found.at_targets, found.at_start) == 0;
  return excludes ? std::optional(std::move(found)) : std::nullopt;
}

std::optional<ClosedSet> find_remainders(const Explorer& explorer, const Changes& changes) {
  constexpr int kLargestModulus = 16;
  const std::vector<Vector> targets = target_points(explorer);
  if (targets.empty() || explorer.walk.rule->modulus || changes.moves.size() > 6) {
    return std::nullopt;
  }
  for (int modulus = 2; modulus <= kLargestModulus; ++modulus) {
    std::optional<ClosedSet> set = remainders_modulo(modulus, *as_point(explorer.walk.starts[0]), changes);
    if (set && std::ranges::none_of(targets, [&](const Vector& target) {
          return std::ranges::count(set->map.nodes, as_position(remainders_of(target, modulus)), &Node::position) > 0;
        })) {
      return set;
    }
  }
  return std::nullopt;
}

std::optional<Pace> find_pace(const Explorer& explorer, const std::optional<Int>& least) {
  const std::vector<Vector> targets = explorer.jumps.empty() ? std::vector<Vector>() : target_points(explorer);
  if (targets.empty() || targets[0].size() > 4) {
    return std::nullopt;
  }
  const std::size_t dimension = targets[0].size();
  const int largest = dimension == 1 ? 1 : dimension == 2 ? 7 : dimension == 3 ? 2 : 1;
  std::optional<Pace> best;
  Int best_size;
  Vector form(dimension, -largest);
  for (std::size_t axis = 0; axis < dimension;) {
    std::set<Int> changes;
    std::ranges::for_each(explorer.jumps, [&](const Jump& jump) { changes.insert(lattice::dot(form, jump.step)); });
    Pace pace{form, {changes.begin(), changes.end()}, *changes.rbegin()};
    pace.at_start = lattice::dot(form, *as_point(explorer.walk.starts[0]));
    pace.at_target = lattice::dot(form, targets[0]);
    Int size;
    std::ranges::for_each(form, [&](const Int& coefficient) { size += abs(coefficient); });
    for (const Vector& target : targets) {
      pace.at_target = std::min(pace.at_target, lattice::dot(form, target));
    }
    const Int needed = pace.at_target - pace.at_start;
    if (needed > 0 && (pace.gain <= 0 || (least && ceil_div(needed, pace.gain) >= *least)) &&
        (!best || size < best_size)) {
      best = pace;
      best_size = size;
    }
    for (axis = 0; axis < dimension && ++form[axis] > largest; ++axis) {
      form[axis] = -largest;
    }
  }
  return best;
}

std::optional<Layers> find_layers_back(const Explorer& explorer, std::size_t last) {
  constexpr std::size_t kMostNumbers = 70;
  const RuleWalk& walk = explorer.walk;
  const bool is_on_the_line = walk.starts.size() == 1 && walk.starts[0].is_integer() && !walk.is_closed &&
                              !walk.rule->modulus && !walk.rule->allows_fractions;
  const std::optional<Changes> changes = is_on_the_line ? point_changes(explorer) : std::nullopt;
  if (!changes || changes->moves.size() > 4) {
    return std::nullopt;
  }
  Layers back;
  std::vector<std::pair<Int, Int>> lines;  // Each move multiplies by the first, and adds the second.
  for (const Displacement& move : changes->displacements.moves) {
    const std::optional<Terms> result = result_of(move, 0);
    if (!result || !result->contains({0}) || result->size() != 1 + result->count({})) {
      return std::nullopt;
    }
    const auto& [factor, shift] = lines.emplace_back(result->at({0}).get_num(), applied(move, {0})->front());
    Terms top;
    add_terms(top, {{{0}, 1}, {{}, Rational(-shift)}}, sgn(factor));
    const std::string text = terms_text(top, changes->displacements.symbols);
    back.origins.push_back(
        abs(factor) == 1 ? text : (shift == 0 ? text : "(" + text + ")") + "/" + Int(abs(factor)).get_str());
  }
  std::set<Int> seen;
  std::set<Int> layer;
  std::ranges::for_each(target_points(explorer), [&](const Vector& target) { layer.insert(target[0]); });
  while (!layer.empty() && back.layers.size() <= last) {
    seen.insert(layer.begin(), layer.end());
    if (seen.size() > kMostNumbers || seen.contains(walk.starts[0].exact().get_num())) {
      return std::nullopt;
    }
    back.layers.emplace_back();
    for (const Int& number : std::exchange(layer, {})) {
      back.layers.back().push_back({Value::number(number)});
      for (const auto& [factor, shift] : lines) {
        if (const Int before = (number - shift) / factor; before * factor + shift == number && !seen.contains(before)) {
          layer.insert(before);
        }
      }
    }
  }
  if (back.layers.empty()) {
    return std::nullopt;
  }
  back.layers.resize(back.layers.size() + (back.layers.size() <= last ? 1 : 0));
  return back;
}

}  // namespace jugada::frog::walk_proof
