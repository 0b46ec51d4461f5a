#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "jugada/core/error.hpp"
#include "rule_walks/linear.hpp"

namespace jugada::frog {
namespace {

using rules::Id;
using rules::kNoId;

/// Returns the strongly connected components, each after all that it leads to (Tarjan).
std::vector<std::vector<Id>> components_of(const Equations& equations, const std::vector<Id>& roots, Budget& budget) {
  std::vector<std::vector<Id>> components;
  std::vector<Id> lowest(equations.size(), 0);  // It is 0 before a visit, and `kNoId` once the component is found.
  std::vector<Id> open;
  struct Frame {
    Id at;
    Id depth;
    std::size_t next;
  };
  std::vector<Frame> stack;
  const auto enter = [&](Id id) {
    open.push_back(id);
    stack.push_back({id, lowest[id] = static_cast<Id>(open.size()), 0});
  };
  for (const Id root : roots) {
    for (lowest[root] == 0 ? enter(root) : void(); !stack.empty();) {
      budget.spend(4);
      Frame& frame = stack.back();
      if (const std::vector<Equation::Term>& terms = equations[frame.at].terms; frame.next < terms.size()) {
        const Id to = terms[frame.next].to;
        lowest[to] == 0 ? enter(to) : void((lowest[frame.at] = std::min(lowest[frame.at], lowest[to]), ++frame.next));
        continue;
      }
      if (lowest[frame.at] == frame.depth) {
        components.emplace_back(open.begin() + frame.depth - 1, open.end());
        open.resize(frame.depth - 1);
        std::ranges::for_each(components.back(), [&](Id id) { lowest[id] = kNoId; });
      }
      stack.pop_back();
    }
  }
  return components;
}

/// A square system in whole numbers. No row has a column twice.
struct WholeSystem {
  std::vector<std::vector<Equation::Term>> rows;
  std::vector<Int> sides;
};

/// The factors L and U of a matrix modulo a prime, within its envelope: row i of L and column i of U start at
/// `first[i]`. The matrix of a chain needs no pivoting, except modulo an unlucky prime.
class EnvelopeFactors {
 public:
  EnvelopeFactors(const WholeSystem& system, Budget& budget)
      : budget_(budget), storage_(budget), first_(system.rows.size()) {
    std::iota(first_.begin(), first_.end(), 0);
    for (std::size_t row = 0; row < first_.size(); ++row) {
      for (const Equation::Term& term : system.rows[row]) {
        std::size_t& first = first_[std::max<std::size_t>(row, term.to)];
        first = std::min({first, row, std::size_t{term.to}});
      }
    }
    std::uint64_t size = 0;
    for (std::size_t row = 0; row < first_.size(); ++row) {
      starts_.push_back(static_cast<std::size_t>(std::exchange(size, size + row - first_[row])));
    }
    storage_.resize(lower_, size + 1);
    storage_.resize(upper_, size + 1);
    while (!factor(system)) {
      do {
        prime_ -= 2;
      } while (!is_prime(prime_));
    }
  }

  std::uint32_t prime() const { return prime_; }

  void solve(std::vector<std::uint32_t>& values) {
    const std::size_t size = values.size();
    budget_.spend(lower_.size() / 2 + 8 * size);
    for (std::size_t row = 0; row < size; ++row) {
      values[row] = less_dot(values[row], &lower_[starts_[row]], &values[first_[row]], row - first_[row]);
    }
    sums_.assign(size, 0);
    for (std::size_t column = size; column-- > 0;) {
      const std::uint64_t rest = values[column] + prime_ - sums_[column] % prime_;
      const std::uint64_t value = values[column] = static_cast<std::uint32_t>(rest * inverses_[column] % prime_);
      std::uint64_t* const sums = &sums_[first_[column]];
      const std::uint32_t* const entries = &upper_[starts_[column]];
      for (std::size_t at = 0, count = column - first_[column]; at < count; ++at) {
        sums[at] += value * entries[at];
      }
      if (column % kLongestSum == 0) {
        std::for_each_n(sums_.begin(), column,
                        [this](std::uint64_t& sum) { sum = sum >> 56 == 0 ? sum : sum % prime_; });
      }
    }
  }

