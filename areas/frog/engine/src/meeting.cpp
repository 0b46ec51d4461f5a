#include "meeting.hpp"

#include <algorithm>
#include <deque>

#include "jugada/core/digit_tally.hpp"
#include "state_space.hpp"

namespace jugada::frog {
namespace {

class Meeting {
 public:
  Meeting(const SearchProblem& problem, const Vector& end, Budget& budget)
      : space_(problem, budget),
        start_(space_.start()),
        end_(space_.find(end)),
        ahead_(space_, start_, Way::forwards, budget),
        behind_(space_, end_, Way::backwards, budget),
        arrivals_(space_.size(), budget) {}

  /// Returns the jumps of a shortest walk, in order. The searches grow by whole layers, so the first meeting is on one.
  std::optional<std::deque<std::uint32_t>> run(std::int64_t most_jumps) {
    if (start_ == end_) {
      return std::deque<std::uint32_t>();
    }
    while (!ahead_.front().empty() && !behind_.front().empty() && ahead_.depth() + behind_.depth() < most_jumps) {
      const bool is_forwards = ahead_.size() <= behind_.size();
      std::optional<std::pair<State, std::size_t>> met;
      (is_forwards ? ahead_ : behind_)
          .advance([&](State /*from*/) { return !met; },
                   [&](State to, std::size_t jump) {
                     if (space_.has(to, is_forwards ? StateSpace::behind : StateSpace::ahead)) {
                       met = {to, jump};
                     } else {
                       arrivals_[to] = static_cast<std::uint32_t>(jump);
                     }
                   });
      if (met) {
        const auto [state, jump] = *met;
        return walk_through(is_forwards ? space_.step(state, jump, Way::backwards) : state, jump);
      }
    }
    return std::nullopt;
  }

  bool has_run_out_behind() const { return behind_.front().empty(); }

 private:
  /// `jump` leads from a state of one search to a state of the other.
  std::deque<std::uint32_t> walk_through(State before, std::size_t jump) {
    std::deque<std::uint32_t> jumps{static_cast<std::uint32_t>(jump)};
    for (State at = before; at != start_; at = space_.step(at, jumps.front(), Way::backwards)) {
      jumps.push_front(arrivals_[at]);
    }
    for (State at = space_.step(before, jump, Way::forwards); at != end_;
         at = space_.step(at, jumps.back(), Way::forwards)) {
      jumps.push_back(arrivals_[at]);
    }
    return jumps;
  }

  StateSpace space_;
  State start_;
  State end_;
  BreadthFirstSearch ahead_;
  BreadthFirstSearch behind_;
  Paged<std::uint32_t> arrivals_;  // Holds the jump by which a search first came to each state.
};

/// Returns all that one end is joined to, with no limit and no horizon, if that is a short list, and lacks the other
/// end.
std::optional<std::vector<Vector>> pen_around(Frog frog, const Vector& target, Way way, Budget& budget) {
  frog.limit.reset();
  SearchProblem problem(frog, Places::everywhere(), false, budget);
  problem.horizon = {frog.dimension()};
  StateSpace space(problem, budget);
  std::vector<State> states;
  BreadthFirstSearch bfs(space, way == Way::forwards ? space.start() : space.find(target), way, budget);
  for (std::size_t size = 1; !bfs.front().empty() && size <= kMostListed;) {
    states.insert(states.end(), bfs.front().begin(), bfs.front().end());
    bfs.advance([&](State /*from*/) { return size <= kMostListed; },
                [&](State /*to*/, std::size_t /*jump*/) { ++size; });
  }
  if (states.empty() || !bfs.front().empty()) {
    return std::nullopt;
  }
  std::vector<Vector> pen;
  DigitTally digits;
  std::ranges::for_each(states, [&](State state) { digits.add(pen.emplace_back(space.point(state))); });
  std::ranges::sort(pen);
  return std::ranges::binary_search(pen, way == Way::forwards ? target : frog.start) ? std::nullopt
                                                                                     : std::optional(pen);
}

Reason why_not(const Frog& frog, const Vector& target, bool suspects_target, Budget& budget) {
  for (const bool pens_target : {suspects_target, !suspects_target}) {
    if (auto pen = pen_around(frog, target, pens_target ? Way::backwards : Way::forwards, budget)) {
      return {.kind = Reason::Kind::enclosed, .pens_target = pens_target, .pen = std::move(pen)};
    }
  }
  // Otherwise the pen is all that the frog reaches, which is too much to list.
  return {.kind = frog.limit && frog.allows(target) ? Reason::Kind::search : Reason::Kind::enclosed};
}

}  // namespace

ReachAnswer reach_within_walls(const Frog& frog, const Vector& target, Budget& budget) {
  const bool has_clock = frog.limit && frog.limit->is_exact;
  std::optional<std::deque<std::uint32_t>> jumps;
  bool suspects_target = false;
  {
    const SearchProblem problem(frog, {.points = {target}}, has_clock, budget);
    Meeting meeting(problem, has_clock ? lattice::extended(target, frog.limit->jumps.value()) : target, budget);
    jumps = meeting.run(most_jumps(frog));
    suspects_target = meeting.has_run_out_behind();
  }
  if (!jumps) {
    return {.reason = why_not(frog, target, suspects_target, budget)};
  }
  ReachAnswer answer{.steps = Combination()};
  std::ranges::for_each(*jumps, [&](std::uint32_t jump) { ++(*answer.steps)[jump]; });
  if (jumps->size() < kMostListed) {
    std::vector<Vector>& path = answer.path.emplace(1, frog.start);
    DigitTally digits;
    for (const std::uint32_t jump : *jumps) {
      path.push_back(path.back());
      lattice::add_multiple(path.back(), 1, frog.jumps[jump]);
      digits.add(path.back());
    }
  }
  return answer;
}

}  // namespace jugada::frog
