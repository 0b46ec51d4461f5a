#include "search/option_list.hpp"

#include <algorithm>

namespace jugada::games {

OptionList::OptionList(Generator& generator, Words heap, Resources& resources, std::size_t enough)
    : storage_(resources.budget) {
  const auto precedes = [](Words a, Words b) { return std::ranges::lexicographical_compare(a, b); };
  std::vector<Words> parts;
  listing_ = generator.list(heap, [&](const Batch& batch) {
    resources.allow(options_.size() + batch.count);
    resources.budget.spend(32 * batch.count);
    for (std::size_t index = 0; index < batch.count; ++index) {
      parts.clear();
      for (std::size_t part = 0; part < batch.parts; ++part) {
        parts.push_back(batch[index].subspan(part * generator.width, generator.width));
      }
      std::ranges::sort(parts, precedes);
      storage_.push(options_, {words_.size(), batch.parts * generator.width});
      for (const Words part : parts) {
        storage_.append(words_, part);
      }
    }
    return options_.size() <= enough;
  });
  std::ranges::sort(options_, [&](Extent a, Extent b) {
    resources.budget.spend();
    return precedes(words_of(a), words_of(b));
  });
  const auto repeats = std::ranges::unique(
      options_, [this](Extent a, Extent b) { return std::ranges::equal(words_of(a), words_of(b)); });
  options_.erase(repeats.begin(), repeats.end());
}

}  // namespace jugada::games
