#include "oracle.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"

namespace jugada::frog {
namespace {

using Point = std::array<int, 4>;

Point to_point(const Vector& vector) {
  Point point{};
  std::ranges::transform(vector, point.begin(), [](const Int& entry) { return static_cast<int>(entry.get_si()); });
  return point;
}

int norm(const Point& point) { return std::max(std::ranges::max(point), -std::ranges::min(point)); }

std::string for_each_variable(std::size_t dimension, const std::string& before, const std::string& after,
                              const std::string& separator) {
  std::vector<std::string> parts = variable_names(dimension, false);
  std::ranges::for_each(parts, [&](std::string& name) { name = before + name + after; });
  return join(parts, separator);
}

}  // namespace

int radius_for(std::size_t dimension) { return std::array{40, 12, 5, 3}.at(dimension - 1); }

Vector random_point(Random& random, std::size_t dimension, int largest) {
  Vector point(dimension);
  std::ranges::generate(point, [&] { return random.between(-largest, largest); });
  return point;
}

Frog random_frog(Random& random, std::size_t dimension) {
  const int longest = std::array{9, 4, 2, random.one_in(12) ? 2 : 1}.at(dimension - 1);
  const int style = random.between(0, 3);
  const bool is_flat = dimension > 1 && random.one_in(6);
  std::set<Vector> jumps;
  for (int left = random.between(1, 3) + random.between(0, static_cast<int>(dimension) + 1); left > 0; --left) {
    Vector jump = random_point(random, dimension, longest);
    jump[0] = style < 2 ? Int(abs(jump[0])) : jump[0];
    jump.back() = is_flat ? jump[0] : jump.back();
    jumps.insert(jump);
    if (style % 2 == 1 && (style == 3 ? !random.one_in(3) : jumps.size() == 1)) {
      jumps.insert(lattice::negated(jump));
    }
  }
  if (random.one_in(8)) {
    jumps.emplace(dimension);
  }
  return {{jumps.begin(), jumps.end()}, random_point(random, dimension, random.one_in(2) ? 0 : 2)};
}

void add_walls(Frog& frog, Random& random) {
  const std::size_t dimension = frog.dimension();
  const std::string side = std::to_string(std::array{14, 4, 2, 2}.at(dimension - 1));
  frog.stay = parse_region("max(" + for_each_variable(dimension, "|", "|", ",") + ") <= " + side);
  if (random.one_in(3)) {
    frog.avoid.region = parse_region("(" + for_each_variable(dimension, "", "", "+") +
                                     " - 3)^2 <= " + std::to_string(random.between(0, 1)));
  } else {
    std::set<Vector> points;
    for (int left = random.between(0, 8); left > 0; --left) {
      points.insert(random_point(random, dimension, dimension == 1 ? 14 : 3));
    }
    frog.avoid.points.assign(points.begin(), points.end());
  }
  if (!frog.allows(frog.start)) {
    frog.avoid = {};
  }
}

std::string random_region(Random& random, std::size_t dimension, const std::string& radius, bool may_curve) {
  std::string cube = "max(" + for_each_variable(dimension, "|", "|", ",") + ") <= " + radius;
  const auto form = [&] { return linear_text(random_point(random, dimension, 3), variable_names(dimension, false)); };
  switch (random.between(0, may_curve ? 5 : 3)) {
    case 0: return for_each_variable(dimension, "|", "|", "+") + " <= " + radius;
    case 1: return cube;
    case 2: return cube + ", (" + form() + " > 1/2 or min(x, " + form() + ") < -2)";
    case 3: return cube + ", " + form() + (random.one_in(2) ? " != 1" : " = 1");
    case 4: return "2 < " + for_each_variable(dimension, "", "^2", "+") + " <= " + radius + "^2";
    default: return cube + ", x^3 - 5 <= |x|(" + form() + ")";
  }
}

std::string describe(const Frog& frog) {
  std::string text = "from " + point_text(frog.start) + " by";
  std::ranges::for_each(frog.jumps, [&](const Vector& jump) { text += " " + point_text(jump); });
  if (frog.limit) {
    text += (frog.limit->is_exact ? " exactly " : " at most ") + frog.limit->jumps.value_or(-1).get_str();
  }
  return text + (frog.has_walls() ? " with walls" : "");
}

std::map<Vector, int> distances(const Frog& frog, int radius) {
  std::vector<Point> jumps(frog.jumps.size());
  std::ranges::transform(frog.jumps, jumps.begin(), to_point);
  const int dimension = static_cast<int>(frog.dimension());
  const int edge = radius + 2 * dimension * norm(std::ranges::max(jumps, {}, norm));
  const auto place_of = [&](const Point& point) {
    int place = 0;
    std::for_each_n(point.begin(), dimension, [&](int entry) { place = place * (2 * edge + 1) + entry + edge; });
    return place;
  };
  const auto to_vector = [&](const Point& point) { return Vector(point.begin(), point.begin() + dimension); };
  std::vector<bool> seen(place_of({edge, edge, edge, edge}) + 1);
  std::map<Vector, int> found;
  std::vector<std::pair<Point, int>> queue{{to_point(frog.start), 0}};
  seen[place_of(queue.front().first)] = true;
  for (std::size_t done = 0; done < queue.size(); ++done) {
    const auto [from, distance] = queue[done];
    if (norm(from) <= radius) {
      found[to_vector(from)] = distance;
    }
    for (Point to : jumps) {
      std::ranges::transform(to, from, to.begin(), std::plus());
      if (norm(to) <= edge && !seen[place_of(to)]) {
        seen[place_of(to)] = true;
        if (!frog.has_walls() || frog.allows(to_vector(to))) {
          queue.emplace_back(to, distance + 1);
        }
      }
    }
  }
  return found;
}

std::vector<std::map<Vector, Int>> walks_by_length(const Frog& frog, int jumps, const Places& stops) {
  std::vector<std::map<Vector, Int>> layers{{{frog.start, 1}}};
  for (int done = 0; done < jumps; ++done) {
    std::map<Vector, Int> next;
    for (const auto& [from, walks] : layers.back()) {
      for (Vector to : stops.contains(from) ? std::vector<Vector>() : frog.jumps) {
        lattice::add_multiple(to, 1, from);
        next[to] += walks;
      }
    }
    std::erase_if(next, [&](const auto& entry) { return !frog.allows(entry.first); });
    layers.push_back(std::move(next));
  }
  return layers;
}

std::vector<Vector> ends(const Frog& frog, int radius) {
  const int most = frog.limit ? static_cast<int>(frog.limit->jumps.value().get_si()) : 1'000'000;
  std::vector<Vector> points;
  if (frog.limit && frog.limit->is_exact) {
    const std::vector<std::map<Vector, Int>> layers = walks_by_length(frog, most);
    std::ranges::for_each(layers.back(), [&](const auto& entry) { points.push_back(entry.first); });
    std::erase_if(points, [&](const Vector& point) { return norm(to_point(point)) > radius; });
    return points;
  }
  for (const auto& [point, distance] : distances(frog, radius)) {
    if (distance <= most) {
      points.push_back(point);
    }
  }
  return points;
}

}  // namespace jugada::frog
