#include "compiled/shape.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace jugada::rules {
namespace {

constexpr std::size_t kMostParts = 512;

/// Adds to some numbers, or to some tuples of numbers, the rest of their box, if that is not much more.
Members with_their_box(const Members& members) {
  if (members->empty() || members->front().is(Kind::set)) {
    return members;
  }
  Shape box = shape_of(members->front());
  std::ranges::for_each(*members, [&](const Value& member) { box = joined(box, shape_of(member)); });
  std::optional<std::vector<Value>> all = box.values(std::min(kMostMembers, 2 * members->size() + 8));
  return all ? members_of(std::move(*all)) : members;
}

}  // namespace

Members members_of(std::vector<Value> values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return std::make_shared<const std::vector<Value>>(std::move(values));
}

Members united(const Members& a, const Members& b) {
  if (a == b || std::includes(a->begin(), a->end(), b->begin(), b->end())) {
    return a;
  }
  std::vector<Value> both;
  std::set_union(a->begin(), a->end(), b->begin(), b->end(), std::back_inserter(both));
  return both.size() == b->size() ? b : std::make_shared<const std::vector<Value>>(std::move(both));
}

Word index_among(const Members& members, const Value& value) {
  const auto found = std::lower_bound(members->begin(), members->end(), value);
  return found != members->end() && *found == value ? found - members->begin() : -1;
}

bool Shape::has_any() const { return form == Form::any || std::ranges::any_of(parts, &Shape::has_any); }

std::size_t Shape::fields() const {
  std::size_t count = form == Form::tuple ? 0 : form == Form::set ? words_for(members->size()) : 1;
  std::ranges::for_each(parts, [&](const Shape& part) { count += part.fields(); });
  return count;
}

std::optional<std::vector<Value>> Shape::values(std::size_t most) const {
  std::vector<Value> all;
  if (form == Form::choice && members->size() <= most) {
    return *members;
  }
  if ((form == Form::number || form == Form::test) && high / 2 - low / 2 < static_cast<Word>(most / 2)) {
    for (Word step = 0; step <= high - low; ++step) {
      all.push_back(form == Form::test ? Value::test(low + step != 0) : Value(low + step));
    }
    return all;
  }
  if (form == Form::set && std::cmp_less(members->size(), std::bit_width(most))) {
    for (std::size_t mask = 0; mask < std::size_t{1} << members->size(); ++mask) {
      std::vector<Value> items;
      for (std::size_t rest = mask; rest != 0; rest &= rest - 1) {
        items.push_back((*members)[std::countr_zero(rest)]);
      }
      all.push_back(Value::set(std::move(items)));
    }
    return all;
  }
  if (form != Form::tuple) {
    return std::nullopt;
  }
  std::vector<std::vector<Value>> prefixes(1);
  for (const Shape& part : parts) {
    const std::optional<std::vector<Value>> items = part.values(most / prefixes.size() + 1);
    if (!items || items->size() * prefixes.size() > most) {
      return std::nullopt;
    }
    for (const std::vector<Value>& prefix : std::exchange(prefixes, {})) {
      std::ranges::for_each(*items, [&](const Value& item) { prefixes.emplace_back(prefix).push_back(item); });
    }
  }
  std::ranges::for_each(prefixes, [&](std::vector<Value>& items) { all.push_back(Value::tuple(std::move(items))); });
  return all;
}

Shape shape_of(const Value& value) {
  using Form = Shape::Form;
  if (value.is(Kind::test) || (value.is_word() && std::abs(value.word()) < kLargestField)) {
    return {value.is_word() ? Form::number : Form::test, value.word(), value.word()};
  }
  if (value.is(Kind::none)) {
    return {.form = Form::choice, .members = members_of({value})};
  }
  if (value.is(Kind::set) && value.items().size() <= kMostMembers) {
    return {.form = Form::set, .members = std::make_shared<const std::vector<Value>>(value.items())};
  }
  Shape shape;
  if (value.is(Kind::tuple) && value.items().size() <= kMostParts) {
    shape.form = Form::tuple;
    std::ranges::for_each(value.items(), [&](const Value& item) { shape.parts.push_back(shape_of(item)); });
  }
  return shape;
}

Shape joined(const Shape& a, const Shape& b) {
  using Form = Shape::Form;
  if (a.form != b.form || a.parts.size() != b.parts.size() || a.form == Form::choice) {
    // Tuples of several lengths, or sets beside other things, seldom stop growing.
    const auto is_listable = [](const Shape& shape) { return shape.form != Form::set; };
    const bool has_choice = a.form == Form::choice || b.form == Form::choice;
    const auto first = has_choice && is_listable(a) && is_listable(b) ? a.values(kMostMembers) : std::nullopt;
    const auto second = first ? b.values(kMostMembers) : std::nullopt;
    return second ? Shape{.form = Form::choice, .members = united(members_of(*first), members_of(*second))} : Shape();
  }
  Shape both{a.form, std::min(a.low, b.low), std::max(a.high, b.high)};
  for (std::size_t index = 0; index < a.parts.size(); ++index) {
    both.parts.push_back(joined(a.parts[index], b.parts[index]));
  }
  both.members = a.form == Form::set ? united(a.members, b.members) : nullptr;
  return both.members && both.members->size() > kMostMembers ? Shape() : both;
}

