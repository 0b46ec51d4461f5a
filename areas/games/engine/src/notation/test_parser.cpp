#include "notation/test_parser.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/games.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;
using Form = Syntax::Form;

std::optional<Int> literal_of(const Syntax& syntax) {
  return syntax.form == Form::number ? std::optional(syntax.value.get_num()) : std::nullopt;
}

void add_interval(Syntax& set, Syntax low, Syntax high, Sign sign = Sign::less_equal) {
  set.operands.push_back(std::move(low));
  set.operands.push_back(std::move(high));
  set.signs.resize(set.operands.size(), sign);
}

/// Whether a sum is a literal and then a dash and one term, as `1-6` is.
bool is_dashed(const Syntax& sum) {
  return sum.form == Form::sum && sum.operands.size() == 2 && literal_of(sum.operands[0]) &&
         sum.operands[1].form == Form::opposite && sum.range.begin == sum.operands[0].range.begin;
}

}  // namespace

bool TestParser::accept_word(std::initializer_list<std::string_view> spellings) {
  return std::ranges::find(spellings, to_lower(tokens_.text_of(tokens_.peek()))) != spellings.end() &&
         tokens_.accept(Sign::name);
}

Syntax TestParser::own_operand() {
  const SourceRange name = tokens_.expect(Sign::name, messages::core_tokens::an_operand()).range;
  Syntax operand = tokens_.at(Sign::open) ? make_syntax(Form::call, bracketed(true)) : Syntax{.form = Form::variable};
  operand.word = name;
  return operand;
}

/// Only a literal has a bare factor, which touches it: `2k` or `2(n + 1)`.
bool TestParser::at_bare_factor() const {
  return (tokens_.at(Sign::name) || tokens_.at(Sign::open)) && tokens_.last().sign == Sign::number &&
         tokens_.last().range.end == tokens_.peek().range.begin;
}

Syntax TestParser::set() {
  const Token& first = tokens_.peek();
  Syntax result{.form = Form::intervals};
  if (tokens_.accept(Sign::open_brace)) {
    do {
      tokens_.at(Sign::dots) && !result.operands.empty() ? add_progression(result) : add_members(result);
    } while (tokens_.accept(Sign::comma));
    tokens_.close(first);
  } else {
    if (tokens_.at(Sign::open_square)) {
      tokens_.fail(say::a_set());
    }
    Syntax start = sum();
    if (tokens_.accept(Sign::dots)) {
      add_interval(result, std::move(start), sum());
    } else if (is_dashed(start)) {
      // A number cannot stand here, so `1-n` is a range.
      add_interval(result, std::move(start.operands[0]), std::move(start.operands[1].operands[0]));
    } else {
      return start;
    }
  }
  result.range = tokens_.since(first);
  return result;
}

/// Reads one number of a set, or one range. Nobody writes -5 as `1-6`.
void TestParser::add_members(Syntax& set) {
  Syntax low = sum();
  if (tokens_.accept(Sign::dots)) {
    add_interval(set, std::move(low), sum());
  } else if (is_dashed(low) && literal_of(low.operands[0]) < literal_of(low.operands[1].operands[0])) {
    add_interval(set, std::move(low.operands[0]), std::move(low.operands[1].operands[0]));
  } else {
    add_interval(set, low, low, Sign::equal);
  }
}

