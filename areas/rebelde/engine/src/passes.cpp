#include "passes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

#include "residues.hpp"
#include "routes.hpp"

namespace jugada::rebelde {
namespace {

/// Finds, for each exit, the sum over its paths of y^loss, at consecutive points y. It goes forwards as far as each
/// exit, and then backwards from the goal to meet that.
class Pass {
 public:
  Pass(const Routes& routes, Residue prime, std::size_t first_point, Budget& budget)
      : routes_(routes), prime_(prime), budget_(budget) {
    for (std::size_t at = 0; at < kPoints; ++at) {
      std::uint64_t power = 1;
      for (Factors& factors : powers_) {
        power = power * (first_point + at) % prime;
        factors.values[at] = static_cast<Residue>(power);
        factors.quotients[at] = static_cast<Residue>((power << 32) / prime);
      }
    }
  }

  /// The exits are in the order of the stages.
  std::vector<Values> run() {
    Values one{};
    one.fill(1);
    std::vector<std::vector<Values>> arrivals;
    std::vector<Values> values{one};
    std::vector<Values> next;
    for (const Routes::Stage& stage : routes_.stages()) {
      if (stage.ending != nullptr) {
        cross(stage, *stage.ending, values, arrivals.emplace_back());
      }
      cross(stage, *stage.before_exit, values, next);
      values.swap(next);
    }
    std::vector<Values> sums(arrivals.size());
    values.resize(std::max<std::size_t>(values.size(), 1));
    values.front() = one;
    for (auto stage = routes_.stages().rbegin(); !arrivals.empty(); ++stage) {
      if (stage->ending != nullptr) {
        sums[arrivals.size() - 1] = dot(arrivals.back(), values);
        arrivals.pop_back();
      }
      cross(*stage, *stage->after_exit, values, next);
      values.swap(next);
    }
    return sums;
  }

 private:
  /// `to` never shrinks, so it is seldom filled with zeros.
  void cross(const Routes::Stage& stage, const Routes::Edges& edges, const std::vector<Values>& from,
             std::vector<Values>& to) {
    to.resize(std::max(to.size(), edges.targets));
    for (std::size_t move = 0; move < edges.by_move.size(); ++move) {
      const std::span list(edges.by_move[move]);
      budget_.spend(list.size());
      const Factors* const factors = stage.costs[move] == 0 ? nullptr : &powers_.at(stage.costs[move] - 1);
      add_along({list.first(edges.firsts[move]), true, factors, prime_}, from.data(), to.data());
      add_along({list.subspan(edges.firsts[move]), false, factors, prime_}, from.data(), to.data());
    }
  }

  Values dot(const std::vector<Values>& first, const std::vector<Values>& second) {
    budget_.spend(kPoints * first.size());
    Values sums{};
    for (std::size_t node = 0; node < first.size(); ++node) {
      for (std::size_t at = 0; at < kPoints; ++at) {
        sums[at] = static_cast<Residue>((sums[at] + std::uint64_t{first[node][at]} * second[node][at]) % prime_);
      }
    }
    return sums;
  }

  std::array<Factors, 2> powers_{};  // A cell settles at most two steps.
  const Routes& routes_;
  Residue prime_;
  Budget& budget_;
};

/// Returns a number of bits that the sum of y^loss over all the paths does not pass.
double bits_at(double y, const Routes& routes, Budget& budget) {
  constexpr double kPastUnderflow = 1e-200;
  std::vector<double> before{1};
  std::vector<double> after;
  double bits = 1;  // This one covers the rounding.
  for (const Routes::Stage& stage : routes.stages()) {
    const auto add = [&](const Routes::Edges& edges, const std::vector<double>& from, std::vector<double>& to) {
      const bool is_turned = &edges == stage.after_exit;
      to.resize(is_turned ? edges.sources : edges.targets, kPastUnderflow);
      for (std::size_t move = 0; move < edges.by_move.size(); ++move) {
        budget.spend(edges.by_move[move].size());
        const double weight = std::pow(y, stage.costs[move]);
        for (const Routes::Edge edge : edges.by_move[move]) {
          to[is_turned ? edge.from : edge.to] += weight * from[is_turned ? edge.to : edge.from];
        }
      }
    };
    std::vector<double> still_before;
    std::vector<double> now_after;
    add(*stage.before_exit, before, still_before);
    add(*stage.after_exit, after, now_after);
    if (stage.ending != nullptr) {
      add(*stage.ending, before, now_after);
    }
    before.swap(still_before);
    after.swap(now_after);
    const double sum = std::reduce(before.begin(), before.end(), std::reduce(after.begin(), after.end()));
    for (std::vector<double>* ways : {&before, &after}) {
      std::ranges::for_each(*ways, [scale = 1 / sum](double& share) { share *= scale; });
    }
    bits += std::log2(sum);
  }
  return bits;
}

/// Holds a prime, and the losses whose counts may be too large for the primes before it.
struct Round {
  Residue prime = 0;
  std::size_t least_loss = 0;
  std::size_t losses = 0;
  std::size_t first_pass = 0;  // It counts the passes of the rounds before.

