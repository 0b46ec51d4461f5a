#pragma once

/// Counts over a range of heaps from their table, which must cover it.

#include <span>
#include <vector>

#include "counting/sums.hpp"
#include "tables/heap_table.hpp"

namespace jugada::games {

Histogram histogram_of(const HeapTable& table, const Int& first, const Int& last, Budget& budget);

/// Returns the total of a weight over the losing heaps. One that is a polynomial takes constant time for each residue.
Int weigh_losing(const HeapTable& table, const Int& first, const Int& last, const Tree& weight, Resources& resources);

/// Lists the heaps in ascending order.
std::vector<Int> list_losing(const HeapTable& table, const Int& first, const Int& last, Budget& budget);

/// Returns the value of a weight, given those of the family's names.
Int weigh(const Tree& weight, std::span<const Int> names, Budget& budget);

}  // namespace jugada::games
