#include "jugada/lattice/family.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "groebner.hpp"
#include "jugada/core/error.hpp"
#include "jugada/messages/frog_lattice.hpp"

namespace jugada::lattice {
namespace {

namespace say = messages::frog_lattice;

/// Splits the multiplicities that dominate no leading term into boxes, one coordinate at a time from the last, and
/// lists their sums. A side of a box with no end is a ray.
class Splitter {
 public:
  using Terms = std::vector<const Exponents*>;

  Splitter(const std::vector<Vector>& generators, std::size_t dimension, Budget& budget)
      : generators_(generators, dimension), sides_(generators.size()), budget_(budget), memory_(budget) {}

  /// The sides from `open` on are chosen, and `terms` are those that they leave to be avoided.
  void split(Terms terms, std::size_t open) {
    if (open == 0) {
      add_box();
      return;
    }
    const std::size_t axis = open - 1;
    std::ranges::stable_sort(terms, {}, [&](const Exponents* term) { return (*term)[axis]; });
    const auto divides = [&](const Exponents* a, const Exponents* b) {
      return std::equal(a->data(), a->data() + axis, b->data(), std::less_equal());
    };
    Terms minimal;
    std::int64_t low = 0;
    for (const Exponents* term : terms) {
      budget_.spend(8 + 2 * minimal.size());
      if (std::ranges::any_of(minimal, [&](const Exponents* other) { return divides(other, term); })) {
        continue;
      }
      if ((*term)[axis] > low) {
        sides_[axis] = {low, (*term)[axis] - low};
        split(minimal, axis);
        low = (*term)[axis];
      }
      if (std::all_of(term->data(), term->data() + axis, [](std::int64_t entry) { return entry == 0; })) {
        return;
      }
      std::erase_if(minimal, [&](const Exponents* other) { return divides(term, other); });
      minimal.push_back(term);
    }
    sides_[axis] = {low, kEndless};
    split(minimal, axis);
  }

  std::vector<Family> families(const std::vector<Vector>& lines) && {
    std::vector<Family> all;
    for (auto& [rays, offsets] : offsets_) {
      Family& family = all.emplace_back(Family{.offsets = std::move(offsets), .lines = lines});
      std::ranges::for_each(rays, [&](std::size_t ray) { family.rays.push_back(to_vector(generators_[ray])); });
    }
    std::ranges::stable_sort(all, std::greater(), [](const Family& family) { return family.rays.size(); });
    return all;
  }

 private:
  static constexpr std::int64_t kEndless = 0;
  struct Side {
    std::int64_t low = 0;
    std::int64_t length = kEndless;
  };

  void add_box() {
    std::vector<std::size_t> rays;
    Row corner(generators_.columns());
    FastInt volume = 1;
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
      add_multiple(corner, sides_[axis].low, generators_[axis]);
      if (sides_[axis].length == kEndless) {
        rays.push_back(axis);
      } else {
        volume *= sides_[axis].length;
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
    for (std::size_t axis = 0; axis < sides_.size(); ++axis) {
      const std::size_t copies = sides_[axis].length == kEndless ? 0 : sides_[axis].length - 1;
      for (std::size_t row = first, end = first + (offsets.rows() - first) * copies; row < end; ++row) {
        std::ranges::copy(offsets[row], corner.begin());
        add_multiple(corner, 1, generators_[axis]);
        offsets.append(corner);
      }
    }
  }

  Matrix generators_;
  std::vector<Side> sides_;
  Budget& budget_;
  Reservation memory_;
  FastInt pieces_;
  std::map<std::vector<std::size_t>, Matrix> offsets_;  // The key lists the rays.
};

}  // namespace

std::vector<Family> decompose(const std::vector<Vector>& generators, const std::vector<Vector>& lines,
                              std::size_t dimension, Budget& budget) {
  if (generators.size() > kMostGenerators) {
    throw LimitReached(Limit::size, say::too_many_generators(kMostGenerators));
  }
  const std::optional<std::vector<Exponents>> leads =
      generators.empty() ? std::vector<Exponents>() : leading_terms(generators, lines, dimension, budget);
  if (!leads) {
    throw LimitReached(Limit::size, say::too_many_pieces(kMostPieces));
  }
  Splitter::Terms terms;
  std::ranges::for_each(*leads, [&](const Exponents& term) { terms.push_back(&term); });
  Splitter splitter(generators, dimension, budget);
  splitter.split(terms, generators.size());
  return std::move(splitter).families(lines);
}

}  // namespace jugada::lattice
