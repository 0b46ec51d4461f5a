// Finds a Gröbner basis of the ideal of a lattice of relations, by Hemmecke and Malkin's project-and-lift. A relation
// stands for the binomial of its positive and negative parts. On some coordinates the lattice projects one to one and
// with full rank, and there a generating set is at hand. The others, as many as the dimension, are brought back one by
// one, each for one run of Buchberger's algorithm.

#include "groebner.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <limits>
#include <map>
#include <utility>

#include "jugada/lattice/cone.hpp"
#include "jugada/lattice/family.hpp"
#include "jugada/lattice/lattice.hpp"

namespace jugada::lattice {
namespace {

using Support = std::bitset<kMostGenerators>;

constexpr std::int64_t kLargestIndex = 1'000'000'000'000'000;
/// It is low enough that a sum over all the coordinates cannot overflow.
constexpr std::int64_t kLargestExponent = std::int64_t{1} << 55;

struct TooLong : std::exception {};

Exponents to_exponents(const Vector& vector) {
  Exponents exponents;
  for (const Int& entry : vector) {
    if (abs(entry) > to_int(kLargestExponent)) {
      throw TooLong();
    }
    exponents.push_back(to_int64(entry).value());
  }
  return exponents;
}

void subtract(Exponents& relation, std::int64_t times, const Exponents& other) {
  for (std::size_t axis = 0; axis < relation.size(); ++axis) {
    const __int128_t entry = relation[axis] - __int128_t{times} * other[axis];
    if (entry > kLargestExponent || entry < -kLargestExponent) {
      throw TooLong();
    }
    relation[axis] = static_cast<std::int64_t>(entry);
  }
}

/// Runs Buchberger's algorithm on the `active` coordinates. Of two monomials, the one with less of the coordinate
/// `lifted` leads; it has to be bounded among those of one sum. Ties go by degree, except in the last run, and then to
/// the one with less of the later coordinates.
class Completion {
 public:
  Completion(const Support& active, std::size_t lifted, bool is_last, Budget& budget)
      : active_(active), lifted_(lifted), is_last_(is_last), budget_(budget), memory_(budget) {}

  std::vector<Exponents> run(std::vector<Exponents> generating) && {
    for (Exponents& relation : generating) {
      postpone(std::move(relation));
    }
    while (!pending_.empty()) {
      Exponents relation = std::move(pending_.extract(pending_.begin()).mapped());
      if (reduce(relation)) {
        insert(element_of(std::move(relation)));
      }
    }
    for (Element& element : basis_) {
      generating.push_back(std::move(element.relation));
    }
    std::erase(generating, Exponents());
    return generating;
  }

 private:
  struct Element {
    Support lead;
    std::vector<std::uint8_t> axes;  // These are the axes of `lead`.
    Exponents relation;
    std::uint64_t sizes = 0;  // These are the `sizes_of` the leading term.
  };
  /// Holds the monomial by which the leading term of an element exceeds that of a new one.
  struct Excess {
    std::int64_t degree = 0;
    Support support;
    const Element* element = nullptr;
  };

  Element element_of(Exponents relation) const {
    const Support lead = lead_of(relation);
    Element element{.lead = lead, .relation = std::move(relation)};
    Exponents term(element.relation.size());
    for (std::size_t axis = 0; axis < term.size(); ++axis) {
      if (element.lead[axis]) {
        element.axes.push_back(static_cast<std::uint8_t>(axis));
        term[axis] = element.relation[axis];
      }
    }
    element.sizes = sizes_of(term, term.size());
    return element;
  }

  /// Returns the sign that makes the positive part lead.
  int orientation(const Exponents& relation) const {
    std::int64_t key = -relation[lifted_];
    if (key == 0 && !is_last_) {
      for (std::size_t axis = 0; axis < relation.size(); ++axis) {
        key += active_[axis] ? relation[axis] : 0;
      }
    }
    for (std::size_t axis = relation.size(); key == 0 && axis-- > 0;) {
      key = -relation[axis];
    }
    return (key > 0 ? 1 : 0) - (key < 0 ? 1 : 0);
  }

  Support lead_of(const Exponents& relation) const {
    Support support;
    for (std::size_t axis = 0; axis < relation.size(); ++axis) {
      support[axis] = relation[axis] > 0;
    }
    return support & active_;
  }

