#include <algorithm>

#include "constants.hpp"
#include "frog_input.hpp"
#include "frog_options.hpp"
#include "json_reply.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/frog/picture.hpp"
#include "lattice_arguments.hpp"
#include "page_options.hpp"
#include "position_graph.hpp"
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

/// The jumps of a rule are not for dragging, since that would write a list in its place.
Reply lattice_window(Call& call, bool is_of_a_rule) {
  FrogQuestion question = read_frog_question(call, FrogCommand::count);
  const bool has_parameter = settle_parameter(question, call);
  const frog::Frog& frog = question.frog;
  const Picture picture = picture_for(question, call);
  const bool has_arrows = !is_of_a_rule && call.has(frog_option::kJumps) && frog.jumps.size() <= kMostArrows;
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
                     {"region", region},
                     {"walls", walls_json(frog, picture, call.budget())},
                     {"points", offsets_json(picture.points, picture)},
                     {"holes", offsets_json(picture.holes, picture)},
                     {"avoided", offsets_json(frog.avoid.points, picture)},
                     {"targets", offsets_json(question.targets.points, picture)},
                     {"omits_points", picture.omits_points},
                     {"omits_holes", picture.omits_holes}});
}

Json walk_graph(const rules::Rule& rule, const WalkQuestion& question, Call& call) {
  using rules::Value;
  rules::Evaluator evaluator(rule, call.budget());
  const auto holds = [&](const WalkPlaces& places, const Value& position) {
    const bool is_stuck = places.test->uses(rules::kStuck) && evaluator.moves(position, rules::kFirstPlayer).empty();
    return evaluator.holds_at(*places.test, position, is_stuck);
  };
  const auto is_wall = [&](const Value& position) {
    return (question.stay.test && !holds(question.stay, position)) ||
           (question.avoid.test && holds(question.avoid, position));
  };
  const auto is_target = [&](const Value& position) {
    return question.targets.test && !question.parameter && holds(question.targets, position);
  };
  const auto next = [&](const Value& position, std::size_t depth) {
    std::vector<Value> results;
    const bool ends = is_wall(position) || (question.limit && question.limit->jumps == exactly(depth)) ||
                      (call.has(frog_option::kFirst) && is_target(position));
    for (const rules::Result& result :
         ends ? std::vector<rules::Result>() : evaluator.moves(position, rules::kFirstPlayer)) {
      results.push_back(result.heaps[0]);
    }
    return results;
  };
  return position_graph(question.starts, next, [&](const Value& position) {
    return NodeLook{call.text_of(brief(position)), is_wall(position)     ? "forbidden"
                                                   : is_target(position) ? "target"
                                                                         : "plain"};
  });
}

Reply rule_window(Call& whole, const Source& jumps, const rules::Constants& given) {
  RuleInput input(jumps, rules::Use::frog, given, whole.budget());
  Call call(input.with_numbers(whole, {frog_option::kExactly, frog_option::kAtMost}), whole);
  const WalkQuestion question =
      read_walk_question(call, call.has(frog_option::kTo) ? FrogCommand::reach : FrogCommand::count, input);
  const Json graph = input.guarded([&] { return walk_graph(input.rule, question, call); });
  std::optional<LatticeArguments> plain = as_lattice_arguments(call, FrogCommand::count, input.rule, question);
  if (!plain || graph.text() != "null") {
    return json_reply({{"graph", graph}});
  }
  Call simpler(std::move(plain->arguments), whole);
  return lattice_window(simpler, true);
}

}  // namespace

Reply studio_window(Call& call) {
  check_options(call, FrogCommand::count);
  const Source jumps = call.option_source(frog_option::kJumps);
  return for_each_constant(
      call, jumps.text,
      [&](Call& whole, const rules::Constants& given) {
        if (is_written_as_rule(jumps.text)) {
          return rule_window(whole, jumps, given);
        }
        Call plain(with_values(whole, jumps, given), whole);
        return lattice_window(plain, !given.empty());
      },
      Rows::first);
}

}  // namespace jugada::commands
