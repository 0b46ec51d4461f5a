#include "jugada/rules/value.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada::rules {
namespace {

void write_value(std::string& text, const Value& value, Language language, std::size_t enough) {
  const bool is_spanish = language == Language::es;
  if (value.is(Kind::number)) {
    text += value.is_word() ? std::to_string(value.word()) : value.exact().get_str();
  } else if (value.is(Kind::none)) {
    text += is_spanish ? "nada" : "none";
  } else if (value.is(Kind::test)) {
    text += to_text(value.word() != 0 ? messages::rules::truth() : messages::rules::falsehood(), language);
  } else {
    text += value.is(Kind::set)         ? "{"
            : value.is(Kind::bag)       ? (is_spanish ? "bolsa(" : "bag(")
            : value.items().size() == 1 ? (is_spanish ? "lista(" : "list(")
                                        : "(";
    for (std::size_t index = 0; index < value.items().size() && text.size() < enough; ++index) {
      write_value(text.append(index == 0 ? "" : ", "), value.items()[index], language, enough);
    }
    text += value.is(Kind::set) ? "}" : ")";
  }
}

}  // namespace

Value Value::number(const Rational& exact) {
  if (const std::optional<Word> word = exact.get_den() == 1 ? to_int64(exact.get_num()) : std::nullopt) {
    return Value(*word);
  }
  check_digits(exact);
  Value value(Kind::number, static_cast<Word>(3 + (bit_length(exact.get_num()) + bit_length(exact.get_den())) / 256));
  value.body_ = std::make_shared<const Rational>(exact);
  return value;
}

Value Value::collection(Kind kind, std::vector<Value> items) {
  if (kind != Kind::tuple && !std::is_sorted(items.begin(), items.end())) {
    std::sort(items.begin(), items.end());
  }
  if (kind == Kind::set) {
    items.erase(std::unique(items.begin(), items.end()), items.end());
  }
  Value value(kind, 3);
  for (const Value& item : items) {
    value.word_ += static_cast<Word>(item.size());
    value.depth_ = std::max(value.depth_, item.depth_);
  }
  if (items.size() > kMostItems || value.word_ > Word{6 * kMostItems}) {
    throw LimitReached(Limit::size, messages::rules::too_many_items(kMostItems));
  }
  if (++value.depth_ > kDeepestValue) {
    throw LimitReached(Limit::size, messages::rules::value_too_deep(kDeepestValue));
  }
  value.body_ = std::make_shared<const std::vector<Value>>(std::move(items));
  return value;
}

bool Value::contains(const Value& item) const {
  return is(Kind::tuple) ? std::find(items().begin(), items().end(), item) != items().end()
                         : std::binary_search(items().begin(), items().end(), item);
}

std::uint64_t Value::hash() const {
  std::uint64_t bits = static_cast<std::uint64_t>(word_) * 8 + static_cast<std::uint64_t>(kind_);
  if (is_collection()) {
    for (const Value& item : items()) {
      bits = scrambled(bits) + item.hash();
    }
  } else if (body_) {
    constexpr unsigned kPrime = 4'294'967'291;
    bits += std::uint64_t{mpz_fdiv_ui(fraction().get_num_mpz_t(), kPrime)} << 32 |
            mpz_fdiv_ui(fraction().get_den_mpz_t(), kPrime);
  }
  return bits;
}

std::strong_ordering Value::compare(const Value& a, const Value& b) {
  if (a.kind_ != b.kind_ || (!a.body_ && !b.body_)) {
    return std::pair(a.kind_, a.word_) <=> std::pair(b.kind_, b.word_);
  }
  if (a.is(Kind::number)) {
    return cmp(a.exact(), b.exact()) <=> 0;
  }
  return std::lexicographical_compare_three_way(a.items().begin(), a.items().end(), b.items().begin(), b.items().end());
}

std::string text_of(const Value& value, Language language) {
  std::string text;
  write_value(text, value, language, std::string::npos);
  return text;
}

Message brief(const Value& value) {
  constexpr std::size_t kMostCharacters = 160;
  const auto text_in = [&](Language language) {
    std::string text;
    write_value(text, value, language, kMostCharacters + 1);
    return shortened(text, kMostCharacters);
  };
  return in_each_language(text_in(Language::es), text_in(Language::en));
}

}  // namespace jugada::rules
