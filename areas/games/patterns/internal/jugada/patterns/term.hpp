#pragma once

/// A term is an integer or a test, in numbered variables. The functions that make terms keep them in one form, so that
/// terms which are plainly equal are the same term: `(n + 5) % 4 = 0` is `n % 4 = 3`.
///
/// Every term has a value everywhere. Where the notation has none, x / 0 is 0, x % 0 is x, and `ilog`, `valuation` and
/// `root` are 0. `undefined` says where that happens.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "jugada/patterns/ranges.hpp"

namespace jugada::patterns {

// clang-format off
enum class Kind : std::uint8_t {
  // A sum is a constant plus multiples of atoms, which are the other numbers.
  sum, variable, quotient, remainder, product, power, ilog, valuation, root, gcd, minimum, maximum, absolute, choice,
  // These atoms are 1 or 0. `is_digit` says that its first part is a digit of its second.
  is_prime, is_square, is_cube, is_fibonacci, is_power, is_digit,
  // These are the tests. `all` of nothing is true, and `any` of nothing is false.
  within, all, any,
};
// clang-format on

struct Node;

class Term {
 public:
  Term() : Term(0) {}
  Term(int number) : Term(FastInt(number)) {}
  Term(const FastInt& number);
  /// Takes the node as it is, and works out its key. Throws `LimitReached` if the term is very long.
  explicit Term(Node node);

  const Node* operator->() const { return node_.get(); }
  const Term& operator[](std::size_t part) const;
  bool is(Kind kind) const;
  bool is_constant() const;
  bool is_true() const;
  bool is_false() const;

  friend bool operator==(const Term& a, const Term& b);
  /// The order is the same on every run. Variables come first, by their numbers.
  friend bool operator<(const Term& a, const Term& b);

 private:
  std::shared_ptr<const Node> node_;
};

struct Node {
  Kind kind = Kind::sum;
  std::vector<Term> parts;
  FastInt number;                // It is a sum's constant, a variable's index, or a base.
  std::vector<FastInt> factors;  // A sum has one for each part.
  Ranges values;                 // `within` says that its one part, which has no constant, is among these.
  Range bounds;                  // A number never leaves them.
  std::string key;
};

using Point = std::vector<FastInt>;

Term variable(std::size_t index, Range bounds = {});
Term operator+(const Term& a, const Term& b);
Term operator-(const Term& a, const Term& b);
Term operator*(const Term& a, const Term& b);
/// These round down.
Term operator/(const Term& a, const Term& b);
Term operator%(const Term& a, const Term& b);
/// Makes an atom from `power` on. A `power` has its exponent as its part, and is 1 if that is negative. A `choice` has
/// a test and two numbers. Requires base >= 2 where there is one.
Term apply(Kind kind, std::vector<Term> parts, const FastInt& base = 0);
/// Returns any number as a sum, even one that is a lone atom.
Node as_sum(const Term& number);

Term within(const Term& number, const Ranges& values);
Term equal(const Term& a, const Term& b);
Term at_most(const Term& a, const Term& b);
Term below(const Term& a, const Term& b);
/// These keep the order of the tests, so an earlier one can guard a later one.
Term every(const std::vector<Term>& tests);
Term some(const std::vector<Term>& tests);
inline Term truth(bool holds) { return holds ? every({}) : some({}); }
inline Term operator&&(const Term& a, const Term& b) { return every({a, b}); }
inline Term operator||(const Term& a, const Term& b) { return some({a, b}); }
Term operator!(const Term& test);
/// Returns the tests that must all hold for this one to hold.
std::vector<Term> conjuncts(const Term& test);

/// Puts `values[i]` for variable i. Later variables stay. The result means the same wherever the values respect the
/// bounds of their variables.
Term substituted(const Term& term, std::span<const Term> values);
/// Makes the term again from the inside out. `change` gets each part once that has its new parts.
Term rewritten(const Term& term, const std::function<Term(const Term&)>& change);
/// Returns a test that agrees with this one wherever `given` holds, without the parts that the others settle.
Term simplified(const Term& test, const Term& given = truth(true));
/// Returns the test that the notation, reading from the left, would meet an operation with no value.
Term undefined(const Term& term);
/// Visits the parts of the parts, then the parts, and last the term.
void each_part(const Term& term, const std::function<void(const Term&)>& visit);
bool mentions(const Term& term, const Term& part);

/// Gives values to the variables, and may overrule those of some atoms. A test is worth 1 or 0. Its functions throw
/// `LimitReached` for a huge power or prime.
struct Valuation {
  std::span<const FastInt> variables;
  const std::map<Term, FastInt>* guessed = nullptr;

  FastInt of(const Term& term) const;
  /// Works the term out from the values of its parts, even if it has a guessed one.
  FastInt by_parts(const Term& term) const;
  bool holds(const Term& test) const;
};

inline FastInt value_at(const Term& term, const Point& point) { return Valuation{point}.of(term); }
inline bool holds_at(const Term& test, const Point& point) { return Valuation{point}.holds(test); }
Point value_at(const std::vector<Term>& terms, const Point& point);

inline const Term& Term::operator[](std::size_t part) const { return node_->parts[part]; }
inline bool Term::is(Kind kind) const { return node_->kind == kind; }
inline bool Term::is_constant() const { return is(Kind::sum) && node_->parts.empty(); }
inline bool Term::is_true() const { return is(Kind::all) && node_->parts.empty(); }
inline bool Term::is_false() const { return is(Kind::any) && node_->parts.empty(); }
inline bool operator==(const Term& a, const Term& b) { return a.node_ == b.node_ || a->key == b->key; }
inline bool operator<(const Term& a, const Term& b) { return a->key < b->key; }

}  // namespace jugada::patterns
