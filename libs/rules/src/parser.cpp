#include "parser.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/rules.hpp"

namespace jugada::rules {
namespace {

using Form = Syntax::Form;

constexpr std::size_t kMostClauses = 2000;  // Each is a level of recursion for whatever runs the move.

std::optional<Int> literal_of(const Syntax& syntax) {
  return syntax.form == Form::number ? std::optional(syntax.value.get_num()) : std::nullopt;
}

/// Whether a sum is a literal, a dash and one term, as `1-6` is.
bool is_dashed(const Syntax& sum) {
  return sum.form == Form::sum && sum.operands.size() == 2 && literal_of(sum.operands[0]) &&
         sum.operands[1].form == Form::opposite && sum.range.begin == sum.operands[0].range.begin;
}

/// Nobody writes -5 as `1-6`.
bool is_dashed_range(const Syntax& sum) {
  return is_dashed(sum) && literal_of(sum.operands[0]) < literal_of(sum.operands[1].operands[0]);
}

Syntax dash_as_span(Syntax sum) {
  return make_syntax(Form::span, std::move(sum.operands[0]), std::move(sum.operands[1].operands[0]));
}

}  // namespace

Message quoted(const Keyword& keyword) {
  return messages::core::quoted(in_each_language(keyword.spanish, keyword.english));
}

Parser::Parser(Tokens& tokens, std::set<std::string> declared)
    : ExpressionParser(tokens), declared_(std::move(declared)) {}

std::string Parser::word(std::size_t ahead) const {
  return tokens_.peek(ahead).sign == Sign::name ? folded(tokens_.text_of(tokens_.peek(ahead))) : "";
}

bool Parser::accept(const Keyword& keyword) { return at(keyword) && tokens_.accept(Sign::name); }

void Parser::expect(const Keyword& keyword) {
  if (!accept(keyword)) {
    tokens_.fail(quoted(keyword));
  }
}

bool Parser::at_undeclared(const Keyword& keyword) const {
  return at(keyword) && !declared_.contains(with_composed_accents(tokens_.text_of(tokens_.peek())));
}

Syntax Parser::name() {
  const SourceRange range = tokens_.expect(Sign::name, messages::rules::a_name()).range;
  return {.form = Form::variable, .range = range, .word = range};
}

Syntax Parser::conditional() {
  std::vector<Syntax> parts;
  parts.push_back(expression());
  expect(keyword::kThen);
  parts.push_back(expression());
  if (word() == "si" && word(1) == "no") {
    tokens_.take(), tokens_.take();
  } else {
    expect(keyword::kElse);
  }
  parts.push_back(expression());
  return make_syntax(Form::conditional, std::move(parts));
}

Syntax Parser::own_operand() {
  if (tokens_.at(Sign::root)) {
    throw LimitReached(Limit::unsupported, messages::rules::real_number());
  }
  if (at_undeclared(keyword::kIf)) {
    tokens_.take();
    return conditional();
  }
  if (!tokens_.at(Sign::name)) {
    tokens_.fail(messages::core_tokens::an_operand());
  }
  Syntax operand = name();
  if (tokens_.at(Sign::open)) {
    const SourceRange word = operand.word;
    operand = listed(Form::call);
    operand.word = word;
  }
  return operand;
}

Syntax Parser::atom(bool is_argument) {
  const Token& first = tokens_.peek();
  Syntax result;
  if (tokens_.at(Sign::open) || (tokens_.at(Sign::open_brace) && !is_argument)) {
    result = listed(tokens_.at(Sign::open) ? Form::tuple : Form::set);
    if (result.form == Form::tuple && result.operands.size() == 1 && result.operands[0].form != Form::comprehension) {
      result = Syntax(std::move(result.operands[0]));
    }
    result.range = tokens_.since(first);
  } else {
    result = ExpressionParser::atom(is_argument);
  }
  while (first.sign != Sign::number && tokens_.at(Sign::open_square) && !tokens_.peek().follows_space) {
    Syntax places = listed(Form::tuple);
    if (places.operands.size() != 1 || result.depth > kMostNesting) {
      throw InputError(messages::rules::one_index(), places.range);
    }
    result = make_syntax(Form::item, std::move(result), std::move(places.operands[0]));
    result.range = tokens_.since(first);
  }
  return result;
}

/// Only a literal has a bare factor, which touches it: `2k` or `2(n + 1)`.
bool Parser::at_bare_factor() const {
  return (tokens_.at(Sign::name) || tokens_.at(Sign::open)) && tokens_.last().sign == Sign::number &&
         tokens_.last().range.end == tokens_.peek().range.begin && !at_undeclared(keyword::kFor) &&
         !at_undeclared(keyword::kIf);
}

Syntax Parser::listed(Form form) {
  const Token& opener = tokens_.take();
  const int open_bars = std::exchange(open_bars_, 0);
  std::vector<Syntax> items;
  while (!is_closer(tokens_.peek().sign) && (items.empty() || tokens_.accept(Sign::comma))) {
    if (form == Form::set && tokens_.at(Sign::dots) && !items.empty()) {
      add_progression(items);
      continue;
    }
    Syntax item = expression();
    if (items.empty() && at(keyword::kFor)) {
      std::vector<Syntax> parts = clauses(false);
      parts.insert(parts.begin(), std::move(item));
      items.push_back(make_syntax(Form::comprehension, std::move(parts)));
      break;
    }
    const bool is_range = form == Form::set && is_dashed_range(item);
    items.push_back(is_range ? dash_as_span(std::move(item)) : std::move(item));
  }
  tokens_.close(opener);
  open_bars_ = open_bars;
  Syntax list = items.empty() ? Syntax{.form = form} : make_syntax(form, std::move(items));
  list.range = tokens_.since(opener);
  return list;
}

/// Reads the `..., n` of `{1, 2, ..., n}`. A step other than 1 needs a literal at the end.
void Parser::add_progression(std::vector<Syntax>& items) {
  const Token& dots = tokens_.take();
  tokens_.accept(Sign::comma);
  Syntax last = sum();
  const std::size_t known = items.size();
  const auto member = [&](std::size_t back) { return literal_of(items[known - back]); };
  const auto step_at = [&](std::size_t back) {
    return member(back) && member(back + 1) ? Int(*member(back) - *member(back + 1)) : Int(0);
  };
  const Int step = known > 1 ? step_at(1) : Int(1);
  const std::optional<Int> end = literal_of(last);
  if ((items.back().form == Form::power && last.form == Form::power) ||
      (known == 2 && step > 1 && end && may_list_powers(*member(2), *member(1), *end))) {
    throw InputError(messages::core_tokens::doubtful_progression(), tokens_.since(dots));
  }
  if (step <= 0 || (known > 2 && step_at(2) != step) ||
      (step > 1 && (!end || *end <= *member(1) || (*end - *member(1)) % step != 0))) {
    throw InputError(messages::core_tokens::no_progression(), tokens_.since(dots));
  }
  if (step == 1) {
    // The numbers before the dots only show the pattern: with n = 1, the set is {1}.
    items.resize(known + 1 - std::min<std::size_t>(known, 3));
    items.back() = make_syntax(Form::span, std::move(items.back()), std::move(last));
    return;
  }
  for (Int next = *member(1) + step; next <= *end; next += step) {
    if (items.size() > kMostTokens / 2) {
      throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
    }
    tokens_.charge(next);
    items.push_back(make_number(next, tokens_.since(dots)));
  }
}

Syntax Parser::names() { return tokens_.at(Sign::open) ? listed(Form::tuple) : name(); }

std::vector<Syntax> Parser::clauses(bool is_of_a_move) {
  std::vector<Syntax> found;
  while (is_of_a_move ? starts_clause(word()) : at(keyword::kFor) || at(keyword::kIf) || at(keyword::kWith)) {
    if (found.size() == (is_of_a_move ? kMostClauses : kMostNesting)) {
      throw InputError(messages::core_tokens::too_deep(found.size()), tokens_.peek().range);
    }
    const bool is_loop = at(keyword::kFor);
    const bool has_names = is_loop || at(keyword::kWith);
    const bool is_bare = at(keyword::kAgain);
    const Token& first = tokens_.take();
    Syntax clause{.form = Form::clause};
    if (has_names) {
      Syntax pattern = names();
      if (!is_loop) {
        tokens_.expect(Sign::equal, messages::core::quoted("="));
      } else if (!tokens_.accept(Sign::in_word)) {
        expect(keyword::kIn);
      }
      clause = make_syntax(Form::clause, is_loop ? collection() : expression(), std::move(pattern));
    } else if (!is_bare) {
      clause = make_syntax(Form::clause, expression());
    }
    clause.word = first.range;
    clause.range = tokens_.since(first);
    found.push_back(std::move(clause));
  }
  return found;
}

Syntax Parser::span() {
  Syntax low = sum();
  return tokens_.accept(Sign::dots) ? make_syntax(Form::span, std::move(low), sum()) : std::move(low);
}

Syntax Parser::listed_item() {
  Syntax low = sum(true);
  if (tokens_.accept(Sign::dots)) {
    return make_syntax(Form::span, std::move(low), sum(true));
  }
  return is_dashed_range(low) ? dash_as_span(std::move(low)) : std::move(low);
}

/// A number cannot stand here, so `1-n` is a range.
Syntax Parser::collection() {
  if (tokens_.at(Sign::open_square)) {
    tokens_.fail(messages::rules::a_set());
  }
  Syntax found = span();
  return is_dashed(found) ? dash_as_span(std::move(found)) : std::move(found);
}

Syntax Parser::connected(Form form) {
  std::vector<Syntax> parts;
  do {
    parts.push_back(form == Form::any ? connected(Form::all) : negated());
  } while (form == Form::any ? tokens_.accept(Sign::or_word) || accept(keyword::kOr)
                             : tokens_.accept(Sign::and_word) || accept(keyword::kAnd));
  return parts.size() == 1 ? std::move(parts.front()) : make_syntax(form, std::move(parts));
}

Syntax Parser::negated() {
  if (!tokens_.at(Sign::not_word) && !at_undeclared(keyword::kNot)) {
    return comparison();
  }
  const Token& first = tokens_.take();
  const Tokens::Level level(tokens_);
  Syntax negation = make_syntax(Form::negation, negated());
  negation.range = tokens_.since(first);
  return negation;
}

Syntax Parser::comparison() {
  Syntax left = span();
  if (!is_within_bars() && tokens_.accept(Sign::bar)) {
    return make_syntax(Form::divides, std::move(left), sum());
  }
  const auto at_verb = [this](std::size_t ahead) {
    return tokens_.peek(ahead).sign == Sign::in_word || at(keyword::kIn, ahead) || at(keyword::kIs, ahead);
  };
  // Spanish puts the "no" before the verb, and English after "is".
  bool is_negated = at_verb(1) && accept(keyword::kNot);
  if (at_verb(0)) {
    const bool is_a_kind = at(keyword::kIs);
    tokens_.take();
    is_negated = is_negated || (is_a_kind && accept(keyword::kNot));
    Syntax holds = is_a_kind ? kind(std::move(left)) : make_syntax(Form::member, std::move(left), collection());
    return is_negated ? make_syntax(Form::negation, std::move(holds)) : std::move(holds);
  }
  std::vector<Syntax> sides;
  std::vector<Sign> signs;
  sides.push_back(std::move(left));
  while (jugada::is_comparison(tokens_.peek().sign)) {
    signs.push_back(tokens_.take().sign);
    sides.push_back(span());
  }
  if (signs.empty()) {
    return std::move(sides.front());
  }
  Syntax chain = make_syntax(Form::chain, std::move(sides));
  chain.signs = std::move(signs);
  return chain;
}

Syntax Parser::kind(Syntax number) {
  const BuiltIn* const known = find_built_in(kinds_of_number(), word());
  const SourceRange range = tokens_.expect(Sign::name, messages::rules::a_kind()).range;
  const bool has_base = known != nullptr && known->op == Op::is_power;
  if (has_base) {
    expect(keyword::kOf);
  }
  Syntax test =
      has_base ? make_syntax(Form::kind, std::move(number), sum()) : make_syntax(Form::kind, std::move(number));
  test.word = range;
  test.range.end = tokens_.last().range.end;
  return test;
}

}  // namespace jugada::rules
