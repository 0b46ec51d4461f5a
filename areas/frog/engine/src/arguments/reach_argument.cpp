#include "jugada/frog/reach_argument.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "arguments/exchange.hpp"
#include "arguments/forms.hpp"
#include "arguments/listing.hpp"
#include "jugada/lattice/cone.hpp"
#include "semigroup.hpp"

namespace jugada::frog::argument {
namespace {

using lattice::dot;

constexpr std::size_t kMostCases = 3;
constexpr std::size_t kMostVerdicts = 4;
constexpr std::size_t kMostFacetsTried = 64;
constexpr std::size_t kMostFormsTight = 24;
constexpr std::size_t kMostJumpsTriedOnAllForms = 128;

/// Returns the small forms, and then those that the lattice and the cone of the jumps suggest.
Points forms_for(const Frog& frog, Budget& budget) {
  Points forms = small_forms(frog.dimension());
  forms.resize(frog.jumps.size() <= kMostJumpsTriedOnAllForms ? forms.size() : frog.dimension());
  for (const Frog& each : {frog, with_clock(frog, false)}) {
    for (const lattice::Congruence& rule : lattice::Lattice(each.jumps, each.dimension(), budget).congruences(budget)) {
      add_form(forms, rule.coefficients);
    }
  }
  // Under "at most", the facets of the jumps' hull are left to the linear program of each target.
  const Semigroup semigroup(frog.limit && frog.limit->is_exact ? unlimited(frog) : frog, budget);
  add_form(forms, semigroup.height());
  for (std::size_t place = 0; place < std::min(semigroup.facets().size(), kMostFacetsTried); ++place) {
    add_form(forms, semigroup.facets()[place]);
  }
  return forms;
}

class Refuter {
 public:
  Refuter(const Frog& frog, Points forms, const Points& targets, Budget& budget)
      : frog_(frog), forms_(std::move(forms)), targets_(targets), budget_(budget) {
    std::ranges::for_each(targets, [&](const Vector& at) { moves_.push_back(lattice::difference(at, frog.start)); });
    budget.spend(256 * forms_.size() * (frog.jumps.size() + targets.size()));
    if (frog.limit) {
      const lattice::LinearSolution relaxed = lattice::minimize(
          {frog.jumps, frog.dimension()}, lattice::Row(frog.jumps.size(), 1), lattice::to_row(moves_[0]), budget);
      add_form(forms_, lattice::to_vector(relaxed.prices));
    }
  }

  Verdict verdict() const {
    Verdict found{targets_, for_all()};
    if (found.obstacle || targets_.size() > 1) {
      return found;
    }
    if (const std::optional<Shortfall> shortfall = find_shortfall(frog_.jumps, forms_, moves_[0], std::nullopt)) {
      found.obstacle = *shortfall;
    } else if (length_) {
      found.obstacle = for_length(*length_);
    } else if (!lattice::is_zero(moves_[0])) {
      found.lengths = frog_.limit ? up_to(frog_.limit->jumps.value()) : up_to_overshooting();
    }
    if (found.lengths && frog_.limit && (!found.lengths->is_complete || found.lengths->cases.size() > 1)) {
      found.obstacle = find_exchange(frog_.jumps, moves_[0], found.lengths->most, budget_);
      found.lengths = found.obstacle ? std::nullopt : found.lengths;
    }
    return found;
  }

 private:
  /// Returns an obstacle of the kinds that can stop several targets at once.
  std::optional<Obstacle> for_all() const {
    if (std::ranges::none_of(targets_, [&](const Vector& target) { return frog_.allows(target); })) {
      return Wall{};
    }
    std::optional<Obstacle> found = find_residue(frog_.jumps, forms_, moves_, std::nullopt);
    if (!found && length_) {
      found = find_residue(frog_.jumps, forms_, moves_, length_);
    }
    if (!found) {
      found = find_ceiling(frog_.jumps, forms_, moves_, frog_.limit);
    }
    return found || !frog_.has_walls() ? found : smaller_pen();
  }

  std::optional<Obstacle> smaller_pen() const {
    const auto lacking = [](const std::optional<Pen>& pen, const Points& points) {
      const auto is_inside = [&](const Pen::Row& row) { return std::ranges::count(points, row.point) > 0; };
      return pen && std::ranges::none_of(pen->rows, is_inside) ? pen : std::nullopt;
    };
    const std::optional<Pen> ahead = lacking(find_pen(frog_, frog_.start, false), targets_);
    const std::optional<Pen> behind =
        targets_.size() == 1 ? lacking(find_pen(frog_, targets_[0], true), {frog_.start}) : std::nullopt;
    return behind && (!ahead || behind->rows.size() < ahead->rows.size()) ? behind : ahead;
  }

  std::optional<Obstacle> for_length(const Int& length) const {
    std::optional<Obstacle> found;
    if (length == 1) {
      found = find_layers(frog_, targets_[0], length);
    }
    if (!found) {
      found = simple_obstacle<Obstacle>(frog_.jumps, length);
    }
    if (!found && length == 2) {
      found = find_layers(frog_, targets_[0], length);
    }
    if (!found) {
      found = find_shortfall(frog_.jumps, forms_, moves_[0], length);
    }
    if (!found && frog_.jumps.size() <= kMostJumpsChecked) {
      found = tight(length);
    }
    if (!found) {
      found = find_layers(frog_, targets_[0], length);
    }
    return found;
  }

