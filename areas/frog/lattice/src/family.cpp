#include "jugada/lattice/family.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "groebner.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog_lattice.hpp"

namespace jugada::lattice {
namespace {

namespace say = messages::frog_lattice;

constexpr std::int64_t kEndless = 0;

/// Splits the multiplicities that dominate no leading term into boxes, one coordinate at a time from the last.
class Splitter {
 public:
  struct Term {
    const std::int64_t* exponents = nullptr;
    std::uint64_t sizes = 0;
  };
  using Terms = std::vector<Term>;
  using Visit = std::function<void(std::span<const Multiples>)>;

  Splitter(std::size_t generators, const Visit& visit, Budget& budget)
      : sides_(generators), visit_(visit), budget_(budget) {
    const Exponents largest(generators, std::numeric_limits<std::int64_t>::max());
    for (std::size_t axis = 0; axis < generators; ++axis) {
      before_.push_back(sizes_of(largest, axis));
    }
  }

  /// The sides from `open` on are chosen, and `terms` are those that they leave to be avoided.
  void split(Terms terms, std::size_t open) {
    if (open == 0) {
      visit_(sides_);
      return;
    }
    const std::size_t axis = open - 1;
    const auto is_lower = [&](const Term& a, const Term& b) { return a.exponents[axis] < b.exponents[axis]; };
    if (!std::ranges::is_sorted(terms, is_lower)) {
      std::ranges::stable_sort(terms, is_lower);
    }
    const auto divides = [axis, before = before_[axis]](const Term& a, const Term& b) {
      return (a.sizes & ~b.sizes & before) == 0 &&
             std::equal(a.exponents, a.exponents + axis, b.exponents, std::less_equal());
    };
    Terms minimal;
    std::int64_t low = 0;
    for (const Term& term : terms) {
      budget_.spend(8 + 2 * minimal.size());
      if (std::ranges::any_of(minimal, [&](const Term& other) { return divides(other, term); })) {
        continue;
      }
      if (term.exponents[axis] > low) {
        sides_[axis] = {low, term.exponents[axis] - low};
        split(minimal, axis);
        low = term.exponents[axis];
      }
      if (std::all_of(term.exponents, term.exponents + axis, [](std::int64_t entry) { return entry == 0; })) {
        return;
      }
      std::erase_if(minimal, [&](const Term& other) { return divides(term, other); });
      minimal.push_back(term);
    }
    sides_[axis] = {low, kEndless};
    split(minimal, axis);
  }

 private:
  std::vector<Multiples> sides_;
  std::vector<std::uint64_t> before_;  // For each axis, these are the bits of `sizes` that tell of the earlier ones.
  const Visit& visit_;
  Budget& budget_;
};

/// Lists the sums of the boxes. A side of a box with no end is a ray.
class Lister {
 public:
  Lister(const std::vector<Vector>& generators, std::size_t dimension, Budget& budget)
      : generators_(generators, dimension), budget_(budget), memory_(budget) {}

  std::vector<Family> families(const std::vector<Vector>& lines) && {
    std::vector<Family> all;
    for (auto& [rays, offsets] : offsets_) {
      Family& family = all.emplace_back(Family{.offsets = std::move(offsets), .lines = lines});
      std::ranges::for_each(rays, [&](std::size_t ray) { family.rays.push_back(to_vector(generators_[ray])); });
    }
    std::ranges::stable_sort(all, std::greater(), [](const Family& family) { return family.rays.size(); });
    return all;
  }

  void add_box(std::span<const Multiples> sides) {
    std::vector<std::size_t> rays;
    Row corner(generators_.columns());
    FastInt volume = 1;
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
      add_multiple(corner, sides[axis].low, generators_[axis]);
      if (sides[axis].length == kEndless) {
        rays.push_back(axis);
      } else {
        volume *= sides[axis].length;
      }
    }
    pieces_ += volume;
    if (pieces_ > std::int64_t{kMostPieces}) {
      throw LimitReached(Limit::size, say::too_many_pieces(kMostPieces));
    }
    budget_.spend(volume.word() * 4 * corner.size());
    memory_.grow(volume.word() * corner.size() * (2 * sizeof(FastInt) + corner.front().heap_bytes()));
    Matrix& offsets = offsets_.try_emplace(rays, 0, corner.size()).first->second;
    const std::size_t first = offsets.rows();
    offsets.append(corner);
    for (std::size_t axis = 0; axis < sides.size(); ++axis) {
      const std::size_t copies = sides[axis].length == kEndless ? 0 : sides[axis].length - 1;
      for (std::size_t row = first, end = first + (offsets.rows() - first) * copies; row < end; ++row) {
        std::ranges::copy(offsets[row], corner.begin());
        add_multiple(corner, 1, generators_[axis]);
        offsets.append(corner);
      }
    }
  }

 private:
  Matrix generators_;
  Budget& budget_;
  Reservation memory_;
  FastInt pieces_;
  std::map<std::vector<std::size_t>, Matrix> offsets_;  // The key lists the rays.
};

}  // namespace

bool each_box(const std::vector<Vector>& generators, const std::vector<Vector>& lines, std::size_t dimension,
              Budget& budget, const std::function<void(std::span<const Multiples>)>& visit) {
  if (generators.size() > kMostGenerators) {
    throw LimitReached(Limit::size, say::too_many_generators(kMostGenerators));
  }
  const std::optional<std::vector<Exponents>> leads =
      generators.empty() ? std::vector<Exponents>() : leading_terms(generators, lines, dimension, budget);
  if (leads) {
    Splitter::Terms terms;
    std::ranges::for_each(*leads, [&](const Exponents& term) {
      terms.push_back({term.data(), sizes_of(term, term.size())});
    });
    Splitter(generators.size(), visit, budget).split(terms, generators.size());
  }
  return leads.has_value();
}

std::vector<Family> decompose(const std::vector<Vector>& generators, const std::vector<Vector>& lines,
                              std::size_t dimension, Budget& budget) {
  Lister lister(generators, dimension, budget);
  if (!each_box(generators, lines, dimension, budget,
                [&](std::span<const Multiples> sides) { lister.add_box(sides); })) {
    throw LimitReached(Limit::size, say::too_many_pieces(kMostPieces));
  }
  return std::move(lister).families(lines);
}

}  // namespace jugada::lattice
