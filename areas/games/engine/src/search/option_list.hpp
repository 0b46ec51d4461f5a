#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "generator.hpp"
#include "jugada/core/storage.hpp"
#include "jugada/games/resources.hpp"

namespace jugada::games {

/// Holds the options of a heap, each once: its heaps in ascending order, and the options in ascending order.
class OptionList {
 public:
  /// It may stop once the rule has given more than `enough`.
  OptionList(Generator& generator, Words heap, Resources& resources,
             std::size_t enough = std::numeric_limits<std::size_t>::max());

  std::size_t size() const { return options_.size(); }
  Words operator[](std::size_t index) const { return words_of(options_[index]); }
  bool is_whole() const { return listing_ == Listing::whole; }
  bool overflowed() const { return listing_ == Listing::overflowed; }

 private:
  struct Extent {
    std::size_t begin;
    std::size_t length;
  };
  Words words_of(Extent option) const { return Words(words_).subspan(option.begin, option.length); }

  Storage storage_;
  std::vector<Word> words_;
  std::vector<Extent> options_;
  Listing listing_;
};

}  // namespace jugada::games
