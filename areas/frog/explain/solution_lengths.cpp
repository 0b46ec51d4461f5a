/// Words the arguments that rule out each number of jumps up to some number.

#include <algorithm>

#include "jugada/messages/frog_arguments.hpp"
#include "jugada/messages/frog_explain.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::number_text;
using frog::point_text;
using frog::Vector;
using lattice::dot;

namespace {

class LengthsWriter {
 public:
  LengthsWriter(const frog::Frog& frog, const Vector& target, const facts::Lengths& lengths)
      : frog_(frog), target_(target), lengths_(lengths) {}

  Text write() const {
    Text text{idea()};
    if (lengths_.rising) {
      text.body.say(overshooting(*lengths_.rising));
    }
    if (lengths_.ceiling) {
      Text bound = of_obstacle(limited({false, lengths_.least - 1}), {target_}, *lengths_.ceiling);
      text.body.say(first_line(bound.body) + argue::so_at_least(lengths_.least));
    }
    const Message moves = lengths_.ceiling ? Message() : argue::start_is_no_target();
    if (lengths_.rhythm) {
      const auto& [residue, period, remainder] = *lengths_.rhythm;
      const Int next = lengths_.least + floor_mod(remainder - lengths_.least, period);
      text.body.say(rhythm() + (remainder == 0 ? moves : Message()) +
                    (lengths_.cases.empty() ? argue::next_such(lengths_.least, next) : Message()) + cases_left());
    } else if (!lengths_.ceiling || !lengths_.cases.empty()) {
      text.body.say(moves + cases_left());
    }
    for (const facts::Lengths::Case& each : lengths_.cases) {
      Text refuted = of_obstacle(limited({true, each.jumps}), {target_}, each.obstacle);
      first_line(refuted.body) = argue::suppose_length(each.jumps) + first_line(refuted.body);
      text.body.append(refuted.body);
    }
    if (lengths_.is_complete && (lengths_.rising || !lengths_.cases.empty())) {
      text.body.say(lengths_.rising ? argue::no_length_works() : argue::none_up_to(lengths_.most));
    }
    return text;
  }

 private:
  frog::Frog limited(const frog::JumpLimit& limit) const {
    frog::Frog frog = frog_;
    frog.limit = limit;
    return frog;
  }

  Message idea() const {
    if (lengths_.ceiling || lengths_.rising) {
      return argue::idea_change(
          quantity(lattice::with_positive_lead(lengths_.ceiling ? lengths_.ceiling->form : *lengths_.rising)));
    }
    if (lengths_.rhythm && lengths_.cases.empty()) {
      return idea_of(lengths_.rhythm->residue);
    }
    return frog_.dimension() == 1 ? argue::idea_change(argue::position()) : argue::idea_cases();
  }

  Message overshooting(const Vector& form) const {
    const Int before = dot(form, frog_.start);
    const Int too_many = lengths_.most + 1;
    return argue::is_at_least(each_changes(frog_.jumps, form), number_text(before), argue::after_at_least(too_many),
                              progress_text(before, too_many, facts::changes(frog_.jumps, form).front())) +
           argue::but_at_target(1, all_numbers({dot(form, target_)})) + argue::so_at_most(lengths_.most);
  }

  Message rhythm() const {
    const auto& [residue, period, remainder] = lengths_.rhythm.value();
    const auto& [form, modulus, drift] = residue;
    const Int before = dot(form, frog_.start);
    const Int after = dot(form, target_);
    const std::string needed = number_text(after - before);
    const bool follows_ceiling = lengths_.ceiling && lattice::with_positive_lead(lengths_.ceiling->form) == form;
    const Message change =
        follows_ceiling ? argue::those_changes() : argue::change_always(each_changes(frog_.jumps, form));
    if (modulus == 2 && frog_.dimension() == 2 && !follows_ceiling) {
      return alternating_colours(frog_, form) + argue::colours_fix_parity(point_text(frog_.start), colour_of(before),
                                                                          point_text(target_), colour_of(after),
                                                                          parity_of(remainder));
    }
    if (modulus == 2) {
      return argue::change_fixes_parity(change, needed, parity_of(remainder));
    }
    const Message first = messages::frog_explain::congruence(frog::linear_text({drift}, {"n"}), needed, modulus);
    const Message solved = messages::frog_explain::congruence("n", remainder, period);
    const bool is_solved = drift == 1 && after - before == remainder;
    const Int common = gcd(drift, modulus);
    const Int factor = inverse_mod(drift / common, period).value_or(1);
    const Int product = (after - before) / common * factor;
    std::vector<Message> steps(common == 1 ? 0 : 1, argue::on_dividing_by(common));
    steps.insert(steps.end(), factor == 1 ? 0 : 1,
                 argue::on_multiplying_by(factor, number_text(drift / common), Int(drift / common * factor), period));
    return argue::shifts_residue(change, drift, modulus) +
           argue::change_fixes_residue(
               needed, is_solved ? solved
                       : steps.empty()
                           ? argue::that_is(first, solved)
                           : argue::solved_as(
                                 first, all_of(steps),
                                 product == remainder ? solved : argue::before_reducing(number_text(product), solved)));
  }

  Message cases_left() const {
    std::vector<Int> left;
    std::ranges::for_each(lengths_.cases, [&](const facts::Lengths::Case& each) { left.push_back(each.jumps); });
    return left.empty() ? Message() : argue::cases_left(one_of(left));
  }

  const frog::Frog& frog_;
  const Vector& target_;
  const facts::Lengths& lengths_;
};

}  // namespace

Text of_verdict(const frog::Frog& frog, const facts::Verdict& verdict) {
  if (verdict.obstacle) {
    return of_obstacle(frog, verdict.targets, *verdict.obstacle);
  }
  return verdict.lengths ? LengthsWriter(frog, verdict.targets.front(), *verdict.lengths).write() : Text();
}

}  // namespace jugada::commands::solution