 private:
  /// The prime is below 2^28, so this many products fit a word beside one more.
  static constexpr std::size_t kLongestSum = 250;

  std::uint32_t less_dot(std::uint32_t value, const std::uint32_t* a, const std::uint32_t* b, std::size_t count) const {
    std::uint64_t sum = 0;
    for (std::size_t at = 0; at < count; sum %= prime_) {
      for (const std::size_t end = std::min(count, at + kLongestSum); at < end; ++at) {
        sum += std::uint64_t{a[at]} * b[at];
      }
    }
    return static_cast<std::uint32_t>(value >= sum ? value - sum : value + prime_ - sum);
  }

  bool factor(const WholeSystem& system) {
    std::ranges::fill(lower_, 0);
    std::ranges::fill(upper_, 0);
    inverses_.assign(first_.size(), 0);
    for (std::size_t row = 0; row < first_.size(); ++row) {
      for (const auto& [column, entry] : system.rows[row]) {
        (column == row  ? inverses_[row]
         : column < row ? lower_[starts_[row] + column - first_[row]]
                        : upper_[starts_[column] + row - first_[column]]) =
            static_cast<std::uint32_t>(mpz_fdiv_ui(entry.get_mpz_t(), prime_));
      }
    }
    for (std::size_t at = 0; at < first_.size(); ++at) {
      std::uint32_t* const row = &lower_[starts_[at]];
      std::uint32_t* const column = &upper_[starts_[at]];
      for (std::size_t other = first_[at]; other < at; ++other) {
        const std::size_t from = std::max(first_[at], first_[other]);
        const std::size_t own = from - first_[at];
        const std::size_t theirs = starts_[other] + from - first_[other];
        const std::size_t place = other - first_[at];
        budget_.spend(8 + other - from);
        column[place] = less_dot(column[place], &lower_[theirs], column + own, other - from);
        row[place] = static_cast<std::uint32_t>(
            std::uint64_t{less_dot(row[place], row + own, &upper_[theirs], other - from)} * inverses_[other] % prime_);
      }
      const std::optional<Int> inverse = inverse_mod(less_dot(inverses_[at], row, column, at - first_[at]), prime_);
      if (!inverse) {
        return false;
      }
      inverses_[at] = static_cast<std::uint32_t>(inverse->get_ui());
    }
    return true;
  }

