#include <algorithm>

#include "frog_input.hpp"
#include "frog_options.hpp"
#include "json_reply.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/picture.hpp"
#include "page_options.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

using frog::Picture;
using frog::Vector;

constexpr std::size_t kMostArrows = 64;
constexpr int kLeastRadius = 8;

Json point_json(const Vector& point) {
  return json_list(point, [](const Int& coordinate) { return coordinate.get_str(); });
}

/// Returns the points that lie in the slice, as a flat list of x and y from the corner.
Json offsets_json(const std::vector<Vector>& points, const Picture& picture) {
  std::vector<double> flat;
  for (const Vector& point : points) {
    if (point.size() <= 2 || std::equal(point.begin() + 2, point.end(), picture.corner.begin() + 2)) {
      flat.push_back(Int(point[0] - picture.corner[0]).get_d());
      flat.push_back(Int((point.size() > 1 ? point[1] : Int(0)) - picture.corner[1]).get_d());
    }
  }
  return flat;
}

/// A formula has no picture, so its letter is given a value. Returns whether there was one.
bool settle_parameter(FrogQuestion& question, const Call& call) {
  if (!frog::asks_for_formula(question.frog, question.region)) {
    return false;
  }
  const Int n =
      call.has(page_option::kN) ? Int(abs(call.option_source(page_option::kN).read(frog::parse_number))) : Int(0);
  question.region.condition.replace(frog::Expression::Kind::parameter, 0, n);
  if (question.frog.limit && !question.frog.limit->jumps) {
    question.frog.limit->jumps = n;
  }
  return true;
}

/// Returns a window that shows the start, some jumps, and the listed targets if they are near.
std::pair<Vector, Int> first_window(const FrogQuestion& question) {
  constexpr int kJumpsInView = 4;
  constexpr int kFarthestTarget = 40;
  const frog::Frog& frog = question.frog;
  Int longest = 1;
  for (const Vector& jump : frog.jumps) {
    for (const Int& coordinate : jump) {
      longest = std::max<Int>(longest, abs(coordinate));
    }
  }
  Vector centre = frog.start;
  Int radius = std::max<Int>(kLeastRadius, kJumpsInView * longest);
  if (!question.targets.points.empty()) {
    const Vector& target = question.targets.points.front();
    Int distance = 0;
    for (std::size_t axis = 0; axis < std::min<std::size_t>(centre.size(), 2); ++axis) {
      distance = std::max<Int>(distance, abs(target[axis] - centre[axis]));
      centre[axis] = (centre[axis] + target[axis]) / 2;
    }
    const bool is_near = distance <= kFarthestTarget * longest;
    radius = is_near ? std::max<Int>(distance * 3 / 5 + 2 * longest, kLeastRadius / 2) : radius;
    centre = is_near ? centre : target;
  } else if (std::ranges::all_of(frog.jumps, [](const Vector& jump) { return std::ranges::min(jump) >= 0; })) {
    // Nothing lies behind the start.
    radius = std::max<Int>(kLeastRadius, radius * 2 / 5);
    for (Int& coordinate : centre) {
      coordinate += radius * 7 / 8;
    }
  }
  centre.resize(2);
  return {Vector{centre[0] - radius, centre[1] - radius}, 2 * radius};
}

Picture picture_for(const FrogQuestion& question, Call& call) {
  const frog::Frog& frog = question.frog;
  if (!call.has(page_option::kCorner) && call.has(frog_option::kRegion) && frog.dimension() <= 2) {
    return picture_of(frog, question.region, frog::count(frog, question.region, call.budget()), call.budget());
  }
  auto [corner, side] = first_window(question);
  if (call.has(page_option::kCorner)) {
    corner =
        call.option_source(page_option::kCorner).read([](std::string_view text) { return frog::parse_point(text, 2); });
    side = std::max<Int>(call.option_source(page_option::kSide).read(frog::parse_number), 1);
  }
  if (frog.dimension() > 2) {
    const auto parse = [&](std::string_view text) { return frog::parse_point(text, frog.dimension() - 2); };
    const Vector rest = call.has(page_option::kSlice) ? call.option_source(page_option::kSlice).read(parse)
                                                      : Vector(frog.start.begin() + 2, frog.start.end());
    corner.insert(corner.end(), rest.begin(), rest.end());
  }
  return picture_at(frog, question.region, corner, side, call.budget());
}

Json walls_json(const frog::Frog& frog, const Picture& picture, Budget& budget) {
  using frog::Expression;
  Expression forbidden{.kind = Expression::Kind::any};
  if (frog.stay) {
    forbidden.operands.push_back({.kind = Expression::Kind::negation, .operands = {frog.stay->condition}});
  }
  if (frog.avoid.region) {
    forbidden.operands.push_back(frog.avoid.region->condition);
  }
  return shapes_of({forbidden}, picture, budget);
}

/// The page writes the jumps again from these when one is dragged, so a repeated one stays repeated.
Json arrows_json(const FrogQuestion& question) {
  std::vector<Json> arrows;
  for (std::size_t jump = 0; jump < question.frog.jumps.size(); ++jump) {
    arrows.insert(arrows.end(), question.copies.empty() ? 1 : question.copies[jump],
                  point_json(question.frog.jumps[jump]));
  }
  return arrows;
}

}  // namespace

Reply studio_window(Call& call) {
  FrogQuestion question = read_frog_question(call, FrogCommand::count);
  const bool has_parameter = settle_parameter(question, call);
  const frog::Frog& frog = question.frog;
  const Picture picture = picture_for(question, call);
  const bool has_arrows = call.has(frog_option::kJumps) && frog.jumps.size() <= kMostArrows;
  const std::optional<frog::Region>& goal = question.targets.region;
  Json region = call.has(frog_option::kRegion) ? Json(picture.region) : Json::list();
  if (call.has(frog_option::kTo) && goal) {
    region = shapes_of(*goal, picture, call.budget());
  }
  return json_reply({{"start", point_json(frog.start)},
                     {"jumps", has_arrows ? arrows_json(question) : Json::list()},
                     {"has_parameter", has_parameter},
                     {"corner", point_json(picture.corner)},
                     {"side", picture.side.get_str()},
                     {"region", std::move(region)},
                     {"walls", walls_json(frog, picture, call.budget())},
                     {"points", offsets_json(picture.points, picture)},
                     {"holes", offsets_json(picture.holes, picture)},
                     {"avoided", offsets_json(frog.avoid.points, picture)},
                     {"targets", offsets_json(question.targets.points, picture)},
                     {"omits_points", picture.omits_points},
                     {"omits_holes", picture.omits_holes}});
}

}  // namespace jugada::commands