/// Reads the `..., n` of `{1, 2, ..., n}`. A step other than 1 needs a literal at the end.
void TestParser::add_progression(Syntax& set) {
  const Token& dots = tokens_.take();
  tokens_.accept(Sign::comma);
  Syntax last = sum();
  std::vector<Syntax>& ends = set.operands;
  const std::size_t known = ends.size() / 2;
  const auto member = [&](std::size_t back) { return literal_of(ends[ends.size() - 2 * back + 1]); };
  const auto step_at = [&](std::size_t back) {
    return member(back) && member(back + 1) ? Int(*member(back) - *member(back + 1)) : Int(0);
  };
  const Int step = known > 1 ? step_at(1) : Int(1);
  const std::optional<Int> end = literal_of(last);
  if ((ends.back().form == Form::power && last.form == Form::power) ||
      (known == 2 && step > 1 && end && may_list_powers(*member(2), *member(1), *end))) {
    throw InputError(messages::core_tokens::doubtful_progression(), tokens_.since(dots));
  }
  if (step <= 0 || (known > 2 && step_at(2) != step) ||
      (step > 1 && (!end || *end <= *member(1) || (*end - *member(1)) % step != 0))) {
    throw InputError(messages::core_tokens::no_progression(), tokens_.since(dots));
  }
  if (step == 1) {
    // The numbers before the dots only show the pattern: with n = 1, the set is {1}.
    const std::size_t start = ends.size() - 2 * std::min<std::size_t>(known, 3);
    Syntax low = std::move(ends[start]);
    ends.resize(start);
    set.signs.resize(start);
    add_interval(set, std::move(low), std::move(last));
    return;
  }
  for (Int next = *member(1) + step; next <= *end; next += step) {
    if (ends.size() > kMostTokens) {
      throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
    }
    tokens_.charge(next);
    const Syntax number = make_number(next, tokens_.since(dots));
    add_interval(set, number, number, Sign::equal);
  }
}

Syntax TestParser::connected(Form form) {
  std::vector<Syntax> parts;
  do {
    parts.push_back(form == Form::any ? connected(Form::all) : negated());
  } while (form == Form::any ? tokens_.accept(Sign::or_word) || accept_word({"o"})
                             : tokens_.accept(Sign::and_word) || accept_word({"y"}));
  return parts.size() == 1 ? std::move(parts.front()) : make_syntax(form, std::move(parts));
}

Syntax TestParser::negated() {
  if (!tokens_.accept(Sign::not_word)) {
    return comparison();
  }
  const Tokens::Level level(tokens_);
  return make_syntax(Form::negation, negated());
}

Syntax TestParser::comparison() {
  Syntax left = sum();
  if (tokens_.accept(Sign::bar)) {
    return make_syntax(Form::divides, std::move(left), sum());
  }
  if (tokens_.at(Sign::not_word) || tokens_.at(Sign::in_word) || tokens_.at(Sign::is_word)) {
    // Spanish puts the "no" before the verb, and English after it.
    bool is_negated = tokens_.accept(Sign::not_word);
    const bool is_a_kind = tokens_.accept(Sign::is_word);
    is_negated = is_negated || (is_a_kind && tokens_.accept(Sign::not_word));
    if (!is_a_kind) {
      tokens_.expect(Sign::in_word, say::the_word_in());
    }
    Syntax holds = is_a_kind ? kind(std::move(left)) : make_syntax(Form::member, std::move(left), set());
    return is_negated ? make_syntax(Form::negation, std::move(holds)) : std::move(holds);
  }
  std::vector<Syntax> sides;
  std::vector<Sign> signs;
  sides.push_back(std::move(left));
  while (is_comparison(tokens_.peek().sign)) {
    signs.push_back(tokens_.take().sign);
    sides.push_back(sum());
  }
  if (signs.empty()) {
    return std::move(sides.front());
  }
  Syntax chain = make_syntax(Form::chain, std::move(sides));
  chain.signs = std::move(signs);
  return chain;
}

Syntax TestParser::kind(Syntax number) {
  const Token& word = tokens_.peek();
  const bool has_base = accept_word({"power", "potencia"});
  if (!has_base) {
    tokens_.expect(Sign::name, say::a_kind());
  } else if (!accept_word({"of", "de"})) {
    tokens_.fail(say::the_word_of());
  }
  Syntax test =
      has_base ? make_syntax(Form::kind, std::move(number), sum()) : make_syntax(Form::kind, std::move(number));
  test.word = word.range;
  test.range.end = tokens_.last().range.end;
  return test;
}

}  // namespace jugada::games