  /// Returns how many times the divisor's leading term goes into the part of the relation that has this sign.
  static std::int64_t quotient(const Exponents& relation, int sign, const Element& divisor) {
    if (std::ranges::any_of(divisor.axes,
                            [&](std::size_t axis) { return sign * relation[axis] < divisor.relation[axis]; })) {
      return 0;
    }
    std::int64_t times = std::numeric_limits<std::int64_t>::max();
    for (const std::size_t axis : divisor.axes) {
      times = std::min(times, sign * relation[axis] / divisor.relation[axis]);
    }
    return times;
  }

  bool reduce_part(Exponents& relation, int sign) {
    budget_.spend(basis_.size() / 2 + 4 * relation.size());
    const std::uint64_t outside = ~sizes_of(relation, relation.size(), sign);
    const auto fits = [outside](std::uint64_t sizes) { return (sizes & outside) == 0; };
    for (auto at = sizes_.begin(); (at = std::find_if(at, sizes_.end(), fits)) != sizes_.end(); ++at) {
      const Element& divisor = basis_[static_cast<std::size_t>(at - sizes_.begin())];
      if (const std::int64_t times = quotient(relation, sign, divisor)) {
        subtract(relation, sign * times, divisor.relation);
        return true;
      }
    }
    return false;
  }

  /// Returns whether anything is left, and if so leaves its positive part leading.
  bool reduce(Exponents& relation) {
    for (int sign = orientation(relation); sign != 0; sign = orientation(relation)) {
      if (!reduce_part(relation, sign) && !reduce_part(relation, -sign)) {
        std::ranges::for_each(relation, [&](std::int64_t& entry) { entry *= sign; });
        return true;
      }
    }
    return false;
  }

  /// Short relations go first, since they make the long ones needless.
  void postpone(Exponents relation) {
    std::int64_t length = 0;
    for (std::size_t axis = 0; axis < relation.size(); ++axis) {
      length += active_[axis] ? std::abs(relation[axis]) : 0;
    }
    if (pending_.size() >= most_pending_) {
      ++most_pending_;
      memory_.grow(256 + 16 * relation.size());
    }
    pending_.emplace(length, std::move(relation));
  }

  /// Pairs the new element only with those whose leading terms exceed its own by a minimal monomial: the syzygies of
  /// the other pairs follow from theirs.
  void insert(Element added) {
    std::erase_if(basis_, [&](Element& element) {
      const bool is_needless = (added.sizes & ~element.sizes) == 0 && quotient(element.relation, 1, added) > 0;
      if (is_needless) {
        postpone(element.relation);
      }
      return is_needless;
    });
    sizes_.resize(basis_.size());
    std::ranges::transform(basis_, sizes_.begin(), &Element::sizes);
    // A pair with coprime leading terms needs nothing, and makes no other needless.
    excesses_.clear();
    budget_.spend(4 * basis_.size());
    for (const Element& element : basis_) {
      if ((element.lead & added.lead).any()) {
        Excess& excess = excesses_.emplace_back(Excess{.element = &element});
        for (const std::size_t axis : element.axes) {
          if (const std::int64_t more = element.relation[axis] - std::max<std::int64_t>(added.relation[axis], 0);
              more > 0) {
            excess.degree += more;
            excess.support.set(axis);
          }
        }
      }
    }
    // The lowest that is left is minimal, and its multiples go.
    while (!excesses_.empty()) {
      budget_.spend(4 * excesses_.size());
      const Excess lowest = std::ranges::min(excesses_, {}, &Excess::degree);
      const Element& partner = *lowest.element;
      std::erase_if(excesses_, [&](const Excess& other) {
        return (lowest.support & ~other.support).none() && std::ranges::all_of(partner.axes, [&](std::size_t axis) {
                 return !lowest.support[axis] || partner.relation[axis] <= other.element->relation[axis];
               });
      });
      Exponents difference = partner.relation;
      subtract(difference, 1, added.relation);
      if (reduce(difference)) {
        postpone(std::move(difference));
      }
    }
    sizes_.push_back(added.sizes);
    basis_.push_back(std::move(added));
  }

