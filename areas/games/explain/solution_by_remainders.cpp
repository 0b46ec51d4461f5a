/// Writes the arguments about one heap from which tokens are taken: by its remainder, or by a list that grows.

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/messages/game_solutions.hpp"
#include "term_wording.hpp"
#include "written_argument.hpp"

namespace jugada::commands {
namespace {

namespace write = messages::game_solutions;
using patterns::ByRemainders;
using patterns::Range;
using patterns::Ranges;
using patterns::Term;
using Family = ByRemainders::Family;

std::string list_of(const std::vector<FastInt>& numbers) {
  std::vector<std::string> items(numbers.size());
  std::ranges::transform(numbers, items.begin(), digits_of);
  return join(items, ", ");
}

class RemainderWriter {
 public:
  RemainderWriter(const ByRemainders& facts, const std::optional<FirstMove>& start)
      : facts_(facts),
        start_(start),
        modulus_(digits_of(facts.modulus)),
        target_(number_with(facts.losing, facts.modulus)) {}

  WrittenArgument write() && {
    text_.plan = facts_.goal ? write::keep_missing(target_, digits_of(*facts_.goal)) : write::always_leave(target_);
    if (start_ && start_->leaves) {
      const FastInt amount = abs(start_->heap[0] - (*start_->leaves)[0]);
      text_.first_move = (facts_.goal ? write::add : write::take)(digits_of(amount));
    }
    introduce();
    if (facts_.family == Family::digits && facts_.modulus != 10) {
      text_.body.say(write::digits_are_in_base(modulus_));
    }
    text_.body.say(facts_.family == Family::divisors ? write::divisors_argument()
                   : facts_.family == Family::digits ? write::digits_argument(modulus_)
                                                     : no_escape());
    if (facts_.family != Family::divisors && facts_.family != Family::digits) {
      add_replies();
    }
    text_.body.say(ending());
    return std::move(text_);
  }

 private:
  FastInt heap_of(const patterns::Point& point) const { return facts_.goal ? *facts_.goal - point[0] : point[0]; }

  bool is_bachet() const { return facts_.family == Family::none && facts_.listed == Range{1, facts_.modulus - 1}; }

  void introduce() {
    Message lines = facts_.goal ? write::race_as_heap(digits_of(*facts_.goal)) : Message();
    lines = facts_.may_overshoot ? lines + write::no_need_to_overshoot() : lines;
    constexpr int kPlainToSee = 50;
    if (start_ && (facts_.goal || !is_bachet() || heap_of(start_->losing_heap()) > kPlainToSee)) {
      const FastInt heap = heap_of(start_->losing_heap());
      const FastInt residue = heap % facts_.modulus;
      const std::string division = heap < facts_.modulus ? ""
                                                         : " = " + modulus_ + "·" + digits_of(heap / facts_.modulus) +
                                                               (residue == 0 ? "" : " + " + digits_of(residue));
      lines = lines + (start_->leaves ? write::first_move_leaves
                                      : write::rival_starts_with)(formula(digits_of(heap) + division));
    }
    if (!lines.empty()) {
      text_.body.say(lines);
    }
  }

  Message family_fact() const {
    switch (facts_.family) {
      case Family::powers:
        if (facts_.base % facts_.modulus == 1) {
          return write::powers_are_alike(digits_of(facts_.base), number_with(Ranges::only(1), facts_.modulus));
        }
        return write::remainders_of_powers(digits_of(facts_.base), modulus_, list_of(facts_.cycle));
      case Family::primes:
        return (facts_.losing.hull().is_single() ? write::no_prime_is_multiple : write::remainders_of_primes)(modulus_);
      default: return {};
    }
  }

  /// With a few amounts, each remainder that they leave stands in the same order.
  Message left_from(const Range& from, const Ranges& amounts) const {
    constexpr std::size_t kMostInOrder = 6;
    const auto members = amounts.members(kMostInOrder);
    if (!members || !from.is_single() || (members->size() > 4 && amounts.parts().size() < members->size())) {
      return choice_of(facts_.after_a_move(from));
    }
    std::vector<Message> left;
    std::ranges::for_each(*members, [&](const FastInt& amount) {
      left.push_back(verbatim(digits_of((*from.low - amount) % facts_.modulus)));
    });
    return any_of(left);
  }

