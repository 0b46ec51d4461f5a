#pragma once

#include <cstdint>
#include <memory>

#include "method.hpp"
#include "region.hpp"
#include "walks.hpp"

namespace jugada::rebelde {

/// Searches depth first, and drops a path once no walk can end it with `changes` changes. Near the fewest changes few
/// paths survive, so it finds one or proves a gap at once; far from there it takes exponential time. Resumed after a
/// path, it goes on to the next, and so gives each once.
std::unique_ptr<Method> search_method(const Region& region, const Walks& to_exits, std::int64_t changes,
                                      Budget& budget);

}  // namespace jugada::rebelde
