#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "bounds.hpp"
#include "method.hpp"
#include "reduced_costs.hpp"

namespace jugada::rebelde {

/// The tighter bounds and the complete methods take turns on one question: is there a path with N changes to any of
/// these exits? One proof then serves them all.
class Prover {
 public:
  /// At most one is present. The proof is for every exit, and names none.
  struct Verdict {
    std::optional<Trail> trail;
    std::optional<Proof> proof;
  };

  /// Requires exits that `bounds` does not refute, and a start that is no exit.
  Prover(const MazeGraph& graph, const Bounds& bounds, std::vector<Spot> exits, std::int64_t changes, Budget& budget);

  /// Gives each method about `effort` more units of the budget.
  Verdict resume(std::uint64_t effort);

 private:
  Verdict resume(std::unique_ptr<Method>& method, Proof::Kind kind, std::uint64_t effort);
  void choose_costs();

  const Bounds& bounds_;
  std::int64_t changes_;
  Budget& budget_;
  Region region_;
  Walks to_exits_;
  std::int64_t ceiling_;
  std::optional<ReducedCosts> costs_;   // These are the reduced costs with the least total.
  std::optional<ReducedCosts> losses_;  // The clauses use these if they suit them better.
  std::uint64_t sweep_share_ = 1;
  // Each is null before its time and after it has given up.
  std::unique_ptr<Method> search_;
  std::unique_ptr<Method> sweep_;
  std::unique_ptr<Method> clauses_;
};

}  // namespace jugada::rebelde
