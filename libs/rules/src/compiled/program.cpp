#include "compiled/program.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace jugada::rules {
namespace {

bool word_is_of_kind(Op kind, Word number, Word base, Budget& budget) {
  if (kind == Op::is_prime) {
    return budget.spend(32), is_prime(number);
  }
  if (kind == Op::is_square) {
    return number >= 0 && square_root(number) * square_root(number) == number;
  }
  if (kind == Op::is_power && base >= 2) {
    while (number >= base && number % base == 0) {
      number /= base;
    }
    return number == 1;
  }
  budget.spend(64);
  return is_of_kind(kind, to_int(number), to_int(base), budget);
}

/// Without the processor's own instruction, the library's count is a call, which costs more than this.
Word bits_in(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<Word>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

}  // namespace

std::optional<Word> Program::run(const Word* position, std::vector<Word>& moves, std::size_t& used, Storage& storage,
                                 Budget& budget) {
  Word* const r = registers.data();
  const auto bits = [r](Register at) { return static_cast<std::uint64_t>(r[at]); };
  const std::size_t words = width;
  r[0] = position[0];
  for (std::size_t word = 1; word < words; ++word) {
    r[word] = position[word];
  }
  for (const auto& [field, to] : inputs) {
    r[to] = static_cast<Word>(bits(field.word) >> field.shift & field.mask) + field.least;
  }
  const Instruction* const first = code.data();
  for (const Instruction* next = first;;) {
    const Instruction& in = *next++;
    const auto jump_if = [&](bool holds) { next = holds ? first + in.c : next; };
    // clang-format off
    switch (in.code) {
      case Code::add: if (!checked_add(r[in.a], r[in.b], r[in.c])) { return std::nullopt; } break;
      case Code::subtract: if (!checked_add(r[in.a], -r[in.b], r[in.c])) { return std::nullopt; } break;
      case Code::multiply: if (!checked_multiply(r[in.a], r[in.b], r[in.c])) { return std::nullopt; } break;
      case Code::divide: if (r[in.b] == 0 || r[in.a] % r[in.b] != 0) { return std::nullopt; } r[in.c] = r[in.a] / r[in.b]; break;
      case Code::floor_divide: if (r[in.b] == 0) { return std::nullopt; } r[in.c] = floor_quotient(r[in.a], r[in.b]); break;
      case Code::remainder: if (r[in.b] == 0) { return std::nullopt; } r[in.c] = floor_remainder(r[in.a], r[in.b]); break;
      case Code::power: if (r[in.b] < 0 || !checked_power(r[in.a], r[in.b], r[in.c])) { return std::nullopt; } break;
      case Code::isqrt: if (r[in.a] < 0) { return std::nullopt; } r[in.c] = square_root(r[in.a]); break;
      case Code::gcd: r[in.c] = std::gcd(r[in.a], r[in.b]); break;
      case Code::minimum: r[in.c] = std::min(r[in.a], r[in.b]); break;
      case Code::maximum: r[in.c] = std::max(r[in.a], r[in.b]); break;
      case Code::wrapping_add: r[in.c] = static_cast<Word>(bits(in.a) + bits(in.b)); break;
      case Code::bit_and: r[in.c] = r[in.a] & r[in.b]; break;
      case Code::bit_or: r[in.c] = r[in.a] | r[in.b]; break;
      case Code::bit_xor: r[in.c] = r[in.a] ^ r[in.b]; break;
      case Code::and_not: r[in.c] = r[in.a] & ~r[in.b]; break;
      case Code::shift_left: r[in.c] = static_cast<Word>(bits(in.a) << (r[in.b] & 63)); break;
      case Code::shift_right: r[in.c] = static_cast<Word>(bits(in.a) >> (r[in.b] & 63)); break;
      case Code::bit_count: r[in.c] = bits_in(bits(in.a)); break;
      case Code::is_kind: r[in.c] = word_is_of_kind(in.kind, r[in.a], r[in.b], budget) ? 1 : 0; break;
      case Code::copy: r[in.c] = r[in.a]; break;
      case Code::insert: r[in.c] = static_cast<Word>(bits(in.c) + (bits(in.a) << in.b)); break;
      case Code::look_up: r[in.c] = tables[static_cast<std::size_t>(in.b + r[in.a])]; break;
      case Code::load: r[in.c] = r[in.b + r[in.a]]; break;
      case Code::store: r[in.b + r[in.a]] = r[in.c]; break;
      case Code::jump: next = first + in.c; break;
      case Code::if_equal: jump_if(r[in.a] == r[in.b]); break;
      case Code::if_unequal: jump_if(r[in.a] != r[in.b]); break;
      case Code::if_less: jump_if(r[in.a] < r[in.b]); break;
      case Code::if_not_less: jump_if(r[in.a] >= r[in.b]); break;
      case Code::if_shared_bit: jump_if((r[in.a] & r[in.b]) != 0); break;
      case Code::if_no_shared_bit: jump_if((r[in.a] & r[in.b]) == 0); break;
      // clang-format on
      case Code::next_bit:
        jump_if(r[in.a] == 0);
        r[in.b] = std::countr_zero(bits(in.a));
        r[in.a] = static_cast<Word>(bits(in.a) & (bits(in.a) - 1));
        break;
      case Code::repeat:
        budget.spend(4);
        next = first + in.c;
        break;
      case Code::yield: {
        if (used + words + 3 > moves.size()) {
          storage.resize(moves, 2 * (used + words + 3));
        }
        Word* out = moves.data() + used;
        used += words + 3;
        *out++ = r[words];
        for (std::size_t word = 1; word < words; ++word) {
          *out++ = r[words + word];
        }
        out[0] = in.c;
        out[1] = r[in.a];
        out[2] = r[in.b];
        break;
      }
      case Code::finish: return r[in.a];
      case Code::give_up: return std::nullopt;
      default: __builtin_unreachable();
    }
  }
}

}  // namespace jugada::rules
