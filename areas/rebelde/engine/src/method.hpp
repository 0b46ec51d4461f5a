#pragma once

#include <cstdint>

#include "maze_graph.hpp"

namespace jugada::rebelde {

struct Finding {
  enum class Kind : std::uint8_t {
    unfinished,  // More effort may settle it.
    too_large,   // This method never will.
    path,
    no_path,
  };
  Kind kind = Kind::unfinished;
  Trail trail;
};

/// Represents a complete method, at work on one question: is there a path with N changes to any of some exits?
class Method {
 public:
  Method() = default;
  Method(const Method&) = delete;
  Method& operator=(const Method&) = delete;
  virtual ~Method() = default;

  /// Goes on for about `effort` units of the budget. Requires that every earlier finding was `unfinished`,
  /// unless the method says otherwise.
  virtual Finding resume(std::uint64_t effort) = 0;
};

}  // namespace jugada::rebelde
