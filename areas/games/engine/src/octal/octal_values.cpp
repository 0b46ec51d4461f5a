#include "octal/octal_values.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <limits>

#include "jugada/core/error.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

constexpr std::size_t kFirstPlan = 1024;
constexpr std::size_t kMostValue = std::numeric_limits<Nimber>::max();

/// Returns a power of two above the XOR of any values up to `largest`.
std::size_t bound_of(std::size_t largest) { return std::max<std::size_t>(std::bit_ceil(largest + 1), 64); }

}  // namespace

OctalValues::Sparse::Sparse(const OctalMoves& moves, SparseSpace chosen, std::size_t planes,
                            std::span<const Nimber> values, Resources& resources)
    : space(chosen),
      candidates(moves, chosen, planes, values, resources),
      // Every value with an index in the planes is at most the last with the dropped bit set.
      witnesses(moves, chosen,
                (chosen.common_value(0, static_cast<std::uint32_t>(planes * kPlaneBits - 1)) |
                 (chosen.mask & (0 - chosen.mask))) +
                    1,
                resources),
      since(values.size()) {}

OctalValues::OctalValues(const OctalCode& code, Resources& resources)
    : moves_(code),
      resources_(resources),
      kernels_(kernels_for(resources.simd)),
      storage_(resources.budget),
      next_plan_(moves_.splits.empty() ? std::numeric_limits<std::size_t>::max() : kFirstPlan) {}

void OctalValues::grow(std::size_t size) {
  storage_.resize(values_, std::uint64_t{std::max(size, size_)} + kBlock);
  while (size_ < size) {
    if (size_ >= next_plan_) {
      plan();
    }
    if (sparse_ && size_ > sparse_->candidates.last_rare() + moves_.most_taken()) {
      add_batch(size);
    } else {
      add_scanned();
    }
    resources_.heaps_tabled = size_;
  }
}

std::optional<OctalValues::Locality> OctalValues::locality() const {
  if (!sparse_) {
    return std::nullopt;
  }
  return Locality{sparse_->since, std::max(sparse_->candidates.last_rare(), sparse_->witnesses.largest_part()),
                  sparse_->space.by_parity != 0};
}

void OctalValues::plan() {
  const SparseSpaceFinder::Choice choice = space_finder_.choose(values(), bound_of(largest_), moves_);
  const std::size_t planes = Candidates::planes_for(choice.space, largest_);

  // Rough cycles for a heap, to choose between two exact methods. They ignore the processor, so that every machine
  // reports the same proof.
  const std::uint64_t splitting = moves_.splits.size();
  const std::uint64_t scanning = splitting * (size_ / 16 + 2 * largest_ + 100);
  const std::uint64_t proposing = (planes * kPlaneBits + 63) / 64 * (choice.rare * splitting / 6 + 40);
  const std::uint64_t correcting =
      (moves_.most_taken() + 2) * scanning + 4 * kBlock * proposing + 4 * std::uint64_t{largest_} * (largest_ + 200);
  const bool pays = proposing + correcting * choice.newly_rare / (size_ - last_plan_) < scanning;

  if (!pays || planes > kMostPlanes) {
    sparse_.reset();
  } else if (!sparse_ || sparse_->space != choice.space) {
    sparse_.emplace(moves_, choice.space, planes, values(), resources_);
  }
  last_plan_ = size_;
  next_plan_ = size_ + size_ / 8 + kFirstPlan / 4;
}

void OctalValues::mark_unsplit_options(std::size_t bound) {
  seen_.assign(bound, 0);
  seen_[0] = moves_.takes_whole(size_) ? 1 : 0;
  for (const std::uint32_t taken : moves_.leaves) {
    if (taken < size_) {
      seen_[values_[size_ - taken]] = 1;
    }
  }
  resources_.budget.spend(moves_.most_taken() + bound / 16);
}

