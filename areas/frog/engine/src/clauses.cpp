#include "clauses.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

using Form = Syntax::Form;
using Link = Clause::Link;
using Side = std::vector<Syntax>;  // Holds the numbers that stand in one place of a chain.

/// Returns 1 for `<` and `<=`, -1 for `>` and `>=`, and otherwise 0.
int direction_of(Sign sign) {
  return sign == Sign::less || sign == Sign::less_equal         ? 1
         : sign == Sign::greater || sign == Sign::greater_equal ? -1
                                                                : 0;
}

Syntax single_or(Form form, std::vector<Syntax> parts) {
  return parts.size() == 1 ? std::move(parts.front()) : make_syntax(form, std::move(parts));
}

class ClauseJoiner {
 public:
  ClauseJoiner(std::vector<Clause> clauses, std::string_view text, std::size_t& nodes)
      : clauses_(std::move(clauses)), text_(text), nodes_(nodes) {
    for (std::size_t begin = 0, end = 0; begin < clauses_.size(); begin = end) {
      bool is_choice = false;
      for (end = begin + 1; end < clauses_.size() && clauses_[end].link >= Link::and_word; ++end) {
        is_choice = is_choice || clauses_[end].link >= Link::or_word;
      }
      has_spaced_comma_ = has_spaced_comma_ || (clauses_[begin].link == Link::comma && clauses_[begin].follows_space);
      // One side of an "or" need not hold, so it bounds nothing.
      for (std::size_t index = begin; index < end && !is_choice; ++index) {
        note_bounds(clauses_[index]);
      }
    }
  }

  Syntax join() && {
    std::vector<Clause> conditions;
    while (at_ < clauses_.size()) {
      Clause condition{.link = clauses_[at_].link};
      const bool is_denied = clauses_[at_].is_denied;
      condition.syntax = is_denied ? make_syntax(Form::negation, next_condition()) : next_condition();
      conditions.push_back(std::move(condition));
    }
    refuse_or_among_commas(conditions);
    return nest(conditions, 0);
  }

 private:
  std::string quote(SourceRange range) const { return shortened(range.in(text_)); }
  std::string quote(const Syntax& first, const Syntax& last) const {
    return quote({first.range.begin, last.range.end});
  }

  /// Notes the variables that a constant bounds from above and from below.
  void note_bounds(const Clause& clause) {
    const Syntax& chain = clause.syntax;
    for (std::size_t link = 0; clause.is_chain && !clause.is_denied && link < chain.signs.size(); ++link) {
      const int direction = direction_of(chain.signs[link]);
      const Syntax& low = chain.operands[direction > 0 ? link : link + 1];
      const Syntax& high = chain.operands[direction > 0 ? link + 1 : link];
      if (direction != 0) {
        bounded_above_ |= low.form == Form::variable && high.axes() == 0 ? low.axes() : 0;
        bounded_below_ |= high.form == Form::variable && low.axes() == 0 ? high.axes() : 0;
      }
    }
  }

  bool is_listed(std::size_t index) const {
    return index < clauses_.size() && clauses_[index].link == Link::comma && !clauses_[index].is_denied;
  }
  bool is_bare(std::size_t index) const { return is_listed(index) && !clauses_[index].syntax.is_condition(); }

  /// Reads a chain with all the numbers that share its sides.
  Syntax next_condition() {
    Side lead;
    while (!clauses_[at_].syntax.is_condition()) {
      if (!is_listed(at_ + 1) || clauses_[at_].syntax.axes() == 0) {
        require_condition(clauses_[at_].syntax, text_);
      }
      lead.push_back(std::move(clauses_[at_++].syntax));
    }
    if (!lead.empty() && (!clauses_[at_].is_chain || clauses_[at_].syntax.operands.front().axes() == 0)) {
      require_condition(lead.back(), text_);
    }
    if (!clauses_[at_].is_chain) {
      return std::move(clauses_[at_++].syntax);
    }
    std::vector<Side> sides{std::move(lead)};
    std::vector<Sign> signs;
    do {
      Syntax& chain = clauses_[at_++].syntax;
      for (std::size_t index = 0; index < chain.operands.size(); ++index) {
        (index == 0 ? sides.back() : sides.emplace_back()).push_back(std::move(chain.operands[index]));
      }
      signs.insert(signs.end(), chain.signs.begin(), chain.signs.end());
    } while (extend(sides, signs));
    return distribute(sides, signs);
  }

