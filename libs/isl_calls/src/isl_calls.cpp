#include "jugada/isl_calls/isl_calls.hpp"

#include <isl/options.h>

#include <new>
#include <vector>

#include "jugada/core/error.hpp"
#include "jugada/core/headroom.hpp"

namespace jugada::isl_calls {
namespace {

/// Checks the calls that can fail only for lack of memory.
template <typename Pointee>
Pointee* allocated(Pointee* pointer) {
  if (pointer == nullptr) {
    throw std::bad_alloc();
  }
  return pointer;
}

}  // namespace

/// isl crashes if memory runs out while it makes a context, so this first makes sure that there is some to spare.
Context::Context() {
  constexpr std::size_t kSpareBytes = 1 << 20;
  require_headroom(kSpareBytes);
  context_.reset(allocated(isl_ctx_alloc()));
  isl_options_set_on_error(get(), ISL_ON_ERROR_CONTINUE);
}

void Context::start(std::uint32_t operations) const {
  isl_ctx_reset_error(get());
  isl_ctx_reset_operations(get());
  isl_ctx_set_max_operations(get(), operations);
}

bool Context::finish() const {
  isl_ctx_set_max_operations(get(), 0);
  const isl_error error = isl_ctx_last_error(get());
  if (error == isl_error_alloc) {
    throw std::bad_alloc();
  }
  return error == isl_error_none;
}

/// Numbers are converted in pieces, since isl may be built on other integers than GMP's.
isl_val* Context::value(const Int& number) const {
  std::vector<std::uint32_t> chunks(bit_length(number) / 32 + 1);
  mpz_export(chunks.data(), nullptr, -1, sizeof(std::uint32_t), 0, 0, number.get_mpz_t());
  isl_val* size = isl_val_int_from_chunks(get(), chunks.size(), sizeof(std::uint32_t), chunks.data());
  return number < 0 ? isl_val_neg(size) : size;
}

Int number_of(const Value& value) {
  const isl_size size = isl_val_n_abs_num_chunks(value.get(), sizeof(std::uint32_t));
  std::vector<std::uint32_t> chunks(static_cast<std::size_t>(size));
  ensure(isl_val_get_abs_num_chunks(value.get(), sizeof(std::uint32_t), chunks.data()) == isl_stat_ok,
         "isl gives an integer");
  Int result;
  mpz_import(result.get_mpz_t(), chunks.size(), -1, sizeof(std::uint32_t), 0, 0, chunks.data());
  return isl_val_is_neg(value.get()) == isl_bool_true ? Int(-result) : result;
}

Int coordinate(const Point& point, int index) {
  return number_of(Value(allocated(isl_point_get_coordinate_val(point.get(), isl_dim_set, index))));
}

}  // namespace jugada::isl_calls
