/// Groups the positions of a map: by its symmetries, or by refining a partition until it is stable.

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "walk_proofs/finders.hpp"

namespace jugada::frog::walk_proof {
namespace {

/// Gives each node the number of its group. Groups are numbered in the order of their first members.
using Partition = std::vector<std::size_t>;

template <typename Key>
Partition partition_by(std::size_t size, Key key) {
  std::map<decltype(key(0)), std::size_t> numbers;
  Partition partition(size);
  for (std::size_t node = 0; node < size; ++node) {
    partition[node] = numbers.try_emplace(key(node), numbers.size()).first->second;
  }
  return partition;
}

std::size_t group_count(const Partition& partition) { return std::ranges::max(partition) + 1; }

std::map<std::size_t, Rational> weights_into(const Node& node, const Partition& partition) {
  std::map<std::size_t, Rational> weights;
  for (const Arrow& arrow : node.arrows) {
    weights[arrow.to == WalkMap::kLost ? arrow.to : partition[arrow.to]] += arrow.weight;
  }
  return weights;
}

auto traits(const Node& node) { return std::tuple(node.is_target, node.is_open, node.is_outset, node.worth); }

Partition refined(const WalkMap& map, Partition partition) {
  for (std::size_t before = 0; before != group_count(partition);) {
    before = group_count(partition);
    partition = partition_by(map.nodes.size(), [&](std::size_t node) {
      return std::tuple(partition[node], traits(map.nodes[node]), weights_into(map.nodes[node], partition));
    });
  }
  return partition;
}

Partition with_ends_joined(const WalkMap& map, const Partition& partition) {
  return partition_by(map.nodes.size(), [&](std::size_t node) {
    return std::pair(map.nodes[node].is_end() ? SIZE_MAX : partition[node], traits(map.nodes[node]));
  });
}

/// Coordinate i of the image is shift[i] + sign[i] * p[source[i]].
struct Motion {
  std::vector<std::size_t> source;
  std::vector<int> sign;
  Vector shift;
};

/// Lists the exchanges of coordinates, with reflections about zero or about the middle of the points, and under a
/// modulus a few translations.
std::vector<Motion> motions_to_try(const std::vector<Vector>& points, bool has_modulus) {
  constexpr std::size_t kMostToPermute = 3;
  const std::size_t dimension = points[0].size();
  Motion rest{std::vector<std::size_t>(dimension), std::vector(dimension, 1), Vector(dimension)};
  std::iota(rest.source.begin(), rest.source.end(), 0);
  std::vector<Motion> motions;
  for (int shift = 1; has_modulus && shift <= 2; ++shift) {
    motions.push_back({rest.source, rest.sign, Vector(dimension, shift)});
  }
  if (dimension > kMostToPermute) {
    for (std::size_t axis = 1; axis < dimension; ++axis) {
      motions.push_back(rest);
      std::swap(motions.back().source[axis - 1], motions.back().source[axis]);
    }
    return motions;
  }
  Vector ends(dimension);
  for (std::size_t axis = 0; axis < dimension; ++axis) {
    const auto [low, high] = std::ranges::minmax_element(points, {}, [&](const Vector& point) { return point[axis]; });
    ends[axis] = (*low)[axis] + (*high)[axis];
  }
  for (unsigned flips = 0; flips < 1U << dimension; ++flips) {
    do {
      Motion about_zero = rest;
      Motion about_middle = rest;
      for (std::size_t axis = 0; axis < dimension; ++axis) {
        if ((flips >> axis & 1U) != 0) {
          about_zero.sign[axis] = about_middle.sign[axis] = -1;
          about_middle.shift[axis] = ends[axis];
        }
      }
      motions.insert(motions.end(), {about_zero, about_middle});
    } while (std::next_permutation(rest.source.begin(), rest.source.end()));
  }
  return motions;
}

std::string motion_text(const Motion& motion, const std::vector<std::string>& names) {
  std::vector<std::string> parts;
  for (std::size_t axis = 0; axis < names.size(); ++axis) {
    Terms terms = constant_terms(motion.shift[axis]);
    terms[{motion.source[axis]}] = motion.sign[axis];
    parts.push_back(terms_text(terms, names));
  }
  return tuple_text(parts);
}

/// Returns the orbits of the motions that take the map to itself, and adds to `texts` those that it needs.
Partition orbits_of(const Explorer& explorer, const WalkMap& map, const Partition& singles,
                    std::vector<std::string>& texts) {
  const rules::Rule& rule = *explorer.walk.rule;
  std::vector<Vector> points;
  std::map<std::pair<Vector, bool>, std::size_t> numbers;
  for (const Node& node : map.nodes) {
    const std::optional<Vector> point = as_point(node.position);
    if (!point || (!points.empty() && point->size() != points[0].size())) {
      return singles;
    }
    numbers[{*point, node.is_outset}] = points.size();
    points.push_back(*point);
  }
  const auto images_under = [&](const Motion& motion) {
    Partition images;
    for (std::size_t node = 0; node < points.size(); ++node) {
      Vector image = motion.shift;
      for (std::size_t axis = 0; axis < image.size(); ++axis) {
        image[axis] += motion.sign[axis] * points[node][motion.source[axis]];
        image[axis] = rule.modulus ? floor_mod(image[axis], rule.modulus->exact().get_num()) : image[axis];
      }
      const auto found = numbers.find({image, map.nodes[node].is_outset});
      if (found == numbers.end() || traits(map.nodes[found->second]) != traits(map.nodes[node])) {
        return Partition();
      }
      images.push_back(found->second);
    }
    return images;
  };
  Partition orbits = singles;
  for (const Motion& motion : motions_to_try(points, rule.modulus.has_value())) {
    const Partition images = images_under(motion);
    const auto keeps_arrows = [&](std::size_t node) {
      return weights_into(map.nodes[node], images) == weights_into(map.nodes[images[node]], singles);
    };
    const auto joins = [&](std::size_t node) {
      return !map.nodes[node].is_end() && orbits[node] != orbits[images[node]];
    };
    if (images.empty() || std::ranges::none_of(singles, joins) || !std::ranges::all_of(singles, keeps_arrows)) {
      continue;
    }
    texts.push_back(motion_text(motion, coordinate_names(rule, map.nodes[0].position)));
    for (const std::size_t node : singles) {
      if (const std::size_t joined = orbits[images[node]], kept = orbits[node]; joined != kept) {
        std::ranges::replace(orbits, joined, kept);
      }
    }
  }
  return orbits;
}

Groups quotient(const WalkMap& map, const Partition& partition, Groups::Kind kind) {
  Groups groups{.kind = kind, .map = {.ceilings = map.ceilings}};
  groups.members.resize(group_count(partition));
  for (std::size_t index = 0; index < map.nodes.size(); ++index) {
    groups.members[partition[index]].push_back(map.nodes[index]);
  }
  for (std::vector<Node>& members : groups.members) {
    if (kind == Groups::Kind::symmetric && !members[0].is_end() && members[0].depth > 0) {
      // The last of the nearest members is the one with the fewest minus signs.
      const auto nearest = std::ranges::upper_bound(members, members[0].depth, {}, &Node::depth);
      std::iter_swap(members.begin(), std::ranges::max_element(members.begin(), nearest, {}, &Node::position));
    }
    Node& node = groups.map.nodes.emplace_back(members[0]);
    node.arrows.clear();
    for (const auto& [to, weight] : weights_into(members[0], partition)) {
      node.arrows.push_back({to, weight});
    }
  }
  std::ranges::for_each(map.starts, [&](std::size_t start) { groups.map.starts.push_back(partition[start]); });
  return groups;
}

}  // namespace

Groups find_groups(const Explorer& explorer, const WalkMap& map) {
  constexpr std::ptrdiff_t kMostListedMembers = 26;
  Partition singles(map.nodes.size());
  std::iota(singles.begin(), singles.end(), 0);
  std::vector<std::string> symmetries;
  const Partition orbits = with_ends_joined(map, orbits_of(explorer, map, singles, symmetries));
  if (std::ranges::none_of(map.nodes, &Node::is_open) &&
      std::ssize(map.nodes) - std::ranges::count_if(map.nodes, &Node::is_end) <= kMostListedMembers) {
    const Partition coarsest = refined(map, Partition(map.nodes.size()));
    Groups listed = quotient(map, coarsest, Groups::Kind::listed);
    const std::vector<std::size_t> distances =
        distances_to(listed.map, [](const Node& node) { return node.is_target; });
    const std::set<std::size_t> different(distances.begin(), distances.end());
    if (different.size() == distances.size() && !different.contains(SIZE_MAX) && different.size() > 2) {
      listed.distances = distances;
    }
    // Two or three positions are quicker to follow than to group.
    if (map.nodes.size() > 3 && group_count(coarsest) < group_count(with_ends_joined(map, singles)) &&
        (group_count(coarsest) < group_count(orbits) || !listed.distances.empty() || map.nodes.size() <= 8)) {
      return listed;
    }
  }
  Groups groups = quotient(map, orbits, symmetries.empty() ? Groups::Kind::single : Groups::Kind::symmetric);
  groups.symmetries = std::move(symmetries);
  return groups;
}

}  // namespace jugada::frog::walk_proof