  Message no_escape() const {
    constexpr std::size_t kMostApart = 4;
    const bool is_listed = facts_.family == Family::none;
    const Ranges& amounts = is_listed ? facts_.listed : facts_.residues;
    const Message taken = is_listed ? choice_of(amounts) : write::amount_with(choice_of(amounts));
    if (facts_.losing.hull().is_single()) {
      return is_listed
                 ? write::rival_breaks_remainder(target_, taken, left_from(facts_.losing.hull(), amounts), modulus_)
                 : family_fact() + write::no_amount_is(number_with(Ranges::only(0), facts_.modulus), target_);
    }
    std::vector<Range> starts = facts_.losing.parts();
    if (const auto members = facts_.losing.members(kMostApart)) {
      starts.clear();
      std::ranges::for_each(*members, [&](const FastInt& residue) { starts.push_back({residue, residue}); });
    }
    std::vector<Message> cases;
    std::ranges::for_each(starts, [&](const Range& from) {
      cases.push_back(write::from_remainder_leaves(choice_of(from), left_from(from, amounts)));
    });
    return family_fact() +
           write::rival_breaks_remainders(taken, joined_by(cases, write::semicolon), choice_of(facts_.losing));
  }

  Message reply_text(const ByRemainders::Step& step) const {
    const auto& [low, high] = step.residues;
    if (step.amount || step.residues.is_single()) {
      const FastInt amount = step.amount.value_or(*low - step.target);
      return write::with_remainder_take(choice_of(step.residues), digits_of(amount),
                                        choice_of(Ranges(step.residues).shifted(-amount).modulo(facts_.modulus)));
    }
    return write::with_remainders_take(choice_of(step.residues),
                                       TermWording{{"r"}}.number(patterns::variable(0) - step.target),
                                       digits_of(step.target % facts_.modulus));
  }

  void add_replies() {
    if (facts_.losing == Ranges::only(0) && std::ranges::all_of(facts_.steps, [](const ByRemainders::Step& step) {
          return !step.amount || step.residues.is_single();
        })) {
      Message& last = std::get<report::Paragraph>(text_.body.blocks.back()).lines.back();
      last = last + (facts_.family == Family::none
                         ? write::take_the_remainder(target_)
                         : write::take_the_allowed_remainder(choice_of(Range{1, facts_.modulus - 1}), target_));
      return;
    }
    report::Paragraph replies{{write::you_come_back(target_)}};
    for (const ByRemainders::Step& step : facts_.steps) {
      constexpr std::size_t kMostApart = 3;
      const auto residues = step.amount ? std::nullopt : Ranges(step.residues).members(kMostApart);
      for (const FastInt& residue : residues.value_or(std::vector<FastInt>())) {
        replies.lines.push_back(reply_text({{residue, residue}, std::nullopt, step.target}));
      }
      replies.lines.insert(replies.lines.end(), residues ? 0 : 1, reply_text(step));
    }
    replies.lines.push_back(facts_.is_misere ? write::enough_unless_stuck(digits_of(facts_.least_amount))
                                             : write::always_enough());
    text_.body.add(replies);
  }

  /// Where each round takes one period, the heaps that the rival gets can be named.
  Message ending() const {
    constexpr int kMostNamed = 6;
    if (!is_bachet() || !start_) {
      return facts_.is_misere ? write::rival_always_moves(digits_of(facts_.least_amount))
                              : write::tokens_fall() + write::you_can_always_reply();
    }
    const FastInt first = heap_of(start_->losing_heap());
    const FastInt last = first % facts_.modulus;
    const bool is_cut = first / facts_.modulus >= kMostNamed;
    std::vector<FastInt> heaps;
    for (FastInt heap = first; heap >= 0 && std::ssize(heaps) < (is_cut ? 3 : kMostNamed); heap -= facts_.modulus) {
      heaps.push_back(heap);
    }
    const std::string list = list_of(heaps) + (is_cut ? ", …, " + digits_of(last) : "");
    if (facts_.goal) {
      return (facts_.is_misere ? write::rival_reaches_the_goal : write::you_reach_the_goal)(list,
                                                                                            digits_of(*facts_.goal));
    }
    return facts_.is_misere ? write::rival_takes_the_last(list) : write::you_take_the_last(list);
  }

