#pragma once

/// Decides whether a test holds at some integer point. It asks isl for a point of the linear part, and branches on an
/// `or` that the point breaks. An atom that is not linear gets more facts until its value is right.

#include <map>
#include <optional>
#include <vector>

#include "jugada/core/budget.hpp"
#include "jugada/isl_calls/isl_calls.hpp"
#include "jugada/patterns/term.hpp"

namespace jugada::patterns {

/// A plain question to the solver gets so much work.
inline constexpr std::uint64_t kWorkForACheck = 15'000'000;

/// A point that it returns passes the test, and "nothing" is a proof that none does. The question is undecidable, so
/// the budget must limit the work, and its functions throw `LimitReached`.
class Solver {
 public:
  /// `variables` are all that the tests may use, in order.
  explicit Solver(std::vector<Term> variables) : variables_(std::move(variables)) {}

  std::optional<Point> find(const Term& test, Budget& budget);
  /// Finds a point with the least value of `objective`, which is a sum of variables.
  std::optional<Point> find_least(const Term& test, const Term& objective, Budget& budget);

 private:
  friend class Search;

  std::vector<Term> variables_;
  isl_calls::Context context_;
  std::map<Term, Term> definitions_;
};

}  // namespace jugada::patterns
