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

 private:
  int number_;
};

}  // namespace jugada::cli
