#include "jugada/core/writing_watch.hpp"

#include <utility>

namespace jugada {
namespace {

constexpr std::size_t kFreeBytes = 16 << 20;
constexpr std::size_t kBytesBetweenLooks = 1 << 20;
constexpr std::size_t kBytesOfAnyPiece = 16;

thread_local WritingWatch* innermost_watch = nullptr;

}  // namespace

WritingWatch::WritingWatch(std::function<void()> look)
    : look_(std::move(look)), bytes_left_(kFreeBytes), outer_(std::exchange(innermost_watch, this)) {}

WritingWatch::~WritingWatch() { innermost_watch = outer_; }

void WritingWatch::note(std::size_t bytes) {
  WritingWatch* const watch = innermost_watch;
  if (watch == nullptr) {
    return;
  }
  if (watch->bytes_left_ > bytes + kBytesOfAnyPiece) {
    watch->bytes_left_ -= bytes + kBytesOfAnyPiece;
    return;
  }
  // The message of a timeout is text too.
  watch->bytes_left_ = kBytesBetweenLooks;
  watch->look_();
}

}  // namespace jugada
