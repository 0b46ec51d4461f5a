#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/system.hpp"

namespace jugada::karel {

/// What the judge borrows from the system. As it stands it has one lane and no Python.
struct Facilities {
  using Work = std::function<void(std::size_t lane)>;

  /// How many cases may run at once.
  std::size_t lanes = 1;
  /// Calls `work` for lane 0 on this thread, and for as many of the other lanes as it can on threads of their own.
  std::function<void(std::size_t lanes, const Work& work)> in_parallel = [](std::size_t /*lanes*/, const Work& work) {
    work(0);
  };
  /// Throws `std::system_error` if the program cannot be started, or `CannotConfine`.
  std::function<std::unique_ptr<Process>(const std::vector<std::string>& command, std::size_t channels, Rights rights)>
      start;
  /// The programs to try, in order.
  std::vector<std::string> python3;
  std::vector<std::string> python2;
  /// Every script of a package runs with these rights.
  Rights rights = Rights::confined;
  /// Makes what the judge throws where the system cannot confine. `check` reports an `InputError` as a defect of the
  /// package and goes on, so a caller that wants it to stop there gives another type.
  std::function<std::exception_ptr(const Message& cause)> refusal = [](const Message& cause) {
    return std::make_exception_ptr(InputError(cause));
  };
};

}  // namespace jugada::karel