  /// Adds to the last side the bare numbers that belong to it. Returns whether the next chain goes on from that side.
  bool extend(std::vector<Side>& sides, const std::vector<Sign>& signs) {
    Side& last = sides.back();
    std::size_t end = at_;
    if (last.front().axes() == 0) {
      // Such lists look like `x = 1, 2, 3`.
      while (is_bare(at_) && clauses_[at_].syntax.axes() == 0 && is_comparison(signs.back()) &&
             direction_of(signs.back()) == 0) {
        last.push_back(std::move(clauses_[at_++].syntax));
      }
      return false;
    }
    while (is_bare(end) && clauses_[end].syntax.axes() != 0) {
      ++end;
    }
    bool goes_on = false;
    if (is_listed(end) && clauses_[end].is_chain && clauses_[end].syntax.operands.front().axes() != 0) {
      goes_on = shares_with(sides, signs, end);
    } else if (at_ < end && end < clauses_.size()) {
      goes_on = ends_list(sides, signs, end);
    }
    while (at_ < end) {
      last.push_back(std::move(clauses_[at_++].syntax));
    }
    return goes_on;
  }

  /// Whether the chain at `end` starts with the last member of a list, as in `1 <= x, y and z <= 3`.
  bool ends_list(const std::vector<Side>& sides, const std::vector<Sign>& signs, std::size_t end) const {
    const Clause& next = clauses_[end];
    if ((next.link != Link::and_word && next.link != Link::comma_and) || !next.is_chain || next.is_denied) {
      return false;
    }
    unsigned named = sides.back().front().axes();
    for (std::size_t index = at_; index < end; ++index) {
      named |= clauses_[index].syntax.axes();
    }
    const unsigned last = next.syntax.operands.front().axes();
    const int direction = direction_of(signs.back());
    const unsigned closed = direction > 0 ? bounded_below_ : bounded_above_;
    return direction != 0 && direction == direction_of(next.syntax.signs.front()) && std::has_single_bit(last) &&
           (last & (named | closed)) == 0 && next.syntax.operands[1].axes() == 0;
  }

  /// Whether the chain at `end` bounds the same numbers as the one just read. If not, `end` moves back to the first of
  /// the bare numbers before it that are its own.
  bool shares_with(const std::vector<Side>& sides, const std::vector<Sign>& signs, std::size_t& end) const {
    const Syntax& next = clauses_[end].syntax;
    const Syntax& near_bound = sides[sides.size() - 2].back();
    const Syntax& far_bound = next.operands[1];
    const Syntax& left = sides.back().front();
    const Syntax& right = next.operands.front();
    const int direction = direction_of(signs.back());
    const bool agrees = direction != 0 && direction == direction_of(next.signs.front());
    const bool has_bare = at_ < end;
    const auto refuse = [&] {
      const std::string opening = quote(near_bound, left);
      const std::string closing = quote(right, far_bound);
      const std::string ahead = quote({near_bound.range.begin, left.range.begin});
      const std::string behind = quote({right.range.end, far_bound.range.end});
      const SourceRange range{near_bound.range.begin, far_bound.range.end};
      throw InputError(has_bare
                           ? messages::frog::whose_number(quote(clauses_[at_].syntax.range))
                           : messages::core_tokens::two_readings(
                                 quote(range), opening + behind + ", " + ahead + closing, opening + "; " + closing),
                       range);
    };
    if (near_bound.axes() != 0 && (has_bare || signs.size() == 1)) {
      end = at_;
      return false;
    }
    // A list names each variable once, and its members are alike: each has one variable, or each has several.
    unsigned named = left.axes();
    const bool is_simple = std::has_single_bit(named);
    for (std::size_t index = at_; index <= end; ++index) {
      const unsigned axes = index == end ? right.axes() : clauses_[index].syntax.axes();
      if (std::has_single_bit(axes) != is_simple || (is_simple && (named & axes) != 0)) {
        end = index;
        return false;
      }
      named |= axes;
    }
    if (!agrees || (named & (far_bound.axes() | near_bound.axes())) != 0) {
      if (has_bare) {
        refuse();
      }
      return false;
    }
    if (has_bare || (!clauses_[end].follows_space && has_spaced_comma_)) {
      return true;
    }
    // In `0 <= x, 0 <= y, x <= 5, y <= 7` each variable has its other bound elsewhere.
    const bool left_is_closed = ((direction > 0 ? bounded_above_ : bounded_below_) & left.axes()) != 0;
    const bool right_is_closed = ((direction > 0 ? bounded_below_ : bounded_above_) & right.axes()) != 0;
    if (is_simple && left_is_closed && right_is_closed) {
      return false;
    }
    if (!is_simple || left_is_closed || right_is_closed || near_bound.axes() != 0) {
      refuse();
    }
    return true;
  }

