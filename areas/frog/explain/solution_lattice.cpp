/// Words the invariants of a frog, and their converse.

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/messages/frog_arguments.hpp"
#include "solutions.hpp"

namespace jugada::commands::solution {

namespace argue = messages::frog_arguments;
using frog::point_text;
using frog::Vector;
using lattice::Congruence;
using lattice::dot;

namespace {

constexpr std::size_t kMostJumpsNamed = 6;

/// Whether the jumps are few enough to give each its own value.
bool goes_jump_by_jump(const frog::Frog& frog) {
  return frog.dimension() > 1 && frog.jumps.size() > 1 && frog.jumps.size() <= kMostJumpsNamed;
}

Message conditions_of(const frog::Frog& frog, const std::vector<Congruence>& invariants) {
  std::vector<Message> conditions;
  conditions.reserve(invariants.size());
  for (const auto& [form, modulus] : invariants) {
    conditions.push_back(has_residue(form_of(form), dot(form, frog.start), modulus));
  }
  return all_of(conditions);
}

/// `jumps` is how the sentence lists them, if it goes jump by jump.
Message effects_of(const frog::Frog& frog, const std::vector<Congruence>& invariants, const Message& jumps) {
  Message sentences;
  Message effects;
  for (const auto& [form, modulus] : invariants) {
    std::vector<Int> values;
    values.reserve(frog.jumps.size());
    for (const Vector& jump : frog.jumps) {
      values.push_back(dot(form, jump));
    }
    const Message effect = modulus == 0
                               ? argue::do_not_change(form_of(form))
                               : argue::change_by(form_of(form), all_numbers(values),
                                                  modulus == 2 ? argue::even_numbers() : argue::multiples_of(modulus));
    effects = effects.empty() ? effect : argue::and_also(effects, effect);
    sentences = sentences + (modulus <= 2 ? argue::sentence(each_changes(frog.jumps, form))
                                          : argue::always_a_multiple(each_changes(frog.jumps, form), modulus));
  }
  return goes_jump_by_jump(frog) ? argue::jumps_change(jumps, effects) : sentences;
}

class ConverseWriter {
 public:
  ConverseWriter(const frog::Frog& frog, const facts::Triangular& lattice)
      : frog_(frog),
        lattice_(lattice),
        has_names_(goes_jump_by_jump(frog) && !lattice.invariants.empty() &&
                   std::ranges::any_of(lattice.stages, takes_a_sum)),
        names_(frog.jumps, {every_jump(frog)}) {}

  Text write() const {
    const std::vector<Congruence>& invariants = lattice_.invariants;
    Text text{invariants.empty() ? argue::idea_every_point()
                                 : argue::idea_conditions(conditions_of(frog_, invariants))};
    if (!invariants.empty()) {
      text.body.say(effects_of(frog_, invariants, has_names_ ? names_.definitions() : listed(frog_.jumps)) +
                    argue::holds_from_the_start(invariants.size(), point_text(frog_.start)));
    }
    Message converse = (invariants.empty() ? argue::reaches_each_point() : argue::reaches_each_such()) +
                       first_stage(lattice_.stages.front());
    for (std::size_t place = 1; place < lattice_.stages.size(); ++place) {
      converse = converse + later_stage(lattice_.stages[place]);
    }
    text.body.say(converse);
    return text;
  }

 private:
  using Stage = facts::Triangular::Stage;

  static bool takes_a_sum(const Stage& stage) {
    return lattice::total_of(stage.trip.plus) > 1 || lattice::total_of(stage.trip.minus) > 1;
  }

  static lattice::Combination every_jump(const frog::Frog& frog) {
    lattice::Combination all;
    while (all.size() < frog.jumps.size()) {
      all.emplace(all.size(), 1);
    }
    return all;
  }

  std::string sum_for(const lattice::Combination& way, const Vector& move) const {
    const bool is_one_jump = lattice::total_of(way) == 1;
    return worked_out(has_names_ ? names_.sum(way) : is_one_jump ? "" : sum_text(frog_.jumps, way), point_text(move));
  }
  std::string plus(const Stage& stage) const { return sum_for(stage.trip.plus, stage.trip.vector); }
  std::string minus(const Stage& stage) const { return sum_for(stage.trip.minus, lattice::negated(stage.trip.vector)); }

  Message first_stage(const Stage& stage) const {
    if (stage.step == 0) {
      return {};
    }
    if (frog_.dimension() == 1) {
      return stage.step == 1 ? argue::by_ones(plus(stage), minus(stage))
                             : argue::on_the_line(stage.step, plus(stage), minus(stage));
    }
    return stage.step == 1 ? argue::first_sets(form_of(stage.form), plus(stage), minus(stage))
                           : argue::first_sets_by_steps(form_of(stage.form), stage.step, plus(stage), minus(stage));
  }

  Message later_stage(const Stage& stage) const {
    const std::vector<std::string> all_letters{"r", "s", "t"};
    const std::vector<std::string> letters(all_letters.end() - std::ssize(stage.missing), all_letters.end());
    const auto change_in = [&](const Vector& form) {
      Vector coefficients;
      std::ranges::for_each(stage.missing, [&](const Vector& part) { coefficients.push_back(dot(form, part)); });
      return frog::linear_text(coefficients, letters);
    };
    std::vector<std::string> coordinates;
    while (coordinates.size() < frog_.dimension()) {
      coordinates.push_back(change_in(lattice::unit_vector(frog_.dimension(), coordinates.size())));
    }
    Message text = argue::still_missing("(" + join(coordinates, ",") + ")");
    if (stage.invariant) {
      const auto& [form, modulus] = lattice_.invariants[*stage.invariant];
      const std::string change = change_in(form);
      const Message result = has_residue(letters.front(), 0, stage.step);
      const bool is_plain = change == letters.front() || change == "−" + letters.front();
      text = text + argue::so_that(argue::move_changes(form_of(form), change),
                                   is_plain ? result : argue::and_hence(has_residue(change, 0, modulus), result));
    }
    if (stage.step == 0) {
      return text;
    }
    return text + (letters.size() == 1 ? argue::finishes(plus(stage), minus(stage))
                                       : argue::then_sets(plus(stage), minus(stage), form_of(stage.form)));
  }

  const frog::Frog& frog_;
  const facts::Triangular& lattice_;
  bool has_names_;
  JumpNames names_;
};

}  // namespace

Message invariants_hold(const frog::Frog& frog, const std::vector<Congruence>& invariants) {
  return invariants.empty() ? Message()
                            : effects_of(frog, invariants, listed(frog.jumps)) +
                                  argue::so_always(point_text(frog.start), conditions_of(frog, invariants));
}

Text of_lattice(const frog::Frog& frog, const facts::Triangular& lattice) {
  return ConverseWriter(frog, lattice).write();
}

}  // namespace jugada::commands::solution
