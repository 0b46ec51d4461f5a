#include "machine.hpp"

#include <cstdlib>
#include <new>

namespace jugada::karel {

Stack::~Stack() { std::free(data_); }

void Stack::grow(std::size_t slots) {
  constexpr std::size_t kFirstCapacity = 4096;
  const std::size_t capacity = std::max({slots, kFirstCapacity, capacity_ + capacity_ / 4});
  memory_.grow((capacity - capacity_) * sizeof *data_);
  void* grown = std::realloc(data_, capacity * sizeof *data_);
  if (grown == nullptr) {
    throw std::bad_alloc();
  }
  data_ = static_cast<std::int32_t*>(grown);
  capacity_ = capacity;
}

Machine::Machine(const VerifiedProgram& code, const World& start, Budget& allowance)
    : program(code),
      limits(start.limits),
      budget(allowance),
      is_rekarel(code.program().dialect == Dialect::rekarel),
      board(start, allowance),
      square(board.enter(start.karel.cell)),
      direction(start.karel.direction),
      bag(start.karel.bag),
      stack(allowance) {}

}  // namespace jugada::karel
