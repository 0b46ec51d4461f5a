#include "search/depth_first.hpp"

#include <algorithm>
#include <functional>

namespace jugada::games {
namespace {

using Mark = HeapStore::Mark;

constexpr Mark kLoss = HeapStore::kFirstResult;
constexpr Mark kWin = kLoss + 1;

}  // namespace

void Agenda::start(Words heap) {
  words_.clear();
  climbs_ = 0;
  push(heap.data());
}

void Agenda::push(const Word* heap) {
  constexpr std::size_t kSomeClimbs = 8;
  constexpr std::uint64_t kVeryLong = 1 << 22;
  // It gives up well before the limit on states, so that a search in breadth still has its chance.
  if (may_run_away_ && climbs_ >= kSomeClimbs && words_.size() > std::min(kVeryLong, resources_.max_states / 2)) {
    throw MayNotEnd();
  }
  resources_.allow(size());
  storage_.append(words_, Words(heap, width_));
}

void Agenda::arrange(std::size_t first, Words parent) {
  order_.clear();
  storage_.reserve(order_, size() - first);
  bool climbs = false;
  for (std::size_t at = first * width_; at < words_.size(); at += width_) {
    const Words heap(&words_[at], width_);
    climbs = climbs || std::ranges::lexicographical_compare(parent, heap);
    std::uint64_t tokens = 0;  // It may wrap, which only makes the order less useful.
    for (const Word number : heap) {
      tokens += static_cast<std::uint64_t>(number);
    }
    order_.emplace_back(tokens, at - first * width_);
  }
  climbs_ += climbs ? 1 : 0;
  if (std::ranges::is_sorted(order_, std::greater<>())) {
    return;
  }
  resources_.budget.spend(8 * order_.size());
  std::ranges::sort(order_, std::greater<>());
  unsorted_.clear();
  storage_.append(unsorted_, Words(words_).subspan(first * width_));
  for (const auto& [tokens, at] : order_) {
    std::copy_n(&unsorted_[at], width_, &words_[first++ * width_]);
  }
}

ValueSearch::ValueSearch(Generator& generator, bool may_run_away, Resources& resources)
    : generator_(generator),
      storage_(resources.budget),
      store_(generator.width, resources),
      agenda_(generator.width, may_run_away, resources),
      seen_(1) {}

std::uint32_t ValueSearch::value(Words heaps) {
  std::uint32_t sum = 0;
  for (std::size_t at = 0; at < heaps.size(); at += generator_.width) {
    if (store_.get(&heaps[at]) == HeapStore::kUnknown) {
      search(heaps.subspan(at, generator_.width));
    }
    sum ^= store_.get(&heaps[at]) - HeapStore::kFirstResult;
  }
  return sum;
}

void ValueSearch::note(const Batch& options) {
  std::uint64_t* const seen = seen_.data();
  const std::uint64_t listing = listing_;
  const std::span<const Mark> line = options.stride == 1 ? store_.line() : std::span<const Mark>();
  for (std::size_t index = 0; index < options.count; ++index) {
    // The commonest game has options of one number, all known.
    for (; index < options.count && !line.empty() && std::cmp_less(options.numbers[index], line.size()); ++index) {
      const Mark mark = line[static_cast<std::size_t>(options.numbers[index])];
      if (mark < HeapStore::kFirstResult) {
        break;
      }
      seen[mark - HeapStore::kFirstResult] = listing;
    }
    if (index == options.count) {
      return;
    }
    std::uint32_t sum = 0;  // If a part is unknown, this listing is not the last, and the sum does not matter.
    for (std::size_t part = 0; part < options.parts; ++part) {
      const Word* const heap = options[index].data() + part * generator_.width;
      const Mark mark = store_.get(heap);
      if (mark >= HeapStore::kFirstResult) {
        sum ^= mark - HeapStore::kFirstResult;
      } else if (mark == HeapStore::kOpen) {
        throw MayNotEnd();
      } else {
        agenda_.push(heap);
      }
    }
    seen[sum] = listing;
  }
}

void ValueSearch::search(Words heap) {
  const Visitor visit = [this](const Batch& options) { return note(options), true; };
  // A heap stays on the agenda under its unknown options, and is listed again once they are known.
  for (agenda_.start(heap); agenda_.size() > 0;) {
    const std::size_t size = agenda_.size();
    if (store_.get(agenda_.top()) < HeapStore::kFirstResult) {
      heap_.assign(agenda_.top(), agenda_.top() + generator_.width);
      store_.set(heap_.data(), HeapStore::kOpen);
      ++listing_;
      if (generator_.list(heap_, visit) == Listing::overflowed) {
        throw MayNotEnd();
      }
      if (agenda_.size() > size) {
        agenda_.arrange(size, heap_);
        continue;
      }
      const auto value =
          std::ranges::find_if(seen_, [this](std::uint64_t last) { return last != listing_; }) - seen_.begin();
      storage_.resize(seen_, seen_.size() * (value == std::ssize(seen_) ? 2 : 1));
      store_.set(heap_.data(), static_cast<Mark>(value) + HeapStore::kFirstResult);
    }
    agenda_.shrink_to(size - 1);
  }
}

OutcomeSearch::OutcomeSearch(Generator& generator, Play play, bool may_run_away, Resources& resources)
    : generator_(generator),
      play_(play),
      storage_(resources.budget),
      store_(generator.width, resources),
      agenda_(generator.width, may_run_away, resources) {}

void OutcomeSearch::open() {
  const std::size_t size = agenda_.size();
  heap_.assign(agenda_.top(), agenda_.top() + generator_.width);
  store_.set(heap_.data(), HeapStore::kOpen);
  bool can_move = false;
  const Listing listing = generator_.list(heap_, [this, &can_move](const Batch& options) {
    can_move = true;
    for (std::size_t index = 0; index < options.count; ++index) {
      const Mark mark = store_.get(options[index].data());
      if (mark == kLoss) {
        return false;
      }
      if (mark != kWin) {
        agenda_.push(options[index].data());
      }
    }
    return true;
  });
  if (listing == Listing::overflowed) {
    throw MayNotEnd();
  }
  if (listing == Listing::stopped || (!can_move && play_ == Play::misere)) {
    agenda_.shrink_to(size);
    store_.set(heap_.data(), kWin);
  } else {
    agenda_.arrange(size, heap_);
    storage_.push(open_, size);
  }
}

Outcome OutcomeSearch::outcome(Words heap) {
  if (store_.get(heap.data()) == HeapStore::kUnknown) {
    agenda_.start(heap);
    open();
  }
  while (!open_.empty()) {
    const Mark mark = store_.get(agenda_.top());
    const bool has_no_option_left = agenda_.size() == open_.back();
    if (has_no_option_left || mark == kLoss) {
      agenda_.shrink_to(open_.back());
      open_.pop_back();
      store_.set(agenda_.top(), has_no_option_left ? kLoss : kWin);
    } else if (mark == kWin) {
      agenda_.shrink_to(agenda_.size() - 1);
    } else if (mark == HeapStore::kOpen) {
      throw MayNotEnd();
    } else {
      open();
    }
  }
  return store_.get(heap.data()) == kWin ? Outcome::win : Outcome::loss;
}

}  // namespace jugada::games
