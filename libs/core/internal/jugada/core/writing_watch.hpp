#pragma once

/// A long answer takes time to put into words, in code that has no `Budget` at hand. So what makes text notes how much,
/// and the command's watch looks at the clock now and then.

#include <cstddef>
#include <functional>

namespace jugada {

/// While it lasts, `look` is called for each megabyte or so that this thread writes, and may throw. The first few go
/// free, so that the part of an answer that a timeout leaves is still printed.
class WritingWatch {
 public:
  explicit WritingWatch(std::function<void()> look);
  WritingWatch(const WritingWatch&) = delete;
  WritingWatch& operator=(const WritingWatch&) = delete;
  ~WritingWatch();

  static void note(std::size_t bytes);

 private:
  std::function<void()> look_;
  std::size_t bytes_left_;
  WritingWatch* outer_;
};

}  // namespace jugada
