/// Words each obstacle between a frog and its targets.

#include <algorithm>
#include <variant>

#include "jugada/messages/frog_arguments.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::number_text;
using frog::point_text;
using frog::Vector;
using lattice::dot;

namespace {

Text in_one_paragraph(const Message& idea, const Message& sentences) {
  return {idea, {{report::Paragraph{{sentences}}}}};
}

class ObstacleWriter {
 public:
  ObstacleWriter(const frog::Frog& frog, const facts::Points& targets)
      : frog_(frog), targets_(targets), length_(frog.limit ? frog.limit->jumps.value() : Int(0)) {}

  Text operator()(const facts::Wall& /*wall*/) const { return {argue::on_a_wall(targets_.size())}; }

  Text operator()(const facts::Residue& residue) const {
    return in_one_paragraph(idea_of(residue), sentences(residue));
  }

  Text operator()(const facts::Ceiling& ceiling) const {
    return in_one_paragraph(argue::idea_change(quantity(lattice::with_positive_lead(ceiling.form))),
                            sentences(ceiling));
  }

  /// The gains of a form that starts with a minus are told as drops of its opposite.
  Text operator()(const facts::Shortfall& shortfall) const {
    const Vector form = lattice::with_positive_lead(shortfall.form);
    const bool rises = form == shortfall.form;
    const auto noun = rises ? argue::rise : argue::drop;
    const Int base = rises ? shortfall.base : Int(-shortfall.base);
    const Message change = each_changes(frog_.jumps, form);
    const Message need = base == 0 ? argue::must_gain(change, noun(1), shortfall.needed)
                                   : argue::must_gain_more(change, number_text(base),
                                                           progress_text(dot(form, frog_.start), length_, base),
                                                           number_text(dot(form, targets_[0])), noun(1),
                                                           shortfall.needed, one_of(shortfall.gains));
    return in_one_paragraph(argue::idea_change(quantity(form)), need + no_sum_of_gains(shortfall, noun(1), noun(2)));
  }

  Text operator()(const facts::Tight& tight) const {
    const auto& [form, gain] = tight.ceiling;
    const Int before = dot(form, frog_.start);
    const Int after = dot(form, targets_[0]);
    frog::Frog narrower = frog_;
    narrower.jumps = tight.usable;
    const ObstacleWriter then(narrower, targets_);
    return in_one_paragraph(
        argue::idea_change(quantity(form)),
        argue::is_at_most(each_changes(frog_.jumps, form), number_text(before), argue::after_exactly(length_),
                          progress_text(before, length_, gain)) +
            argue::only_these_jumps(number_text(after), number_text(after - before - (length_ - 1) * gain),
                                    any_point(tight.usable)) +
            std::visit([&](const auto& obstacle) { return then.sentences(obstacle); }, tight.then));
  }

  Text operator()(const facts::Layers& layers) const {
    if (length_ == 1) {
      return in_one_paragraph({}, argue::no_such_jump(point_text(lattice::difference(targets_[0], frog_.start))));
    }
    report::Paragraph lines = layer_lines(frog_, layers);
    lines.lines.push_back(layers.behind.empty() ? argue::list_lacks_target() : argue::lists_miss(layers.ahead.size()));
    return {argue::idea_listing(), {{lines}}};
  }

  Text operator()(const facts::Pen& pen) const {
    if (pen.rows.size() == 1) {
      return {(pen.holds_target ? argue::cannot_enter : argue::cannot_leave)(point_text(pen.rows[0].point))};
    }
    Text text{argue::idea_listing(), pen_table(pen)};
    text.body.say(pen.holds_target ? argue::pen_lacks_start()
                                   : argue::pen_is_closed() + argue::pen_lacks_target(targets_.size()));
    return text;
  }

  Text operator()(const facts::Exchange& exchange) const {
    Text text = of_exchange(exchange, targets_[0][0] - frog_.start[0]);
    first_line(text.body) = first_line(text.body) + argue::none_up_to(length_);
    return text;
  }

 private:
  std::vector<Int> at_targets(const Vector& form, const Int& modulus = 0) const {
    std::vector<Int> values;
    for (const Vector& target : targets_) {
      values.push_back(modulus == 0 ? dot(form, target) : floor_mod(dot(form, target), modulus));
    }
    return values;
  }

  Message but_at_targets(const Vector& form) const {
    return argue::but_at_target(targets_.size(), all_numbers(at_targets(form)));
  }

