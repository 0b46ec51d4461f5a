#pragma once

/// What an expression of a rule gives: an exact number, `none`, a test's truth, or a collection. A value never changes,
/// so a copy shares its items.

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "jugada/core/message.hpp"
#include "jugada/rules/word.hpp"

namespace jugada::rules {

/// Values of different kinds sort in this order.
enum class Kind : std::uint8_t { none, number, tuple, set, bag, test };

/// Past these, making a collection is `LimitReached`.
inline constexpr std::size_t kMostItems = 10'000'000;
inline constexpr std::size_t kDeepestValue = 100;

class Value {
 public:
  Value() = default;
  explicit Value(Word number) : kind_(Kind::number), word_(number) {}
  /// Throws `LimitReached` past `kMostDigits`.
  static Value number(const Rational& exact);
  static Value test(bool holds) { return {Kind::test, holds ? 1 : 0}; }
  /// Sorts the items of a set or a bag, and drops the repeats of a set.
  static Value collection(Kind kind, std::vector<Value> items);
  static Value tuple(std::vector<Value> items) { return collection(Kind::tuple, std::move(items)); }
  static Value set(std::vector<Value> items) { return collection(Kind::set, std::move(items)); }

  Kind kind() const { return kind_; }
  bool is(Kind kind) const { return kind_ == kind; }
  bool is_collection() const { return kind_ >= Kind::tuple && kind_ <= Kind::bag; }
  /// Whether it is an integer that fits a word. No such number is held in any other way.
  bool is_word() const { return kind_ == Kind::number && !body_; }
  bool is_integer() const { return is_word() || (kind_ == Kind::number && fraction().get_den() == 1); }

  /// Requires a word, or a test, which gives 0 or 1.
  Word word() const { return word_; }
  /// These require a number.
  Rational exact() const { return body_ ? fraction() : Rational(to_int(word_)); }
  int sign() const { return body_ ? sgn(fraction()) : word_ < 0 ? -1 : word_ > 0 ? 1 : 0; }
  /// These require a collection.
  const std::vector<Value>& items() const { return *static_cast<const std::vector<Value>*>(body_.get()); }
  bool contains(const Value& item) const;

  /// Counts itself and all that it holds, however deep; a long number counts as several. It measures work and memory.
  std::uint64_t size() const { return body_ ? static_cast<std::uint64_t>(word_) : 1; }
  std::uint64_t hash() const;

  friend std::strong_ordering operator<=>(const Value& a, const Value& b) {
    return a.is_word() && b.is_word() ? a.word_ <=> b.word_ : compare(a, b);
  }
  friend bool operator==(const Value& a, const Value& b) {
    return a.kind_ == b.kind_ && a.word_ == b.word_ && (a.body_ == b.body_ || std::is_eq(compare(a, b)));
  }

 private:
  Value(Kind kind, Word word) : kind_(kind), word_(word) {}
  const Rational& fraction() const { return *static_cast<const Rational*>(body_.get()); }
  static std::strong_ordering compare(const Value& a, const Value& b);

  Kind kind_ = Kind::none;
  std::uint8_t depth_ = 0;
  Word word_ = 0;  // With a body, it is the size.
  std::shared_ptr<const void> body_;
};

/// Writes the value as a rule would.
std::string text_of(const Value& value, Language language);
/// Does the same for a message, in which a long value is cut.
Message brief(const Value& value);

/// Mixes the bits of a word, for hashing.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ bits >> 32) * 0x9E3779B97F4A7C15;
  return (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
}

}  // namespace jugada::rules
