#pragma once

#include <vector>

#include "generator.hpp"
#include "notation/bytecode.hpp"
#include "notation/members.hpp"

namespace jugada::games {

/// Runs the bytecode of a rule or a family. An overflow abandons one clause, and the others still run.
class Machine final : public Generator {
 public:
  /// The tree must outlive the machine.
  Machine(const Tree& tree, Budget& budget);

  Listing list(Words heap, const Visitor& visit) override;

 private:
  Listing run(const CompiledClause& clause, const Visitor& visit);
  Listing sweep(const CompiledClause& clause, Members& members, Word first, const Visitor& visit);
  bool yield(const CompiledClause& clause, const Visitor& visit);
  bool flush(const CompiledClause& clause, const Visitor& visit);
  [[noreturn]] void fail(const Instruction& instruction) const;

  const Tree& tree_;
  Budget& budget_;
  Program program_;
  std::vector<Members> sets_;
  std::vector<Word> batch_;
  std::size_t batched_ = 0;  // It counts options.
};

}  // namespace jugada::games
