#include "search.hpp"

#include <algorithm>
#include <vector>

namespace jugada::rebelde {
namespace {

class Search final : public Method {
 public:
  Search(const Region& region, const Walks& to_exits, std::int64_t changes, Budget& budget)
      : region_(region), graph_(region.graph()), to_exits_(to_exits), budget_(budget), on_path_(graph_.size()) {
    enter(graph_.start(), changes);
  }

  Finding resume(std::uint64_t effort) override {
    for (const std::uint64_t stop = budget_.spent() + effort; !stack_.empty() && budget_.spent() < stop;) {
      budget_.spend(2);
      Step& step = stack_.back();
      if (step.tried == 4) {
        on_path_[step.spot] = 0;
        stack_.pop_back();
        continue;
      }
      // The arrow comes last: a path that spends its changes early has fewer ways to go on.
      const Direction move = turned_right(graph_.arrow(step.spot), ++step.tried);
      const Spot next = graph_.next(step.spot, move);
      const std::int64_t left = step.left - graph_.changes(step.spot, move);
      if (!region_.allows(step.spot, move) || on_path_[next] != 0 || to_exits_.least(next, left) > left) {
        continue;
      }
      if (graph_.is_exit(next) && left == 0) {
        Trail trail(stack_.size() + 1, next);
        std::ranges::transform(stack_, trail.begin(), &Step::spot);
        return {Finding::Kind::path, trail};
      }
      if (graph_.is_arrow(next) && left <= std::ssize(region_.arrows()) - std::ssize(stack_)) {
        enter(next, left);
      }
    }
    return {stack_.empty() ? Finding::Kind::no_path : Finding::Kind::unfinished};
  }

 private:
  struct Step {
    Spot spot;
    int tried;
    std::int64_t left;  // Counts the changes still to make.
  };

  void enter(Spot spot, std::int64_t left) {
    on_path_[spot] = 1;
    stack_.push_back({spot, 0, left});
  }

  const Region& region_;
  const MazeGraph& graph_;
  const Walks& to_exits_;
  Budget& budget_;
  std::vector<Step> stack_;
  std::vector<std::uint8_t> on_path_;  // The index is the spot.
};

}  // namespace

std::unique_ptr<Method> search_method(const Region& region, const Walks& to_exits, std::int64_t changes,
                                      Budget& budget) {
  return std::make_unique<Search>(region, to_exits, changes, budget);
}

}  // namespace jugada::rebelde