  Syntax copy(const Syntax& syntax) const {
    nodes_ += syntax.size();
    if (nodes_ > 4 * kMostTokens) {
      throw LimitReached(Limit::size, messages::core_tokens::too_many_tokens(kMostTokens));
    }
    return syntax;
  }

  Syntax compare(const Syntax& left, Sign sign, const Syntax& right) const {
    Syntax chain = make_syntax(Form::chain, copy(left), copy(right));
    chain.signs = {sign};
    return chain;
  }

  Syntax membership(const Syntax& number, const Syntax& set) const {
    if (set.form == Form::integers && number.form == Form::tuple) {
      std::vector<Syntax> parts(number.operands.size());
      std::ranges::transform(number.operands, parts.begin(), [&](const Syntax& part) { return membership(part, set); });
      return make_syntax(Form::all, std::move(parts));
    }
    if (set.form == Form::integers) {
      const Syntax zero{.form = Form::number, .range = set.range};
      Syntax whole = compare(make_syntax(Form::floor, copy(number)), Sign::equal, number);
      if (!set.signs.empty()) {
        return number.is_whole() ? compare(number, Sign::greater, zero)
                                 : make_syntax(Form::all, std::move(whole), compare(number, Sign::greater, zero));
      }
      return whole;
    }
    std::vector<Syntax> choices;
    for (std::size_t end = 0; end < set.operands.size(); end += 2) {
      if (set.signs[end] == Sign::equal) {
        choices.push_back(compare(number, Sign::equal, set.operands[end]));
      } else {
        Syntax& chain = choices.emplace_back(compare(set.operands[end], set.signs[end], number));
        chain.operands.push_back(copy(set.operands[end + 1]));
        chain.signs.push_back(set.signs[end + 1]);
      }
    }
    return single_or(Form::any, std::move(choices));
  }

  /// Makes one comparison, whose sides need not be numbers.
  Syntax relate(const Syntax& left, Sign sign, const Syntax& right) const {
    if (sign == Sign::in_word) {
      return membership(left, right);
    }
    const bool is_equation = sign == Sign::equal;
    std::vector<Syntax> parts;
    if (direction_of(sign) == 0 && right.form == Form::either_sign) {
      const Syntax& number = right.operands.front();
      return make_syntax(is_equation ? Form::any : Form::all, compare(left, sign, number),
                         compare(left, sign, make_syntax(Form::opposite, number)));
    }
    if (direction_of(sign) != 0 || left.form != Form::tuple || right.form != Form::tuple ||
        left.operands.size() != right.operands.size()) {
      return compare(left, sign, right);
    }
    parts.reserve(left.operands.size());
    for (std::size_t axis = 0; axis < left.operands.size(); ++axis) {
      parts.push_back(relate(left.operands[axis], sign, right.operands[axis]));
    }
    return make_syntax(is_equation ? Form::all : Form::any, std::move(parts));
  }

