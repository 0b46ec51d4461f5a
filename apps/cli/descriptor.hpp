#pragma once

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace jugada::cli {

/// Passes on the result of a system call that worked.
template <typename Result>
Result checked(Result result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

/// Owns what a system call has just opened, and throws if that failed.
class Descriptor {
 public:
  explicit Descriptor(int opened) : number_(checked(opened)) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (number_ >= 0) {
      ::close(number_);
    }
  }

  int number() const { return number_; }
  /// Unlike the destructor, it reports a write that the system had put off and that then failed.
  void close() { checked(::close(std::exchange(number_, -1))); }

 private:
  int number_;
};

}  // namespace jugada::cli