  std::size_t passes() const { return (losses + kPoints - 1) / kPoints; }
};

/// No term of a sum is larger than the sum, so each y bounds every count. Those far from the middle need few primes.
std::vector<Round> plan_rounds(const Routes& routes, std::size_t arrows, Budget& budget, const Cores& cores) {
  constexpr std::array kSlopes = {-3.0, -1.5, 0.0, 1.25, 2.5, 4.5};
  std::array<double, kSlopes.size()> bits{};
  cores.run_jobs(bits.size(), budget, [&](std::size_t job, std::size_t /*lane*/, Budget& share) {
    bits.at(job) = bits_at(std::exp2(kSlopes.at(job)), routes, share);
  });
  std::vector<Round> rounds;
  Int prime = 2'100'000'000;
  for (double known_bits = 0;; known_bits += std::log2(prime.get_d())) {
    Round round{.first_pass = rounds.empty() ? 0 : rounds.back().first_pass + rounds.back().passes()};
    for (std::size_t loss = 0; loss <= arrows; ++loss) {
      const auto leaves_open = [&](double most, double slope) {
        return most - slope * static_cast<double>(loss) >= known_bits;
      };
      if (std::ranges::equal(bits, kSlopes, leaves_open)) {
        round.least_loss = round.losses == 0 ? loss : round.least_loss;
        round.losses = loss - round.least_loss + 1;
      }
    }
    if (round.losses == 0) {
      return rounds;
    }
    mpz_nextprime(prime.get_mpz_t(), prime.get_mpz_t());
    round.prime = static_cast<Residue>(prime.get_ui());
    rounds.push_back(round);
  }
}

/// Turns the values of a polynomial at 1, 2, 3... into its coefficients, by Newton's differences.
void interpolate(std::vector<std::uint64_t>& values, std::uint64_t prime) {
  std::vector<std::uint64_t> inverses(values.size(), 1);
  for (std::size_t order = 1; order < values.size(); ++order) {
    inverses[order] = order == 1 ? 1 : (prime - prime / order) * inverses[prime % order] % prime;
    for (std::size_t at = values.size() - 1; at >= order; --at) {
      values[at] = (values[at] + prime - values[at - 1]) * inverses[order] % prime;
    }
  }
  for (std::size_t point = values.size() - 1; point > 0; --point) {
    for (std::size_t at = point - 1; at + 1 < values.size(); ++at) {
      values[at] = (values[at] + (prime - point) * values[at + 1]) % prime;
    }
  }
}

/// The counts are right modulo `product`, and `values` are their polynomial's at 1, 2, 3... modulo the round's prime.
/// Makes them right modulo both.
void correct(std::vector<Int>& by_loss, const Int& product, const Round& round, std::vector<std::uint64_t> values) {
  const std::uint64_t prime = round.prime;
  std::vector<std::uint64_t> known(by_loss.size());
  std::ranges::transform(by_loss, known.rbegin(),
                         [&](const Int& count) { return mpz_fdiv_ui(count.get_mpz_t(), round.prime); });
  for (std::uint32_t point = 1; point <= values.size(); ++point) {
    const std::uint64_t so_far =
        std::accumulate(known.begin(), known.end(), std::uint64_t{0},
                        [&](std::uint64_t sum, std::uint64_t term) { return (sum * point + term) % prime; });
    Int scale;
    mpz_powm_ui(scale.get_mpz_t(), Int(point).get_mpz_t(), static_cast<unsigned>(round.least_loss),
                Int(round.prime).get_mpz_t());
    scale = inverse_mod(scale * product, Int(round.prime)).value();
    values[point - 1] = (values[point - 1] + prime - so_far) * scale.get_ui() % prime;
  }
  interpolate(values, prime);
  for (std::size_t at = 0; at < values.size(); ++at) {
    by_loss[round.least_loss + at] += product * static_cast<Residue>(values[at]);
  }
}

}  // namespace

std::map<Cell, ByChanges> count_by_passes(const Region& region, Budget& budget, const Cores& cores) {
  const std::size_t arrows = region.arrows().size();
  const Routes routes(costs_for_losses(region, 0), budget);
  std::vector<Cell> exits;
  for (const Routes::Stage& stage : routes.stages()) {
    if (stage.ending != nullptr) {
      exits.push_back(region.graph().cell(stage.spot));
    }
  }
  constexpr std::uint64_t kMostBytesOfLanes = std::uint64_t{1} << 29;
  const std::uint64_t lane_bytes = (exits.size() + 3) * routes.most_nodes() * sizeof(Values);
  const auto lanes =
      static_cast<std::size_t>(std::clamp<std::uint64_t>(kMostBytesOfLanes / lane_bytes, 1, cores.lanes));
  Reservation memory(budget);
  memory.grow(lanes * lane_bytes);
  const Cores used{lanes, cores.in_parallel};

  const std::vector<Round> rounds = plan_rounds(routes, arrows, budget, used);
  std::vector<std::vector<Values>> sums(rounds.back().first_pass +
                                        rounds.back().passes());  // By pass, and then by exit.
  used.run_jobs(sums.size(), budget, [&](std::size_t pass, std::size_t /*lane*/, Budget& share) {
    const Round& round = *--std::ranges::upper_bound(rounds, pass, {}, &Round::first_pass);
    sums[pass] = Pass(routes, round.prime, 1 + (pass - round.first_pass) * kPoints, share).run();
  });

  std::map<Cell, ByChanges> counts;
  for (std::size_t exit = 0; exit < exits.size(); ++exit) {
    std::vector<Int> by_loss(arrows + 1);
    Int product = 1;
    for (const Round& round : rounds) {
      budget.spend(4 * arrows * round.losses);
      std::vector<std::uint64_t> values(round.losses);
      for (std::size_t at = 0; at < values.size(); ++at) {
        values[at] = sums[round.first_pass + at / kPoints][exit][at % kPoints];
      }
      correct(by_loss, product, round, std::move(values));
      product *= round.prime;
    }
    for (std::size_t loss = 0; loss <= arrows; ++loss) {
      if (by_loss[loss] != 0) {
        counts[exits[exit]].emplace(arrows - loss, std::move(by_loss[loss]));
      }
    }
  }
  return counts;
}

}  // namespace jugada::rebelde
