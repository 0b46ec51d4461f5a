#include <algorithm>

#include "rule_games/searches.hpp"

namespace jugada::games {

GrundySearch::GrundySearch(rules::Space& space, Resources& resources)
    : space_(space),
      resources_(resources),
      storage_(resources.budget),
      index_(space.width(), resources.max_states, resources.budget) {}

rules::Id GrundySearch::add(const Word* heap) {
  const rules::Id id = index_.insert(heap);
  if (id == values_.size()) {
    storage_.push(values_, kNew);
    resources_.states_searched = values_.size();
  }
  return id;
}

std::optional<std::uint32_t> GrundySearch::value(const rules::Value& heap, std::uint64_t most) {
  struct Part {
    rules::Id id = rules::kNoId;  // It is `kNoId` for a move that leaves no heap.
    bool goes_on = false;
  };
  struct Frame {
    rules::Id id = 0;
    std::size_t first = 0;  // These two are places in `parts`.
    std::size_t next = 0;
  };
  // A longer line of play most likely has no end. One of large positions would fill the memory sooner.
  const std::size_t deepest = space_.is_packed() ? 2'000'000 : 5000;
  Storage storage(resources_.budget);
  std::vector<Frame> frames;
  std::vector<Part> parts;
  std::vector<bool> is_option;
  const auto enter = [&](rules::Id id) {
    values_[id] = kOpen;
    storage.push(frames, Frame{id, parts.size(), parts.size()});
    const rules::Moves moves = space_.moves(index_[id]);
    for (std::size_t index = 0; index < moves.size(); ++index) {
      storage.push(parts,
                   Part{moves.leaves_no_heap(index) ? rules::kNoId : add(moves.position(index)), moves.goes_on(index)});
    }
  };
  const auto value_of = [&](const Part& part) { return part.id == rules::kNoId ? 0 : values_[part.id]; };
  const rules::Id root = add(space_.pack(heap).data());
  if (values_[root] == kNew) {
    enter(root);
  }
  while (!frames.empty()) {
    Frame& frame = frames.back();
    while (frame.next < parts.size() && value_of(parts[frame.next]) < kOpen) {
      ++frame.next;
    }
    if (frame.next < parts.size()) {
      if (index_.size() > most) {
        std::ranges::for_each(frames, [&](const Frame& unfinished) { values_[unfinished.id] = kNew; });
        return std::nullopt;
      }
      if (value_of(parts[frame.next]) == kOpen || frames.size() == deepest) {
        return std::nullopt;
      }
      enter(parts[frame.next].id);
      continue;
    }
    is_option.assign(parts.size() - frame.first + 1, false);
    std::uint32_t sum = 0;
    for (const Part& part : std::span(parts).subspan(frame.first)) {
      sum ^= value_of(part);
      if (!part.goes_on && sum < is_option.size()) {
        is_option[sum] = true;
      }
      sum = part.goes_on ? sum : 0;
    }
    values_[frame.id] = static_cast<std::uint32_t>(std::ranges::find(is_option, false) - is_option.begin());
    parts.resize(frame.first);
    frames.pop_back();
  }
  return values_[root] == kOpen ? std::nullopt : std::optional(values_[root]);
}

}  // namespace jugada::games
