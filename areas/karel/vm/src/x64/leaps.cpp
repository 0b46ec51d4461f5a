#include "x64/leaps.hpp"

#include <cstdlib>

#include "x64/cycles.hpp"

namespace jugada::karel::vm::x64 {
namespace {

using Kind = Cycle::Quantity::Kind;

/// rcx holds the number of rounds.
class Leap {
 public:
  Leap(Assembler& a, const Setting& setting, const Cycle& cycle) : a_(a), setting_(setting), cycle_(cycle) {}

  void emit() {
    // The sides go first, since they show that the other squares exist.
    for (const Cycle::Side& side : cycle_.sides) {
      a_.test(square_part(side.squares, side.is_crossed ? offsetof(Square, barriers) : offsetof(Square, walls), 1),
              side.bit);
      side.is_closed ? a_.jz(done_) : a_.jnz(done_);
    }
    a_.mov(ecx, 1 << 30);
    for (const Cycle::Quantity& quantity : cycle_.quantities) {
      keep_in_range(quantity);
    }
    keep_within(kStepsLeft, cycle_.steps);
    for (const Action action : kActions) {
      if (setting_.is_capped[action] && cycle_.actions[action] > 0) {
        keep_within(kActionsLeft[action], cycle_.actions[action]);
      }
    }
    charge(kStepsLeft, cycle_.steps);
    for (const Action action : kActions) {
      charge(kActionsLeft[action], cycle_.actions[action]);
    }
    for (const Cycle::Quantity& quantity : cycle_.quantities) {
      if (quantity.change != 0) {
        a_.imul(eax, ecx, quantity.change);
        a_.emit(Inst::kIdAdd, operand_of(quantity), eax);
      }
    }
    a_.bind(done_);
  }

 private:
  static asmjit::Operand operand_of(const Cycle::Quantity& quantity) {
    if (quantity.kind == Kind::bag) {
      return kBag;
    }
    return quantity.kind == Kind::pile ? pile_at(quantity.place) : slot(quantity.place);
  }

  void keep_in_range(const Cycle::Quantity& quantity) {
    // eax gets the distance to the end of the range that it moves towards.
    if (quantity.change > 0) {
      a_.mov(eax, quantity.high);
      a_.emit(Inst::kIdSub, eax, operand_of(quantity));
    } else {
      a_.emit(Inst::kIdMov, eax, operand_of(quantity));
      a_.sub(eax, quantity.low);
    }
    a_.cmp(eax, quantity.high - quantity.low);
    a_.ja(done_);
    if (quantity.change == 0) {
      return;
    }
    if (const auto stride = static_cast<std::uint32_t>(std::abs(quantity.change)); stride > 1) {
      // It may round down by one round too many, which the code after it then runs.
      a_.mov(edx, static_cast<std::uint32_t>((std::uint64_t{1} << 32) / stride));
      a_.imul(rax, rdx);
      a_.shr(rax, 32);
    }
    a_.inc(eax);
    a_.cmp(eax, ecx);
    a_.cmovb(ecx, eax);
  }

  /// Requires that `left` is not negative.
  void keep_within(const Gpq& left, std::int32_t each) {
    const Label fits = a_.newLabel();
    a_.imul(rax, rcx, each);
    a_.cmp(rax, left);
    a_.jle(fits);
    a_.mov(rax, left);
    a_.xor_(edx, edx);
    a_.mov(ecx, each);
    a_.div(rdx, rax, rcx);
    a_.mov(rcx, rax);
    a_.bind(fits);
  }

  void charge(const Gpq& left, std::int32_t each) {
    if (each > 1) {
      a_.imul(rax, rcx, each);
    }
    if (each > 0) {
      a_.sub(left, each > 1 ? rax : rcx);
    }
  }

  Assembler& a_;
  const Setting& setting_;
  const Cycle& cycle_;
  Label done_ = a_.newLabel();
};

}  // namespace

void emit_leaps(Assembler& a, const Setting& setting, const Node& head,
                const std::function<bool(const Node*)>& may_visit) {
  for (const Cycle& cycle : cycles_through(head, setting, may_visit)) {
    Leap(a, setting, cycle).emit();
  }
}

}  // namespace jugada::karel::vm::x64
