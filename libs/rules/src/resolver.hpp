#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "jugada/core/syntax.hpp"
#include "jugada/rules/evaluator.hpp"

namespace jugada::rules {

/// Turns the syntax of a rule's last text into expressions: it binds the names, spells out each `±`, and works out what
/// is constant. Every failure is an `InputError`.
class Resolver {
 public:
  Resolver(Rule& rule, Budget& budget) : rule_(rule), budget_(budget), evaluator_(rule, budget) {}

  Expression expression(const Syntax& syntax);
  Expression test(const Syntax& syntax);
  /// Returns the expression once for each choice of signs.
  std::vector<Expression> with_each_sign(const Syntax& syntax);
  /// Adds the clauses' variables to the names. Requires `for`, `if` or `with`.
  Clause clause(const Syntax& syntax);
  Slot declare(const Syntax& name);
  std::string name_of(const Syntax& name) const;
  Place place_of(SourceRange range) const { return {rule_.texts.size() - 1, range}; }

  Names names;  // Of two variables with one name, the later hides the earlier.
  bool knows_stuck = false;

 private:
  Expression made(Op op, std::vector<Expression> operands, SourceRange range);
  Expression made(Op op, Expression first, Expression second, SourceRange range);
  Expression finished(Expression made);
  std::vector<Expression> each_operand(const Syntax& syntax);
  Expression number(const Syntax& syntax);
  Expression variable(const Syntax& syntax);
  Expression call(const Syntax& syntax);
  Expression folded_terms(const Syntax& syntax);
  Expression rounded(Op op, const Syntax& syntax);
  Expression link(const Syntax& left, Sign sign, const Syntax& right);
  Expression comprehension(const Syntax& syntax);
  bool takes_minus(const Syntax& either_sign);
  void refuse_lost_fraction(const Expression& factor, const Expression& other, SourceRange range) const;
  std::string quote(SourceRange range) const;

  Rule& rule_;
  Budget& budget_;
  Evaluator evaluator_;
  std::size_t nodes_ = 0;
  int integer_parts_ = 0;  // So many enclose the place; a division there is exact.
  int comparisons_ = 0;    // So many enclose the place; a `\frac` there is exact.
  struct Signs {
    std::uint32_t minuses = 0;  // Bit k is set if the k-th `±` is a minus.
    unsigned used = 0;
  };
  std::optional<Signs> signs_;  // It is empty where no `±` may stand.
};

}  // namespace jugada::rules
