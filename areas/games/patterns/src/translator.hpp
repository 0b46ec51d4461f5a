#pragma once

/// Turns the expressions and the moves of a rule into terms. Its functions throw `LimitReached` at what has no term.

#include <map>
#include <span>
#include <vector>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

class Translator {
 public:
  Translator(const rules::Rule& rule, const Heaps& heaps, Budget& budget);

  Term test(const rules::Expression& expression);
  /// Returns the move as one or several, whose results are the rule's parts. It is looked at only if `given` holds.
  std::vector<Move> moves(const rules::Move& move, const Term& given);

  bool is_stuck = false;
  std::vector<Term> failures;  // Each says when an operation that was translated has no value.

 private:
  /// A tuple has a term for each item, and a number has one.
  struct Items {
    std::vector<Term> terms;
    bool is_tuple = false;
  };
  /// Holds the loops so far, and the filters.
  struct Way {
    std::vector<Loop> loops;
    std::vector<Term> tests;
  };
  using Rest = std::function<void(const Way&)>;

  template <typename Work>
  auto assuming(const Term& given, Work work);
  void fails_if(const Term& test);
  static Items constant(const rules::Value& value);
  Items items(const rules::Expression& expression);
  Items item_by_item(const rules::Expression& expression);
  Items chosen(const rules::Expression& conditional);
  void pass_arguments(const rules::Expression& call);
  Term number(const rules::Expression& expression);
  Term operated(const rules::Expression& expression);
  Term folded(Kind kind, const rules::Expression& expression);
  Term raised(const Term& base, const Term& exponent);
  FastInt base_of(const rules::Expression& expression);
  Term comparison(const rules::Expression& expression);
  Term kind_test(const rules::Expression& expression);
  /// Returns the test that an item is in the set. `loop` gets the set's ends.
  Term membership(const Term& item, const rules::Expression& set, Loop& loop);

  void bind(const rules::Clause& clause, const Items& given);
  void follow(std::span<const rules::Clause> clauses, Way way, const Rest& rest);
  void loop_over(const rules::Clause& clause, Way way, const Rest& rest);

  const Heaps& heaps_;
  Budget& budget_;
  std::map<rules::Slot, Items> meanings_;
  std::vector<Term> assumed_;
};

}  // namespace jugada::patterns