/// A search for one value is several times quicker than marking them all, and only the last search goes to the end.
/// It gives up if the others are long.
std::optional<Nimber> OctalValues::try_value_by_value() {
  constexpr std::size_t kMarked = 48;
  constexpr std::size_t kRestAfterFailing = 16;
  if (moves_.splits.empty() || largest_ > std::numeric_limits<std::uint8_t>::max() ||
      size_ < std::max(next_try_, 2 * kMarked + moves_.most_taken() + 4)) {
    return std::nullopt;
  }
  storage_.reserve(bytes_, size_);
  for (std::size_t heap = bytes_.size(); heap < size_; ++heap) {
    bytes_.push_back(static_cast<std::uint8_t>(values_[heap]));
  }
  const std::size_t bound = bound_of(largest_);
  mark_unsplit_options(bound);
  for (const std::uint32_t taken : moves_.splits) {
    const ByteSplits splits = moves_.splits_of(bytes_.data(), size_, taken);
    std::uint8_t* const seen = seen_.data();
    for (std::size_t index = 0; index < kMarked; ++index) {
      seen[splits[index]] = 1;
    }
  }
  std::size_t searched = 0;
  for (std::size_t value = 0; searched < size_ * moves_.splits.size(); ++value) {
    const auto is_found = [&](std::uint32_t taken) {
      const ByteSplits splits = moves_.splits_of(bytes_.data(), size_, taken).from(kMarked);
      const std::size_t found = kernels_.find_byte(splits, static_cast<std::uint8_t>(value));
      searched += found + 256;
      return found < splits.count;
    };
    if (value == bound || (seen_[value] == 0 && std::ranges::none_of(moves_.splits, is_found))) {
      resources_.budget.spend(size_ * moves_.splits.size() / 128);
      return static_cast<Nimber>(value);
    }
  }
  next_try_ = size_ + (has_just_failed_ ? kRestAfterFailing : 0);
  return std::nullopt;
}

Nimber OctalValues::scan() {
  const std::optional<Nimber> small = try_value_by_value();
  has_just_failed_ = !small;
  if (small) {
    return *small;
  }
  const std::size_t heap = size_;
  const std::size_t bound = bound_of(largest_);
  // A value is seldom above all the recent ones, so the first attempt ignores the options that are.
  constexpr std::size_t kRecent = 32;
  Nimber recent = 0;
  for (const Nimber value : values().last(std::min(heap, kRecent))) {
    recent = std::max(recent, value);
  }
  for (std::size_t limit = std::min<std::size_t>(bound, (recent + recent / 8) / 64 * 64 + 64);; limit = bound) {
    mark_unsplit_options(bound);
    for (const std::uint32_t taken : moves_.splits) {
      resources_.budget.spend(heap / 64);
      kernels_.mark_splits(moves_.splits_of(values_.data(), heap, taken), seen_.data(), limit);
    }
    const auto* const gap = static_cast<const std::uint8_t*>(std::memchr(seen_.data(), 0, bound));
    const std::size_t value = gap == nullptr ? bound : gap - seen_.data();
    if (value > kMostValue) {
      throw LimitReached(Limit::size, messages::games::value_too_large(kMostValue));
    }
    if (value < limit || limit == bound) {
      return static_cast<Nimber>(value);
    }
  }
}

void OctalValues::add_scanned() {
  const Nimber value = scan();
  const std::size_t heap = size_++;
  values_[heap] = value;
  largest_ = std::max(largest_, value);
  if (!sparse_) {
    return;
  }
  if (sparse_->space.index_of(value) < sparse_->candidates.planes() * kPlaneBits) {
    sparse_->candidates.record(heap, value);
    sparse_->since = size_;
  } else if (const std::size_t planes = Candidates::planes_for(sparse_->space, largest_); planes <= kMostPlanes) {
    sparse_.emplace(moves_, SparseSpace(sparse_->space), planes, values(), resources_);
  } else {
    sparse_.reset();
  }
}

void OctalValues::add_batch(std::size_t last) {
  // Candidates after a rare heap are wasted, and rare heaps come in clusters.
  const std::size_t length =
      std::clamp((size_ - sparse_->candidates.last_rare()) / kBlock * kBlock, 4 * kBlock, kBatch);
  last = std::min(last, size_ + length);
  const std::size_t proposed = sparse_->candidates.propose(values_.data(), size_, last);
  const std::size_t confirmed = sparse_->witnesses.confirm(values_.data(), size_, proposed);
  Nimber largest = largest_;
  for (const Nimber value : std::span(values_).subspan(size_, confirmed - size_)) {
    largest = std::max(largest, value);
  }
  largest_ = largest;
  size_ = confirmed;
  if (confirmed < last) {
    add_scanned();
  }
}

}  // namespace jugada::games