  Budget& budget_;
  Storage storage_;
  std::uint32_t prime_ = 268'435'399;
  std::vector<std::size_t> first_;
  std::vector<std::size_t> starts_;
  std::vector<std::uint32_t> lower_;
  std::vector<std::uint32_t> upper_;
  std::vector<std::uint32_t> inverses_;  // They are those of U's diagonal.
  std::vector<std::uint64_t> sums_;
};

/// Returns the fraction with that residue whose numerator is at most `bound`. Requires that there is one, with a
/// denominator below modulus / (2 * bound).
Rational reconstructed(const Int& residue, const Int& modulus, const Int& bound, Budget& budget) {
  std::array<Int, 2> rests{modulus, residue};
  std::array<Int, 2> factors{0, 1};
  Int quotient;
  while (rests[1] > bound) {
    budget.spend(mpz_size(rests[0].get_mpz_t()));
    mpz_fdiv_qr(quotient.get_mpz_t(), rests[0].get_mpz_t(), rests[0].get_mpz_t(), rests[1].get_mpz_t());
    mpz_submul(factors[0].get_mpz_t(), quotient.get_mpz_t(), factors[1].get_mpz_t());
    std::swap(rests[0], rests[1]);
    std::swap(factors[0], factors[1]);
  }
  return fraction(rests[1], factors[1]);
}

/// Adds one digit of the solution in base p at each step. `Number` holds an entry of the matrix times a digit.
template <typename Number>
std::vector<Int> lifted(WholeSystem& system, EnvelopeFactors& factors, std::size_t steps, const std::vector<Id>& wanted,
                        Number (*narrow)(const Int&), Budget& budget) {
  const auto prime = static_cast<int>(factors.prime());
  std::vector<std::pair<Id, Number>> entries;
  for (const std::vector<Equation::Term>& row : system.rows) {
    std::ranges::for_each(row, [&](const Equation::Term& term) { entries.emplace_back(term.to, narrow(term.weight)); });
  }
  std::vector<Number> rests(system.rows.size());
  std::vector<std::uint32_t> digits(rests.size());
  std::vector<Int> solution(wanted.size());
  Int place = 1;
  for (std::size_t step = 0; step < steps; ++step, place *= prime) {
    for (std::size_t row = 0; row < rests.size(); ++row) {
      if (Int& side = system.sides[row]; sgn(side) != 0) {
        const int sign = sgn(side);
        rests[row] += sign * static_cast<int>(mpz_tdiv_q_ui(side.get_mpz_t(), side.get_mpz_t(), factors.prime()));
      }
      const Number residue = rests[row] % prime;
      if constexpr (std::is_same_v<Number, Int>) {
        digits[row] = static_cast<std::uint32_t>(floor_mod(residue, prime).get_ui());
      } else {
        digits[row] = static_cast<std::uint32_t>(residue < 0 ? residue + prime : residue);
      }
    }
    factors.solve(digits);
    auto entry = entries.begin();
    for (std::size_t row = 0; row < rests.size(); ++row) {
      for (const auto end = entry + std::ssize(system.rows[row]); entry != end; ++entry) {
        rests[row] -= entry->second * digits[entry->first];
      }
      rests[row] /= prime;
    }
    budget.spend(wanted.size() * (1 + step / 2));
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      mpz_addmul_ui(solution[index].get_mpz_t(), place.get_mpz_t(), digits[wanted[index]]);
    }
  }
  return solution;
}

std::vector<Rational> solve_whole(WholeSystem system, const std::vector<Id>& wanted, Budget& budget) {
  // Hadamard's inequality bounds the determinant, and with the sides each numerator of Cramer's rule.
  double bits = 1;
  Int sides = 1;
  bool is_small = true;
  for (std::size_t row = 0; row < system.rows.size(); ++row) {
    Int square;
    std::ranges::for_each(system.rows[row], [&](const Equation::Term& term) { square += term.weight * term.weight; });
    bits +=
        bit_length(square) < 1000 ? std::log2(square.get_d()) / 2 + 1e-9 : static_cast<double>(bit_length(square)) / 2;
    is_small = is_small && bit_length(square) + bit_length(exactly(system.rows[row].size())) < 64;
    sides += abs(system.sides[row]);
  }
  const auto numerator_bits = static_cast<unsigned>(bits + 1) + static_cast<unsigned>(bit_length(sides));
  check_answer_bits(numerator_bits / 4);
  EnvelopeFactors factors(system, budget);
  const auto steps = static_cast<std::size_t>((numerator_bits + bits + 3) / std::log2(factors.prime())) + 1;
  Reservation memory(budget);
  memory.grow(std::uint64_t{12} * steps * wanted.size());
  const std::vector<Int> residues =
      is_small ? lifted<Word>(
                     system, factors, steps, wanted, [](const Int& entry) { return *to_int64(entry); }, budget)
               : lifted<Int>(
                     system, factors, steps, wanted, [](const Int& entry) { return entry; }, budget);
  Int modulus;
  mpz_ui_pow_ui(modulus.get_mpz_t(), factors.prime(), static_cast<unsigned>(steps));
  // The denominators divide one determinant, so after the first most need no search.
  Int denominator = 1;
  std::vector<Rational> solution;
  for (const Int& residue : residues) {
    const Rational scaled = reconstructed(residue * denominator % modulus, modulus, Int(1) << numerator_bits, budget);
    solution.emplace_back(scaled / denominator);
    denominator *= scaled.get_den();
  }
  return solution;
}

class ChainSolver {
 public:
  ChainSolver(const Equations& equations, Budget& budget)
      : equations_(equations),
        budget_(budget),
        memory_(budget),
        values_(equations.size()),
        places_(equations.size(), kNoId) {}