  const ByRemainders& facts_;
  const std::optional<FirstMove>& start_;
  std::string modulus_;
  Message target_;
  WrittenArgument text_;
};

/// With a whole ratio b, some multiple of m plus a constant is multiplied by b at each step.
Message closed_form(const patterns::Chain& chain, const FastInt& first, const std::optional<FastInt>& member,
                    Budget& budget) {
  const FastInt common = gcd(chain.top - 1, chain.extra + 1);
  const Term form = (chain.top - 1) / common * patterns::variable(0) + (chain.extra + 1) / common;
  FastInt start = value_at(form, {first});
  int first_exponent = 0;
  for (; start > 0 && start % chain.top == 0; start /= chain.top) {
    ++first_exponent;
  }
  const TermWording wording{{"m"}};
  const auto power_text = [&](const std::string& exponent) {
    return formula((start == 1 ? "" : digits_of(start) + "·") + digits_of(chain.top) + "^" + exponent);
  };
  const Message rule =
      write::list_in_closed_form(wording.number(form), digits_of(chain.top), power_text("k"), first_exponent);
  std::size_t steps = 0;
  for (FastInt rest = member ? value_at(form, {*member}) / start : 1; rest > 1; rest /= chain.top) {
    budget.spend(16 + rest.heap_bytes());
    ++steps;
  }
  return member ? rule + write::member_in_closed_form(digits_of(*member), steps) : rule;
}

}  // namespace

WrittenArgument write_remainders(const ByRemainders& facts, const std::optional<FirstMove>& start) {
  return RemainderWriter(facts, start).write();
}

WrittenArgument write_chain(const patterns::Chain& chain, const patterns::Model& model,
                            const std::optional<FirstMove>& start, Budget& budget) {
  constexpr std::size_t kMostListed = 24;
  constexpr std::size_t kFew = 6;
  const bool is_misere = model.wins_if_stuck.is_true();
  const std::optional<FastInt> member = start ? std::optional(start->losing_heap()[0]) : std::nullopt;
  std::vector<FastInt> list = {chain.start};
  while (list.size() < kMostListed && (member ? list.back() < *member : list.size() < kFew)) {
    list.push_back(chain.next(list.back()));
  }
  const bool is_whole = member && list.back() >= *member;
  list.resize(is_whole ? list.size() : std::min(list.size(), kFew));
  const TermWording wording{{"n", "m"}};
  const Term n = patterns::variable(0);
  const Term reach = (chain.top * patterns::variable(1) + chain.extra) / chain.bottom;
  const Message limit =
      write::at_most(wording.number(chain.bottom * n), wording.number(chain.top * patterns::variable(1) + chain.extra));
  WrittenArgument text{.plan = write::leave_one_of_the_list(list_of(list), wording.number(reach + 1)),
                       .is_proof = is_whole || !member || chain.bottom == 1};
  const bool only_takes = model.moves[0].result[0] == model.variables[0] - patterns::variable(1);
  if (start && start->leaves && only_takes) {
    text.first_move = write::take_to_leave(digits_of(start->heap[0] - *member), digits_of(*member));
  }
  if (!is_whole && chain.bottom == 1) {
    text.body.say(closed_form(chain, list[0], member, budget));
  }
  text.body.say((only_takes ? write::taking_is_allowed : write::going_is_allowed)(limit) +
                write::list_is_left(wording.number(reach + 1)) +
                (is_misere ? write::first_of_list_must_move : write::first_of_list_is_stuck)(digits_of(list[0])));
  text.body.say(write::back_to_the_list(digits_of(list[0]), wording.number(reach)) + write::tokens_fall() +
                (is_misere ? write::only_you_get_stuck() : write::you_can_always_reply()));
  return text;
}

}  // namespace jugada::commands