  Message sentences(const facts::Residue& residue) const {
    const auto& [form, modulus, drift] = residue;
    const Message change = each_changes(frog_.jumps, form);
    const Int value = dot(form, frog_.start);
    const std::string before = number_text(value);
    const std::string sum = progress_text(value, length_, drift);
    if (modulus == 0) {
      return (drift == 0 ? argue::never_changes(form_of(form), before)
                         : argue::changes_alike(change, before, length_, sum)) +
             but_at_targets(form);
    }
    if (modulus == 2) {
      return by_parity(form, drift != 0);
    }
    const Int remainder = floor_mod(value + drift * length_, modulus);
    return (drift == 0 ? argue::keeps_residue(change, modulus, before, remainder)
                       : argue::shifts_residue(argue::change_always(change), drift, modulus) +
                             argue::residue_after(before, length_, sum, remainder)) +
           argue::but_remainder(targets_.size(), all_numbers(at_targets(form)), all_numbers(at_targets(form, modulus)));
  }

  Message by_parity(const Vector& form, bool flips) const {
    const Message change = each_changes(frog_.jumps, form);
    const Int before = dot(form, frog_.start);
    const Int after = flips ? Int(before + length_) : before;
    if (frog_.dimension() != 2) {
      return (flips ? argue::flips_parity(change, number_text(before), length_, parity_of(length_), parity_of(after))
                    : argue::keeps_parity(change, number_text(before), parity_of(before))) +
             argue::but_parity(targets_.size(), all_numbers(at_targets(form)), parity_of(after + 1));
    }
    const std::string start = point_text(frog_.start);
    return (flips ? alternating_colours(frog_, form) +
                        argue::colour_after(start, colour_of(before), length_, parity_of(length_), colour_of(after))
                  : argue::paint(form_of(form)) + argue::keeps_colour(change, start, colour_of(before))) +
           argue::but_colour(targets_.size(), listed(targets_), colour_of(after + 1));
  }

  /// A ceiling on a form that starts with a minus is told as a floor on its opposite.
  Message sentences(const facts::Ceiling& ceiling) const {
    const Vector form = lattice::with_positive_lead(ceiling.form);
    const bool is_floor = form != ceiling.form;
    const Message change = each_changes(frog_.jumps, form);
    const Int before = dot(form, frog_.start);
    if (ceiling.gain == 0) {
      return (is_floor ? argue::never_falls : argue::never_rises)(change, number_text(before)) + but_at_targets(form);
    }
    const Message when = (frog_.limit.value().is_exact ? argue::after_exactly : argue::after_at_most)(length_);
    const std::string sum = progress_text(before, length_, is_floor ? Int(-ceiling.gain) : ceiling.gain);
    return (is_floor ? argue::is_at_least : argue::is_at_most)(change, number_text(before), when, sum) +
           but_at_targets(form);
  }

  static Message no_sum_of_gains(const facts::Shortfall& shortfall, const Message& kind, const Message& kinds) {
    const Int& least = shortfall.gains.front();
    const Int& needed = shortfall.needed;
    if (needed < least) {
      return argue::least_gain_overshoots(kind, least);
    }
    if (shortfall.sums.size() == 1) {
      return argue::only_one_gain(kind, least, needed);
    }
    if (shortfall.sums.empty()) {
      const Int& large = shortfall.gains.back();
      const Int product = large * shortfall.forced;
      const std::string equation = large.get_str() + "·" + shortfall.forced.get_str() + " − " + needed.get_str() +
                                   " = " + least.get_str() + "·" + Int((product - needed) / least).get_str();
      return argue::forced_too_often(kinds, least, large, needed, shortfall.forced, equation, product);
    }
    std::vector<Message> rests;
    std::ranges::for_each(shortfall.sums, [&](const Int& sum) { rests.push_back(formula(Int(needed - sum))); });
    return argue::no_sum_fits(kinds, all_numbers({shortfall.gains.begin() + 1, shortfall.gains.end()}),
                              one_of(shortfall.sums), any_of(rests), least);
  }

  const frog::Frog& frog_;
  const facts::Points& targets_;
  Int length_;
};

}  // namespace

Message idea_of(const facts::Residue& residue) {
  const Message form = quantity(residue.form);
  if (residue.modulus != 2) {
    return residue.modulus == 0 ? argue::idea_change(form) : argue::idea_residue(form, residue.modulus);
  }
  if (residue.form.size() != 2) {
    return argue::idea_parity(form);
  }
  return residue.drift == 0 ? argue::idea_one_colour() : argue::idea_colours();
}

Message colour_of(const Int& value) { return value % 2 == 0 ? argue::black() : argue::white(); }

Message alternating_colours(const frog::Frog& frog, const Vector& form) {
  return argue::paint(form_of(form)) + argue::flips_colour(each_changes(frog.jumps, form));
}

Text of_obstacle(const frog::Frog& frog, const facts::Points& targets, const facts::Obstacle& obstacle) {
  return std::visit(ObstacleWriter(frog, targets), obstacle);
}

}  // namespace jugada::commands::solution