  Rational sum_of(const std::vector<Id>& wanted) && {
    const std::vector<std::vector<Id>> components = components_of(equations_, wanted, budget_);
    std::vector<std::size_t> owners(equations_.size());
    for (std::size_t index = 0; index < components.size(); ++index) {
      std::ranges::for_each(components[index], [&](Id id) { owners[id] = index; });
    }
    is_needed_.resize(equations_.size());
    std::ranges::for_each(wanted, [&](Id id) { is_needed_[id] = true; });
    for (std::size_t id = 0; id < equations_.size(); ++id) {
      for (const Equation::Term& term : equations_[id].terms) {
        is_needed_[term.to] = is_needed_[term.to] || owners[term.to] != owners[id];
      }
    }
    std::ranges::for_each(components, [this](const std::vector<Id>& component) { solve(component); });
    Rational sum;
    std::ranges::for_each(wanted, [&](Id id) { sum += values_[id]; });
    return sum;
  }

 private:
  /// Orders the component in breadth, twice, from a far end the second time. That keeps its envelope narrow.
  std::vector<Id> narrow_order(std::vector<Id> order) {
    for (int pass = 0; pass < 2; ++pass) {
      std::ranges::for_each(order, [&](Id id) { places_[id] = 0; });
      order = {order.back()};
      places_[order[0]] = 1;
      for (std::size_t next = 0; next < order.size(); ++next) {
        for (const Equation::Term& term : equations_[order[next]].terms) {
          if (places_[term.to] == 0) {
            places_[order.emplace_back(term.to)] = 1;
          }
        }
      }
    }
    std::ranges::reverse(order);
    return order;
  }

  void store(Id id, Rational value) {
    const std::size_t bits = bit_length(value.get_num()) + bit_length(value.get_den());
    check_answer_bits(bits / 2);
    budget_.spend(64 + bits);
    memory_.grow(64 + bits / 8);
    values_[id] = std::move(value);
  }

  void solve(const std::vector<Id>& component) {
    const std::vector<Id> order = narrow_order(component);
    std::vector<Id> wanted;
    for (Id place = 0; place < order.size(); ++place) {
      places_[order[place]] = place;
      wanted.insert(wanted.end(), is_needed_[order[place]] ? 1 : 0, place);
    }
    WholeSystem system;
    std::vector<Rational> sides;
    Int unit = 1;
    for (const Id id : order) {
      std::vector<Equation::Term>& row = system.rows.emplace_back(1, Equation::Term{places_[id], equations_[id].total});
      Rational& side = sides.emplace_back(equations_[id].constant);
      for (const auto& [to, weight] : equations_[id].terms) {
        if (places_[to] == kNoId) {
          side += weight * values_[to];
        } else if (const auto known = std::ranges::find(row, places_[to], &Equation::Term::to); known != row.end()) {
          known->weight -= weight;
        } else {
          row.push_back({places_[to], -weight});
        }
      }
      unit = order.size() == 1 ? unit : Int(lcm(unit, side.get_den()));
    }
    std::ranges::for_each(order, [&](Id id) { places_[id] = kNoId; });
    if (order.size() == 1) {
      return store(order[0], sides[0] / system.rows[0][0].weight);
    }
    std::ranges::for_each(sides, [&](const Rational& side) { system.sides.emplace_back(side * unit); });
    const std::vector<Rational> solution = solve_whole(std::move(system), wanted, budget_);
    for (std::size_t index = 0; index < wanted.size(); ++index) {
      store(order[wanted[index]], solution[index] / unit);
    }
  }

  const Equations& equations_;
  Budget& budget_;
  Reservation memory_;
  std::vector<Rational> values_;
  std::vector<Id> places_;  // Each member of the component being solved has its place here.
  std::vector<bool> is_needed_;
};

}  // namespace

Rational solve_chain(Equations equations, std::vector<Id> wanted, Budget& budget) {
  lump(equations, wanted, budget);
  return ChainSolver(equations, budget).sum_of(wanted);
}

}  // namespace jugada::frog
