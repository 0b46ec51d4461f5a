#include "generator.hpp"

#include <algorithm>

#include "notation/machine.hpp"

namespace jugada::games {
namespace {

/// The games whose heap has any length, which the notation cannot express. Each move gives one heap.
class TupleGenerator final : public Generator {
 public:
  TupleGenerator(const Rules& rules, std::size_t length, Budget& budget)
      : Generator(length, false), game_(rules.game), most_piles_(rules.most_piles), budget_(budget) {}

  Listing list(Words heap, const Visitor& visit) override {
    visit_ = &visit;
    listing_ = Listing::whole;
    option_.assign(heap.begin(), heap.end());
    batch_.clear();
    const bool is_whole = game_ == Game::staircase ? descend(heap) : game_ == Game::chomp ? bite(heap) : lower(heap);
    return is_whole && flush() ? listing_ : Listing::stopped;
  }

 private:
  // Each of these returns false as soon as the visitor has had enough.

  bool flush() {
    const bool wants_more = batch_.empty() || (*visit_)({batch_.data(), batch_.size() / width, 1, width});
    batch_.clear();
    return wants_more;
  }

  bool yield() {
    constexpr std::size_t kBatchNumbers = 256;
    budget_.spend(width);
    batch_.insert(batch_.end(), option_.begin(), option_.end());
    return batch_.size() < kBatchNumbers || flush();
  }

  bool descend(Words steps) {
    for (std::size_t step = 1; step < width; ++step) {
      while (option_[step] > 0) {
        if (option_[step - 1] == kLargestWord) {
          listing_ = Listing::overflowed;
          break;
        }
        --option_[step];
        ++option_[step - 1];
        if (!yield()) {
          return false;
        }
      }
      std::copy_n(&steps[step - 1], 2, &option_[step - 1]);
    }
    return true;
  }

  bool bite(Words rows) {
    for (std::size_t row = 0; row < width; ++row) {
      for (Word column = rows[row] - 1; column >= (row == 0 ? 1 : 0); --column) {
        for (std::size_t below = row; below < width; ++below) {
          option_[below] = std::min(rows[below], column);
        }
        if (!yield()) {
          return false;
        }
      }
      option_[row] = rows[row];
    }
    return true;
  }

  /// Counts down like an odometer, and skips each reading that lowers too many piles.
  bool lower(Words piles) {
    for (std::size_t lowered = 0;;) {
      std::size_t pile = 0;
      for (; pile < width && (option_[pile] == 0 || (option_[pile] == piles[pile] && lowered == most_piles_)); ++pile) {
        lowered -= option_[pile] < piles[pile] ? 1 : 0;
        option_[pile] = piles[pile];
      }
      if (pile == width) {
        return true;
      }
      lowered += option_[pile]-- == piles[pile] ? 1 : 0;
      if (!yield()) {
        return false;
      }
    }
  }

  Game game_;
  std::size_t most_piles_;
  Budget& budget_;
  const Visitor* visit_ = nullptr;
  Listing listing_ = Listing::whole;
  std::vector<Word> option_;
  std::vector<Word> batch_;
};

}  // namespace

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
