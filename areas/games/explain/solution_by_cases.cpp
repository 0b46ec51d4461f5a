#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "game_wording.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "term_wording.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using patterns::ByCases;
using patterns::Term;

class CaseWriter {
 public:
  CaseWriter(const ByCases& facts, const patterns::Pattern& pattern, const rules::Rule& rule)
      : facts_(facts),
        pattern_(pattern),
        rule_(rule),
        width_(facts.heaps.width() - (facts.heaps.has_turn ? 1 : 0)),
        variables_{facts.heaps.names} {
    std::vector<std::string> letters = {"k", "i", "j", "m", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"};
    std::rotate(letters.begin(), letters.begin() + (width_ > 1 ? 1 : 0), letters.begin() + 3);
    std::erase_if(letters, [&](const std::string& letter) {
      return std::ranges::count(facts.heaps.names, letter) + std::ranges::count(pattern.heaps.names, letter) > 0;
    });
    parameters_.names = letters;
  }

  WrittenArgument write(const std::optional<FirstMove>& start) && {
    const bool has_primes = !facts_.primes.empty();
    // From a given start, the rival and the winner are known players, and the other half of the cases is not needed.
    if (start && facts_.heaps.has_turn) {
      rival_ = static_cast<int>(start->losing_heap().back().word());
    }
    WrittenArgument text{.plan = write::leave_fatal_where(losing_clause(pattern_, rule_))};
    if (rival_) {
      const Term own = simplified(pattern_.on_turn(pattern_.losing, *rival_));
      text.plan = own.is_true() ? write::play_by_the_table()
                                : write::leave_for_player(player_text(rule_, *rival_), variables_.clause(own));
    }
    modulus_ = common_modulus();
    const report::Table from_losing = table_of(true);
    const report::Table from_won = table_of(false);
    if (has_primes) {
      text.body.say(exponents_text(start));
    }
    text.body.say((rival_ ? write::rival_has_no_way_out() : write::no_way_out()) + letters_text() +
                  (has_illegal_results_      ? write::some_moves_are_illegal()
                   : has_impossible_results_ ? write::negative_is_no_move()
                                             : Message()));
    text.body.add(from_losing);
    text.body.say(rival_ ? write::you_have_a_way_back() : write::always_a_way_back());
    text.body.add(from_won);
    text.body.say(ending_of(pattern_) + why_you_win());
    return text;
  }

 private:
  bool is_shown(const ByCases::Case& own) const { return !rival_ || (own.heap.back() == *rival_) == own.loses; }

  Message why_you_win() const {
    const auto ends = [&](bool loses) {
      return std::ranges::any_of(facts_.cases, [&](const ByCases::Case& own) {
        return is_shown(own) && own.loses == loses && own.results.empty();
      });
    };
    if (rule_.endings.empty()) {
      return pattern_.model->wins_if_stuck.is_false() ? write::you_can_always_reply() : write::only_you_get_stuck();
    }
    return !ends(false)                                               ? write::ends_on_rivals_turn()
           : !ends(true) && !pattern_.model->wins_if_stuck.is_false() ? write::ends_on_your_turn()
                                                                      : write::ends_either_way();
  }

  /// Drops the members of a progression that no heap has. Returns nothing if none is left.
  static std::optional<Term> clipped(const Term& number, const patterns::Range& allowed) {
    const patterns::Node sum = patterns::as_sum(number);
    if (sum.factors[0] < 0) {
      return number;
    }
    const FastInt& step = sum.factors[0];
    const patterns::Ranges kept =
        patterns::Ranges(allowed).shifted(-sum.number).before_multiplying(step) & sum.parts[0]->bounds;
    if (kept.empty()) {
      return std::nullopt;
    }
    const auto [low, high] = kept.hull();
    const Term parameter = patterns::variable(static_cast<std::size_t>(sum.parts[0]->number.word()),
                                              {0, high ? std::optional(*high - *low) : std::nullopt});
    return sum.number + step * *low + (low == high ? 0 : step * parameter);
  }

  /// Returns the modulus if every case is a whole class of remainders by it, in each variable.
  std::optional<FastInt> common_modulus() const {
    std::optional<FastInt> modulus;
    for (const ByCases::Case& own : facts_.cases) {
      for (std::size_t at = 0; at < width_ && is_shown(own); ++at) {
        const patterns::Node sum = patterns::as_sum(own.heap[at]);
        if (sum.parts.empty() || own.heap[at]->bounds.high || sum.factors[0] < 2 ||
            sum.factors[0] != modulus.value_or(sum.factors[0]) ||
            facts_.heaps.variables[at]->bounds.contains(sum.number - sum.factors[0])) {
          return std::nullopt;
        }
        modulus = sum.factors[0];
      }
    }
    const bool only_shifts = std::ranges::all_of(facts_.moves, [&](const patterns::Move& move) {
      return std::ranges::equal(std::span(move.result).first(width_), std::span(facts_.heaps.variables).first(width_),
                                [](const Term& to, const Term& from) { return (to - from).is_constant(); });
    });
    return only_shifts ? modulus : std::nullopt;
  }

  /// Returns the bounds of a class of remainders that leave room for its reply.
  Message room_for(const ByCases::Case& own) const {
    std::vector<Message> bounds;
    for (std::size_t at = 0; at < width_ && !own.results.empty(); ++at) {
      const Term& x = facts_.heaps.variables[at];
      const FastInt least = patterns::as_sum(own.heap[at]).number;
      const FastInt change = (facts_.moves[own.results[0].move].result[at] - x)->number;
      if (const std::optional<FastInt>& edge = x->bounds.high; change < 0 || (change > 0 && edge)) {
        bounds.push_back(change < 0
                             ? write::at_least(variables_.number(x), digits_of(least))
                             : write::at_most(variables_.number(x), digits_of(*edge - (*edge - least) % *modulus_)));
      }
    }
    return bounds.empty() ? verbatim("–") : variables_.each_of(bounds);
  }

  Message exponents_text(const std::optional<FirstMove>& start) const {
    const TermWording number{pattern_.heaps.names};
    const Term& n = pattern_.heaps.variables[0];
    std::vector<Message> names;
    std::vector<Term> exponents;
    for (std::size_t at = 0; at < facts_.primes.size(); ++at) {
      names.push_back(
          write::is_exponent_in(formula(facts_.heaps.names[at]), digits_of(facts_.primes[at]), number.number(n)));
      exponents.push_back(
          patterns::apply(patterns::Kind::valuation, {start ? start->losing_heap()[0] : 1}, facts_.primes[at]));
    }
    std::vector<Message> moves;
    for (std::size_t at = 0; at < facts_.moves.size(); ++at) {
      moves.push_back(write::dividing_leaves(digits_of(facts_.written_results[at][1]->number),
                                             variables_.heap(facts_.moves[at].result)));
    }
    return write::only_exponents_matter(variables_.heap(facts_.heaps.variables), all_of(names),
                                        joined_by(moves, write::semicolon)) +
           (start ? write::has_exponents(digits_of(start->losing_heap()[0]), variables_.heap(exponents)) : Message());
  }

  Message letters_text() const {
    if (modulus_) {
      return *modulus_ == 2 ? write::tables_show_parity(variables_.heap(
                                  {facts_.heaps.variables.begin(),
                                   facts_.heaps.variables.begin() + static_cast<std::ptrdiff_t>(width_)}))
                            : write::tables_show_remainders(digits_of(*modulus_));
    }
    std::vector<Message> letters;
    for (std::size_t at = 0; at < width_; ++at) {
      letters.insert(letters.end(), uses_letter_.at(at) ? 1 : 0, formula(parameters_.names[at]));
    }
    std::vector<Message> edges;
    for (const Term& x : std::span(facts_.heaps.variables).first(width_)) {
      if (x->bounds.high) {
        edges.push_back(write::at_most(variables_.number(x), digits_of(*x->bounds.high)));
      }
    }
    return letters.empty() ? Message()
           : edges.empty() ? write::letters_are_natural(letters.size(), all_of(letters))
                           : write::letters_up_to_the_edge(letters.size(), all_of(letters), variables_.each_of(edges));
  }

  /// A progression with no end is a formula in a letter, and one with an end is told by its ends.
  static bool is_a_formula(const Term& number, bool is_alone) {
    return number.is_constant() || ((!number->bounds.low || !number->bounds.high) &&
                                    !(is_alone && abs(patterns::as_sum(number).factors[0]) == 1));
  }

  Message number_text(const Term& number, bool is_alone) {
    const auto& [low, high] = number->bounds;
    if (is_a_formula(number, is_alone)) {
      std::ranges::for_each(patterns::as_sum(number).parts, [&](const Term& letter) {
        uses_letter_.at(static_cast<std::size_t>(letter->number.word())) = true;
      });
      return parameters_.number(number);
    }
    if (!low || !high) {
      return low ? write::or_more(digits_of(*low)) : write::or_less(digits_of(*high));
    }
    const FastInt step = abs(patterns::as_sum(number).factors[0]);
    return *low + step == *high ? any_of({verbatim(digits_of(*low)), verbatim(digits_of(*high))})
           : step == 1          ? write::from_to(digits_of(*low), digits_of(*high))
                                : formula(digits_of(*low) + ", " + digits_of(*low + step) +
                                          (*low + 2 * step == *high ? ", " : ", …, ") + digits_of(*high));
  }

  Message heap_text(std::vector<Term> heap) {
    heap.resize(width_);
    std::vector<Message> parts;
    if (modulus_) {
      for (const Term& number : heap) {
        const FastInt residue = patterns::as_sum(number).number % *modulus_;
        parts.push_back(*modulus_ != 2 ? verbatim(digits_of(residue)) : residue == 0 ? write::even() : write::odd());
      }
      return width_ == 1 ? parts[0] : write::in_brackets(joined_by(parts, write::comma));
    }
    std::ranges::for_each(heap, [&](const Term& number) { parts.push_back(number_text(number, width_ == 1)); });
    const bool is_formula =
        std::ranges::all_of(heap, [&](const Term& number) { return is_a_formula(number, width_ == 1); });
    return width_ == 1  ? parts[0]
           : is_formula ? parameters_.heap(heap)
                        : write::in_brackets(joined_by(parts, write::semicolon));
  }

  Message move_text(std::size_t move) const {
    std::vector<Term> result = facts_.moves[move].result;
    result.resize(width_);
    return variables_.heap(result);
  }

  Message results_text(const ByCases::Case& own) {
    if (own.results.empty()) {
      return own.loses ? write::nothing_and_lost() : write::already_won();
    }
    if (own.span && own.span->low && own.span->high) {
      return write::some_numbers_from_to(digits_of(*own.span->low), digits_of(*own.span->high));
    }
    std::vector<Message> results;
    std::set<std::string> seen;
    for (const ByCases::Result& result : own.results) {
      std::vector<Term> heap;
      for (std::size_t at = 0; at < width_; ++at) {
        // A letter has to keep the value that it has on the left, so only a set that is told in words is clipped.
        const Term& number = result.heap[at];
        const patterns::Range& allowed = facts_.heaps.variables[at]->bounds;
        const bool keeps_letter = is_a_formula(number, width_ == 1);
        has_impossible_results_ =
            has_impossible_results_ || (keeps_letter && !modulus_ && allowed.low && number->bounds.low < allowed.low);
        heap.push_back(keeps_letter ? number : clipped(number, allowed).value_or(number));
      }
      if (const Message text = heap_text(heap); seen.insert(to_text(text, Language::en)).second) {
        results.push_back(text);
      }
    }
    return joined_by(results, write::semicolon);
  }

  report::Table table_of(bool of_losing) {
    const bool has_turn_column = facts_.heaps.has_turn && !rival_;
    report::Table table{.header = of_losing ? std::vector{write::rival_gets(), write::may_leave()}
                                            : std::vector{write::you_get(), write::your_move(), write::you_leave()}};
    table.header.insert(table.header.begin(), has_turn_column ? 1 : 0, write::whose_turn());
    const bool has_reasons = modulus_ && !of_losing;
    table.header.insert(table.header.end(), has_reasons ? 1 : 0, write::is_allowed_as());
    table.text_columns = table.header.size();
    std::vector<ByCases::Case> cases = facts_.cases;
    std::ranges::stable_sort(cases, {}, [&](const ByCases::Case& own) {
      patterns::Point least = patterns::value_at(own.heap, patterns::Point(own.heap.size()));
      std::rotate(least.begin(), least.begin() + static_cast<std::ptrdiff_t>(width_), least.end());
      return least;
    });
    for (const ByCases::Case& own : cases) {
      if (own.loses == of_losing && is_shown(own)) {
        has_illegal_results_ = has_illegal_results_ || own.has_illegal_results;
        std::vector<Message>& row = table.rows.emplace_back();
        if (has_turn_column) {
          row.push_back(player_text(rule_, static_cast<int>(own.heap.back()->number.word())));
        }
        row.push_back(heap_text(own.heap));
        row.insert(row.end(), of_losing ? 0 : 1, own.results.empty() ? verbatim("–") : move_text(own.results[0].move));
        row.push_back(results_text(own));
        if (has_reasons) {
          row.push_back(room_for(own));
        }
      }
    }
    return table;
  }

  const ByCases& facts_;
  const patterns::Pattern& pattern_;
  const rules::Rule& rule_;
  std::size_t width_;
  TermWording variables_;
  TermWording parameters_;
  std::array<bool, 8> uses_letter_{};
  bool has_illegal_results_ = false;
  bool has_impossible_results_ = false;
  std::optional<int> rival_;
  std::optional<FastInt> modulus_;  // If it is set, the tables show only remainders by it.
};

}  // namespace

WrittenArgument write_cases(const ByCases& facts, const patterns::Pattern& pattern,
                            const std::optional<FirstMove>& start, const rules::Rule& rule) {
  return CaseWriter(facts, pattern, rule).write(start);
}

}  // namespace jugada::commands
