#include "word.hpp"

#include <algorithm>

namespace jugada::games {

std::vector<Word> to_words(std::span<const Heap> heaps, std::size_t width) {
  std::vector<Word> words(heaps.size() * width);
  for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
    for (std::size_t index = 0; index < heaps[heap].size(); ++index) {
      const std::optional<Word> word = to_int64(heaps[heap][index]);
      if (!word) {
        throw_too_large();
      }
      words[heap * width + index] = *word;
    }
  }
  return words;
}

Heap to_heap(Words numbers) {
  Heap heap(numbers.size());
  std::ranges::transform(numbers, heap.begin(), to_int);
  return heap;
}

}  // namespace jugada::games
