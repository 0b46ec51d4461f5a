#include "arguments/listing.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "arguments/forms.hpp"
#include "arguments/sides.hpp"

namespace jugada::frog::argument {
namespace {

constexpr std::size_t kMostPenRows = 20;
constexpr std::size_t kMostJumpsTried = 80;  // A reader repeats each of them.
constexpr int kMostLayers = 8;
constexpr int kWidestBoard = 12;
constexpr int kLargestBoard = 100;

/// Adds the layer after the last, and returns false if that is empty or takes the jumps tried past their limit.
bool add_layer(const Frog& frog, const Vector& origin, bool goes_back, std::vector<Points>& layers,
               std::size_t& tried) {
  const Points last = layers.empty() ? Points{origin} : layers.back();
  tried += last.size() * frog.jumps.size();
  return tried <= kMostJumpsTried && !layers.emplace_back(one_jump_from(frog, last, goes_back)).empty();
}

std::map<Vector, int> distances_from_start(const Frog& frog) {
  std::map<Vector, int> distances{{frog.start, 0}};
  Points front{frog.start};
  for (int distance = 1; !front.empty(); ++distance) {
    front = one_jump_from(frog, front, false);
    std::erase_if(front, [&](const Vector& point) { return distances.contains(point); });
    std::ranges::for_each(front, [&](const Vector& point) { distances[point] = distance; });
  }
  return distances;
}

std::optional<BoardCount::Colours> colours_of(const Frog& frog) {
  const std::optional<Vector> form = find_colouring(frog.jumps);
  Points both_ways;
  std::ranges::set_intersection(one_jump_from(frog, {frog.start}, false), one_jump_from(frog, {frog.start}, true),
                                std::back_inserter(both_ways));
  if (!form || both_ways.empty()) {
    return std::nullopt;
  }
  return BoardCount::Colours{*form, both_ways.front(), frog.limit.value().jumps.value() % 2 != 0};
}

}  // namespace

Points one_jump_from(const Frog& frog, const Points& points, bool goes_back) {
  std::set<Vector> found;
  for (const Vector& point : points) {
    for (const Vector& jump : frog.jumps) {
      Vector next = point;
      lattice::add_multiple(next, goes_back ? -1 : 1, jump);
      if (frog.allows(next)) {
        found.insert(std::move(next));
      }
    }
  }
  return {found.begin(), found.end()};
}

std::optional<Pen> find_pen(const Frog& frog, const Vector& point, bool goes_back) {
  Pen pen{goes_back};
  Points points{point};
  while (pen.rows.size() < points.size()) {
    if (points.size() > kMostPenRows || points.size() * frog.jumps.size() > kMostJumpsTried) {
      return std::nullopt;
    }
    const Vector from = points[pen.rows.size()];
    pen.rows.push_back({from, one_jump_from(frog, {from}, goes_back)});
    for (const Vector& next : pen.rows.back().neighbours) {
      if (std::ranges::find(points, next) == points.end()) {
        points.push_back(next);
      }
    }
  }
  return pen;
}

std::optional<Layers> find_layers(const Frog& frog, const Vector& target, const Int& length) {
  if (length < 1 || length > kMostLayers) {
    return std::nullopt;
  }
  Layers layers;
  std::size_t tried = 0;
  const auto last_ahead = [&] { return layers.ahead.empty() ? Points{frog.start} : layers.ahead.back(); };
  const auto last_behind = [&] { return layers.behind.empty() ? Points{target} : layers.behind.back(); };
  for (int depth = 0; depth < length; ++depth) {
    const bool goes_back = last_behind().size() < last_ahead().size();
    if (!add_layer(frog, goes_back ? target : frog.start, goes_back, goes_back ? layers.behind : layers.ahead, tried)) {
      return std::nullopt;
    }
  }
  Points common;
  std::ranges::set_intersection(last_ahead(), last_behind(), std::back_inserter(common));
  return common.empty() ? std::optional(layers) : std::nullopt;
}

std::optional<ListCount> count_by_list(const Frog& frog, const Region& region) {
  ListCount count;
  std::set<Vector> ends{frog.start};
  if (frog.limit) {
    const Int& length = frog.limit->jumps.value();
    Layers layers;
    std::size_t tried = 0;
    for (int depth = 0; depth < length; ++depth) {
      if (depth == kMostLayers || !add_layer(frog, frog.start, false, layers.ahead, tried)) {
        return std::nullopt;
      }
      ends.erase(frog.limit->is_exact ? ends.begin() : ends.end(), ends.end());
      ends.insert(layers.ahead.back().begin(), layers.ahead.back().end());
    }
    count.list = std::move(layers);
  } else if (const std::optional<Pen> pen = find_pen(frog, frog.start, false)) {
    std::ranges::for_each(pen->rows, [&](const Pen::Row& row) { ends.insert(row.point); });
    count.list = *pen;
  } else {
    return std::nullopt;
  }
  std::ranges::copy_if(ends, std::back_inserter(count.counted),
                       [&](const Vector& point) { return region.contains(point); });
  return ends.size() <= kMostTableRows ? std::optional(count) : std::nullopt;
}

std::optional<BoardCount> count_on_board(const Frog& frog) {
  const std::optional<Sides> walls =
      frog.stay && frog.dimension() == 2 ? read_sides(*frog.stay, as_they_are(2)) : std::nullopt;
  const auto ranges = walls ? rectangle_of(walls->all) : std::nullopt;
  if (!ranges || frog.jumps.size() > kMostJumpsChecked) {
    return std::nullopt;
  }
  const auto& [xs, ys] = *ranges;
  if (xs.length() > kWidestBoard || ys.length() > kWidestBoard || xs.length() * ys.length() > kLargestBoard) {
    return std::nullopt;
  }
  const std::map<Vector, int> distances = distances_from_start(frog);
  BoardCount board{*ranges};
  if (frog.limit) {
    const auto is_far = [&](const auto& entry) { return entry.second > frog.limit->jumps.value(); };
    board.colours = frog.limit->is_exact ? colours_of(frog) : std::nullopt;
    if (std::ranges::any_of(distances, is_far) || (frog.limit->is_exact && !board.colours)) {
      return std::nullopt;
    }
  }
  Points missed;
  for (Int y = ys.low; y <= ys.high; ++y) {
    std::vector<std::optional<int>>& row = board.distances.emplace_back();
    for (Int x = xs.low; x <= xs.high; ++x) {
      const auto found = distances.find({x, y});
      row.push_back(found == distances.end() ? std::nullopt : std::optional(found->second));
      if (!row.back() && frog.allows({x, y})) {
        missed.push_back(lattice::difference({x, y}, frog.start));
      }
    }
  }
  if (!missed.empty()) {
    board.residue = find_residue(frog.jumps, small_forms(2), missed, std::nullopt);
  }
  return missed.empty() || board.residue ? std::optional(board) : std::nullopt;
}

}  // namespace jugada::frog::argument