  Support active_;
  std::size_t lifted_;
  bool is_last_;
  Budget& budget_;
  Reservation memory_;
  std::size_t most_pending_ = 0;
  std::multimap<std::int64_t, Exponents> pending_;
  std::vector<Element> basis_;
  std::vector<std::uint64_t> sizes_;  // It has those of the basis, side by side.
  std::vector<Excess> excesses_;
};

/// Here the generators are in reverse order, so that the preferred ones are the last to be lifted.
class Lifter {
 public:
  Lifter(std::vector<Vector> generators, const std::vector<Vector>& lines, std::size_t dimension, Budget& budget)
      : generators_(std::move(generators)), lines_(lines), budget_(budget) {
    // The relations are the rows of the Hermite form of (generator | unit vector) that start with zeros.
    std::vector<Vector> rows = generators_;
    rows.insert(rows.end(), lines.begin(), lines.end());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      rows[row].resize(dimension + generators_.size());
      if (row < generators_.size()) {
        rows[row][dimension + row] = 1;
      }
    }
    std::ranges::reverse(rows);
    const Lattice sums(rows, dimension + generators_.size(), budget);
    for (const Vector& row : sums.basis()) {
      if (const std::size_t column = lead(row); column >= dimension) {
        active_.set(column - dimension);
        index_ *= row[column];
        hermite_.emplace_back(row.begin() + static_cast<std::ptrdiff_t>(dimension), row.end());
      }
    }
  }

  std::vector<Exponents> run() && {
    if (index_ > to_int(kLargestIndex)) {
      throw TooLong();
    }
    // A basis generates the ideal once it is joined by a relation that is positive throughout.
    std::vector<Exponents> relations;
    Vector positive(generators_.size());
    std::ranges::for_each(hermite_, [&](const Vector& row) { add_multiple(positive, 1, row); });
    relations.push_back(to_exponents(positive));
    Matrix basis(hermite_, generators_.size());
    shorten(basis, budget_);
    std::ranges::transform(basis.to_vectors(), std::back_inserter(relations), to_exponents);

    for (std::size_t axis = 0; axis < generators_.size() && !hermite_.empty(); ++axis) {
      if (active_[axis]) {
        continue;
      }
      if (const std::optional<Vector> rising = rising_relation(axis)) {
        relations.push_back(to_exponents(*rising));
      } else {
        relations = Completion(active_, axis, axis + 1 == generators_.size(), budget_).run(std::move(relations));
      }
      active_.set(axis);
    }
    return relations;
  }

 private:
  /// Returns a relation that is positive on this coordinate and negative on no active one, if there is one.
  std::optional<Vector> rising_relation(std::size_t lifted) {
    std::vector<Vector> steps = generators_;
    steps[lifted] = Vector(steps[lifted].size());
    for (std::size_t axis = 0; axis < generators_.size(); ++axis) {
      steps.push_back(active_[axis] ? steps[lifted] : negated(steps[axis]));
    }
    for (const Vector& line : lines_) {
      steps.insert(steps.end(), {line, negated(line)});
    }
    const std::optional<ConicCombination> way = conic_combination(steps, negated(generators_[lifted]), budget_);
    if (!way) {
      return std::nullopt;
    }
    Vector relation(generators_.size());
    for (std::size_t axis = 0; axis < relation.size(); ++axis) {
      relation[axis] = axis == lifted ? way->multiple : way->weights[axis] - way->weights[relation.size() + axis];
    }
    return relation;
  }

  std::vector<Vector> generators_;
  const std::vector<Vector>& lines_;
  Budget& budget_;
  std::vector<Vector> hermite_;
  Int index_ = 1;
  Support active_;
};

}  // namespace

std::uint64_t sizes_of(const Exponents& exponents, std::size_t axes, int sign) {
  const std::size_t width = std::clamp<std::size_t>(64 / exponents.size(), 1, 32);
  std::uint64_t bits = 0;
  for (std::size_t axis = 0; axis < std::min(axes, 64 / width); ++axis) {
    const auto entry = static_cast<std::uint64_t>(std::max<std::int64_t>(0, sign * exponents[axis]));
    bits |= ((std::uint64_t{1} << std::min<std::size_t>(std::bit_width(entry), width)) - 1) << (axis * width);
  }
  return bits;
}

std::optional<std::vector<Exponents>> leading_terms(const std::vector<Vector>& generators,
                                                    const std::vector<Vector>& lines, std::size_t dimension,
                                                    Budget& budget) {
  try {
    std::vector<Exponents> terms = Lifter({generators.rbegin(), generators.rend()}, lines, dimension, budget).run();
    for (Exponents& term : terms) {
      std::ranges::reverse(term);
      std::ranges::for_each(term, [](std::int64_t& entry) { entry = std::max<std::int64_t>(entry, 0); });
    }
    std::erase(terms, Exponents(generators.size()));
    return terms;
  } catch (const TooLong&) {
    return std::nullopt;
  }
}

}  // namespace jugada::lattice
