#include "jugada/report/grid.hpp"

#include "grid_parts.hpp"

namespace jugada::report {

Figure draw(const Grid& grid, bool is_compact) { return {in_shapes(grid), in_characters(grid, is_compact)}; }

}  // namespace jugada::report
