#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "jugada/core/message.hpp"

namespace jugada {

/// Finds what a misspelt word was meant to be. The distance counts inserted, deleted, changed and swapped letters, and
/// ignores case and the difference between `-` and `_`. A candidate is near when about a third of the word or less
/// differs, or when the word is the candidate cut short.
class NearestName {
 public:
  explicit NearestName(std::string_view word);

  /// Among equally near candidates, the first one offered wins.
  void offer(std::string_view candidate);
  /// Returns an empty string if no candidate was near.
  const std::string& best() const { return best_; }
  /// Returns "Did you mean...?", or nothing.
  Message question() const;

 private:
  std::u32string word_;
  std::size_t to_beat_;
  std::string best_;
};

}  // namespace jugada
