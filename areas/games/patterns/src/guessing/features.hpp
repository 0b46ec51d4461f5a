#pragma once

#include <vector>

#include "jugada/patterns/model.hpp"

namespace jugada::patterns {

/// A feature is a number of a heap, on whose size or remainders the winner may depend.
struct Feature {
  Term number;
  int largest_modulus = 1;
  int largest_bound = -1;  // No constant that it is compared with is larger. If negative, the table's size decides.
  std::vector<Term> landmarks;
  bool has_size = true;  // Otherwise only its remainders matter.
};

inline constexpr int kFeatureTiers = 3;

/// Returns the features that a tier adds to the plainer ones before it.
std::vector<Feature> features_of(const Heaps& heaps, int tier);

}  // namespace jugada::patterns