Shape with_slack(const Shape& before, Shape after) {
  if (before.form != after.form || before.parts.size() != after.parts.size()) {
    return after;
  }
  const Word span = after.high - after.low;
  // A small range is most often a board's, so it gets little room.
  const Word slack = span < 16 ? 0 : std::min(span, kLargestField / 32) * 15;
  after.low = after.low < before.low ? std::max(after.low - slack, after.low < 0 ? -kLargestField : 0) : after.low;
  after.high = after.high > before.high ? std::min(after.high + slack, kLargestField) : after.high;
  for (std::size_t index = 0; index < after.parts.size(); ++index) {
    after.parts[index] = with_slack(before.parts[index], std::move(after.parts[index]));
  }
  if (after.form == Shape::Form::set && after.members->size() > before.members->size()) {
    after.members = with_their_box(after.members);
  }
  return after;
}

Packing::Packing(Shape shape, ValueIndex& others) : shape_(std::move(shape)), others_(others) { add_fields(shape_); }

void Packing::add_field(unsigned bits, Word least) {
  bits = std::max(bits, 1U);
  const auto room = std::ranges::find_if(used_, [&](unsigned taken) { return taken + bits <= 64; });
  const auto word = static_cast<std::uint32_t>(room - used_.begin());
  used_.resize(std::max<std::size_t>(used_.size(), word + 1));
  fields_.push_back({word, used_[word], ~std::uint64_t{0} >> (64 - bits), least});
  used_[word] += bits;
}

void Packing::add_fields(const Shape& shape) {
  const auto bits_for = [](std::uint64_t largest) { return static_cast<unsigned>(std::bit_width(largest)); };
  switch (shape.form) {
    case Shape::Form::tuple: std::ranges::for_each(shape.parts, [this](const Shape& part) { add_fields(part); }); break;
    case Shape::Form::set:
      for (std::size_t word = 0; word < shape.fields(); ++word) {
        add_field(static_cast<unsigned>(std::min<std::size_t>(shape.members->size() - 64 * word, 64)), 0);
      }
      break;
    case Shape::Form::choice: add_field(bits_for(shape.members->size() - 1), 0); break;
    case Shape::Form::any: add_field(32, 0); break;
    default: add_field(bits_for(static_cast<std::uint64_t>(shape.high - shape.low)), shape.low);
  }
}

bool Packing::pack(const Value& value, Word* words) const {
  std::fill_n(words, width(), 0);
  const Field* field = fields_.data();
  return pack(shape_, value, field, words);
}

bool Packing::pack(const Shape& shape, const Value& value, const Field*& field, Word* words) const {
  const auto put = [&](const Field& at, std::uint64_t bits) { words[at.word] |= static_cast<Word>(bits << at.shift); };
  Word number = value.word();
  switch (shape.form) {
    case Shape::Form::tuple: {
      bool fits = value.is(Kind::tuple) && value.items().size() == shape.parts.size();
      for (std::size_t index = 0; fits && index < shape.parts.size(); ++index) {
        fits = pack(shape.parts[index], value.items()[index], field, words);
      }
      return fits;
    }
    case Shape::Form::set: {
      const Field* const first = std::exchange(field, field + shape.fields());
      return value.is(Kind::set) && std::ranges::all_of(value.items(), [&](const Value& item) {
               const Word bit = index_among(shape.members, item);
               return bit >= 0 && (put(first[bit / 64], std::uint64_t{1} << bit % 64), true);
             });
    }
    case Shape::Form::choice:
      if (number = index_among(shape.members, value); number < 0) {
        return false;
      }
      break;
    case Shape::Form::any: number = others_.insert(value); break;
    default:
      if (!value.is_word() || number < shape.low || number > shape.high) {
        return false;
      }
  }
  put(*field, static_cast<std::uint64_t>(number - field->least));
  ++field;
  return true;
}

Value Packing::unpack(const Word* words) const {
  const Field* field = fields_.data();
  return unpack(shape_, field, words);
}

Value Packing::unpack(const Shape& shape, const Field*& field, const Word* words) const {
  const auto next = [&] {
    const Field& at = *field++;
    return static_cast<std::uint64_t>(words[at.word]) >> at.shift & at.mask;
  };
  std::vector<Value> items;
  switch (shape.form) {
    case Shape::Form::tuple:
      items.reserve(shape.parts.size());
      std::ranges::for_each(shape.parts, [&](const Shape& part) { items.push_back(unpack(part, field, words)); });
      return Value::tuple(std::move(items));
    case Shape::Form::set:
      for (std::size_t word = 0; word < shape.fields(); ++word) {
        for (std::uint64_t bits = next(); bits != 0; bits &= bits - 1) {
          items.push_back((*shape.members)[64 * word + std::countr_zero(bits)]);
        }
      }
      return Value::set(std::move(items));
    case Shape::Form::choice: return (*shape.members)[static_cast<std::size_t>(next())];
    case Shape::Form::any: return others_[static_cast<Id>(next())];
    default: return Value(shape.low + static_cast<Word>(next()));
  }
}

}  // namespace jugada::rules
