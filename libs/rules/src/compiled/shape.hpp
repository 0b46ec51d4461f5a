#pragma once

/// A shape is a family of values that a few machine words can hold, one in each *field*.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "jugada/rules/position_index.hpp"

namespace jugada::rules {

/// Lists values in ascending order, with no repeats.
using Members = std::shared_ptr<const std::vector<Value>>;
inline constexpr std::size_t kMostMembers = 1024;
inline constexpr Word kLargestField = Word{1} << 61;

Members members_of(std::vector<Value> values);
Members united(const Members& a, const Members& b);
/// Returns -1 for a value that is not among them.
Word index_among(const Members& members, const Value& value);
constexpr std::size_t words_for(std::size_t bits) { return bits == 0 ? 1 : (bits + 63) / 64; }

struct Shape {
  /// A number from `low` to `high`, or a test, is one field. A set has a bit for each of the members, and a choice is
  /// the index of one. `any` value is its number in a `ValueIndex`, and compiled code cannot look into it.
  enum class Form : std::uint8_t { number, test, tuple, set, choice, any };

  Form form = Form::any;
  Word low = 0;
  Word high = 0;
  std::vector<Shape> parts;
  Members members;

  bool has_any() const;
  std::size_t fields() const;
  /// Lists all its values, if they are at most `most`. The last part of a tuple changes fastest.
  std::optional<std::vector<Value>> values(std::size_t most) const;
};

Shape shape_of(const Value& value);
/// Returns the least shape that holds both.
Shape joined(const Shape& a, const Shape& b);
/// Returns `after`, with room to grow further wherever it has outgrown `before`.
Shape with_slack(const Shape& before, Shape after);

/// Packs the fields of a shape into words. The low two bits of the first word are left to the searches.
class Packing {
 public:
  struct Field {
    std::uint32_t word = 0;
    std::uint32_t shift = 0;
    std::uint64_t mask = 0;
    Word least = 0;  // The field holds its value less this.
  };

  Packing(Shape shape, ValueIndex& others);

  const Shape& shape() const { return shape_; }
  const std::vector<Field>& fields() const { return fields_; }
  std::size_t width() const { return used_.size(); }

  /// Returns whether the value fits.
  bool pack(const Value& value, Word* words) const;
  Value unpack(const Word* words) const;

 private:
  void add_fields(const Shape& shape);
  void add_field(unsigned bits, Word least);
  bool pack(const Shape& shape, const Value& value, const Field*& field, Word* words) const;
  Value unpack(const Shape& shape, const Field*& field, const Word* words) const;

  Shape shape_;
  ValueIndex& others_;
  std::vector<Field> fields_;
  std::vector<unsigned> used_{2};  // Each word has so many bits taken.
};

}  // namespace jugada::rules
