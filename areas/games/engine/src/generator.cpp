#include "generator.hpp"

#include <algorithm>

#include "built_in/game.hpp"
#include "notation/machine.hpp"

namespace jugada::games {
namespace {

/// Lists the moves of a built-in game whose heap has any length, which the notation cannot express.
class TupleGenerator final : public Generator {
 public:
  TupleGenerator(const Rules& rules, std::size_t length, Budget& budget)
      : Generator(length, false), rules_(rules), out_(budget) {}

  Listing list(Words heap, const Visitor& visit) override {
    out_.start(heap, visit);
    if (!rules_.game->list(rules_, heap, out_) || !out_.flush()) {
      return Listing::stopped;
    }
    return out_.has_overflowed ? Listing::overflowed : Listing::whole;
  }

 private:
  const Rules& rules_;
  OptionWriter out_;
};

}  // namespace

void OptionWriter::start(Words heap, const Visitor& visit) {
  visit_ = &visit;
  has_overflowed = false;
  option.assign(heap.begin(), heap.end());
  batch_.clear();
}

bool OptionWriter::flush() {
  const std::size_t width = option.size();
  const bool wants_more = batch_.empty() || (*visit_)({batch_.data(), batch_.size() / width, 1, width});
  batch_.clear();
  return wants_more;
}

std::unique_ptr<Generator> make_generator(const Rules& rules, std::size_t width, Budget& budget) {
  if (rules.tree) {
    return std::make_unique<Machine>(*rules.tree, budget);
  }
  return std::make_unique<TupleGenerator>(rules, width, budget);
}

Position to_position(Words option, std::size_t width, std::size_t length) {
  Position heaps;
  for (std::size_t at = 0; at < option.size(); at += width) {
    heaps.push_back(to_heap(option.subspan(at, length)));
  }
  std::ranges::sort(heaps);
  return heaps;
}

}  // namespace jugada::games
