#pragma once

/// Holds what every user of the integer set library needs. An isl function frees the arguments that it takes, and
/// answers null to a null argument, or when it is out of operations or of memory.

#include <isl/ctx.h>
#include <isl/point.h>
#include <isl/val.h>

#include <cstdint>
#include <memory>

#include "jugada/core/int.hpp"

namespace jugada::isl_calls {

template <auto kFree>
struct Release {
  void operator()(auto* pointer) const { kFree(pointer); }
};
using Point = std::unique_ptr<isl_point, Release<isl_point_free>>;
using Value = std::unique_ptr<isl_val, Release<isl_val_free>>;

class Context {
 public:
  Context();

  isl_ctx* get() const { return context_.get(); }
  /// isl cannot call back, so the calls from here to `finish` get so many operations.
  void start(std::uint32_t operations) const;
  /// Returns whether those calls ran to their end. Throws `std::bad_alloc`.
  bool finish() const;

  isl_val* value(const Int& number) const;

 private:
  std::unique_ptr<isl_ctx, Release<isl_ctx_free>> context_;
};

/// Requires an integer.
Int number_of(const Value& value);
Int coordinate(const Point& point, int index);

}  // namespace jugada::isl_calls