  Syntax distribute(std::vector<Side>& sides, const std::vector<Sign>& signs) const {
    const auto is_list = [](const Side& side) { return side.size() > 1; };
    const bool is_plain =
        std::ranges::none_of(sides, [](const Side& side) { return side.front().form >= Form::tuple; });
    const bool lists_values = is_list(sides.back()) && sides.back().front().axes() == 0;
    std::vector<Syntax> parts;
    if (is_plain && !lists_values && std::ranges::count_if(sides, is_list) <= 1) {
      const std::size_t chains = std::ranges::max_element(sides, {}, &Side::size)->size();
      for (std::size_t index = 0; index < chains; ++index) {
        std::vector<Syntax> numbers;
        numbers.reserve(sides.size());
        for (Side& side : sides) {
          numbers.push_back(chains > 1 && !is_list(side) ? copy(side.front()) : std::move(side[index]));
        }
        parts.emplace_back(make_syntax(Form::chain, std::move(numbers))).signs = signs;
      }
      return single_or(Form::all, std::move(parts));
    }
    for (std::size_t link = 0; link < signs.size(); ++link) {
      const bool offers_choice = lists_values && link + 1 == signs.size() && signs[link] == Sign::equal;
      for (const Syntax& left : sides[link]) {
        std::vector<Syntax> relations;
        relations.reserve(sides[link + 1].size());
        for (const Syntax& right : sides[link + 1]) {
          relations.push_back(relate(left, signs[link], right));
        }
        parts.push_back(single_or(offers_choice ? Form::any : Form::all, std::move(relations)));
      }
    }
    return single_or(Form::all, std::move(parts));
  }

  /// `A, B or C, D` may be two pairs, or three conditions. So may `A, B, or C` be three choices.
  void refuse_or_among_commas(const std::vector<Clause>& conditions) const {
    const auto is_comma = [](const Clause& clause) { return clause.link == Link::comma; };
    const auto first_comma = std::ranges::find_if(conditions, is_comma);
    const auto word = std::find_if(first_comma, conditions.end(), [](const Clause& clause) {
      return clause.link == Link::or_word || clause.link == Link::comma_and_or;
    });
    if (word != conditions.end() &&
        (word->link == Link::comma_and_or || std::any_of(word, conditions.end(), is_comma))) {
      throw InputError(messages::frog::or_among_commas(),
                       SourceRange{(word - 1)->syntax.range.begin, word->syntax.range.end});
    }
  }

  /// Nests the conditions from the loosest link: commas and semicolons, "or", "and".
  static Syntax nest(std::span<Clause> conditions, int level) {
    if (conditions.size() == 1) {
      return std::move(conditions.front().syntax);
    }
    const auto level_of = [](Link link) { return link == Link::and_word ? 2 : link >= Link::or_word ? 1 : 0; };
    std::vector<Syntax> parts;
    for (std::size_t begin = 0, end = 1; end <= conditions.size(); ++end) {
      if (end == conditions.size() || level_of(conditions[end].link) == level) {
        parts.push_back(nest(conditions.subspan(begin, end - begin), level + 1));
        begin = end;
      }
    }
    return single_or(level == 1 ? Form::any : Form::all, std::move(parts));
  }

  std::vector<Clause> clauses_;
  std::string_view text_;
  std::size_t& nodes_;
  std::size_t at_ = 0;
  bool has_spaced_comma_ = false;
  unsigned bounded_above_ = 0;
  unsigned bounded_below_ = 0;
};

}  // namespace

Syntax join_clauses(std::vector<Clause> clauses, std::string_view text, std::size_t& nodes) {
  return ClauseJoiner(std::move(clauses), text, nodes).join();
}

}  // namespace jugada::frog