  template <typename Variant>
  std::optional<Variant> simple_obstacle(const Points& jumps, const Int& length) const {
    if (const std::optional<Residue> residue = find_residue(jumps, forms_, moves_, length)) {
      return *residue;
    }
    return find_ceiling(jumps, forms_, moves_, JumpLimit{true, length});
  }

  std::optional<Tight> tight(const Int& length) const {
    std::size_t tried = 0;
    for (const Vector& form : with_opposites(forms_)) {
      const Int gain = changes(frog_.jumps, form).back();
      const Int slack = gain * length - dot(form, moves_[0]);
      Points usable;
      std::ranges::copy_if(frog_.jumps, std::back_inserter(usable),
                           [&](const Vector& jump) { return gain - dot(form, jump) <= slack; });
      if (usable.empty() || usable.size() == frog_.jumps.size() || ++tried > kMostFormsTight) {
        continue;
      }
      if (const auto then = simple_obstacle<std::variant<Residue, Ceiling>>(usable, length)) {
        return Tight{{form, gain}, usable, *then};
      }
    }
    return std::nullopt;
  }

  std::optional<Lengths> up_to_overshooting() const {
    std::optional<std::pair<Int, Vector>> best;
    for (const Vector& form : with_opposites(forms_)) {
      if (const Int least = changes(frog_.jumps, form).front(); least > 0) {
        const Int most = floor_div(dot(form, moves_[0]), least);
        best = best && best->first <= most ? best : std::pair(most, form);
      }
    }
    if (!best) {
      return std::nullopt;
    }
    Lengths lengths = up_to(best->first);
    lengths.rising = best->second;
    return lengths;
  }

  /// Requires a target that is not the start.
  Lengths up_to(const Int& most) const {
    Lengths lengths{.most = most, .least = 1};
    for (const Vector& form : with_opposites(forms_)) {
      const Int gain = changes(frog_.jumps, form).back();
      if (gain > 0 && ceil_div(dot(form, moves_[0]), gain) > lengths.least) {
        lengths.least = ceil_div(dot(form, moves_[0]), gain);
        lengths.ceiling = {form, gain};
      }
    }
    std::vector<Int> left = lengths_left(lengths);
    for (const Vector& form : forms_) {
      Lengths paced = lengths;
      paced.rhythm = rhythm_of(form);
      if (std::vector<Int> fewer = lengths_left(paced); fewer.size() < left.size()) {
        left = std::move(fewer);
        lengths = std::move(paced);
      }
    }
    if (Lengths plain{.most = most, .least = 1, .rhythm = lengths.rhythm}; lengths_left(plain) == left) {
      lengths = std::move(plain);
    }
    for (std::size_t place = 0; place < left.size() && left.size() <= kMostCases; ++place) {
      if (const std::optional<Obstacle> obstacle = for_length(left[place])) {
        lengths.cases.push_back({left[place], *obstacle});
      }
    }
    lengths.is_complete = lengths.cases.size() == left.size();
    if (!lengths.is_complete) {
      lengths.cases.clear();
    }
    return lengths;
  }

  /// Solves drift·length ≡ form·move, modulo the step that the form's changes keep between them.
  std::optional<Lengths::Rhythm> rhythm_of(const Vector& form) const {
    const Int first = dot(form, frog_.jumps.front());
    const Int modulus = common_step(frog_.jumps, form, first);
    const Int shared = gcd(first, modulus);
    const Int needed = dot(form, moves_[0]);
    if (modulus <= shared || needed % shared != 0) {
      return std::nullopt;
    }
    const Int period = modulus / shared;
    const Int inverse = inverse_mod(floor_mod(first / shared, period), period).value();
    return Lengths::Rhythm{
        {form, modulus, floor_mod(first, modulus)}, period, floor_mod(inverse * needed / shared, period)};
  }

  /// Returns the numbers of jumps that neither the bounds nor the rhythm rule out, or one more than can be cases.
  static std::vector<Int> lengths_left(const Lengths& lengths) {
    const Int period = lengths.rhythm ? lengths.rhythm->period : Int(1);
    Int length =
        lengths.least + (lengths.rhythm ? floor_mod(lengths.rhythm->remainder - lengths.least, period) : Int(0));
    std::vector<Int> left;
    for (; length <= lengths.most && left.size() <= kMostCases; length += period) {
      left.push_back(length);
    }
    return left;
  }

  const Frog& frog_;
  Points forms_;
  Points targets_;
  Budget& budget_;
  Points moves_;
  std::optional<Int> length_ = frog_.limit && frog_.limit->is_exact ? frog_.limit->jumps : std::nullopt;
};

}  // namespace

std::vector<Verdict> refute(const Frog& frog, const Points& targets, Budget& budget) {
  const Points forms = forms_for(frog, budget);
  if (Verdict together = Refuter(frog, forms, targets, budget).verdict(); together.obstacle || targets.size() == 1) {
    return {std::move(together)};
  }
  std::vector<Verdict> verdicts;
  for (const Vector& target : targets) {
    verdicts.push_back(verdicts.size() < kMostTableRows ? Refuter(frog, forms, {target}, budget).verdict()
                                                        : Verdict{{target}});
  }
  return verdicts;
}

bool is_proof(const Frog& frog, const std::vector<Verdict>& verdicts) {
  return (verdicts.empty() || frog.jumps.size() <= kMostJumpsChecked || frog.dimension() == 1) &&
         verdicts.size() <= kMostVerdicts && std::ranges::all_of(verdicts, [](const Verdict& verdict) {
           return verdict.is_complete() && verdict.targets.size() <= kMostTargetsChecked;
         });
}

}  // namespace jugada::frog::argument
