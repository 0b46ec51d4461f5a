#include "jugada/frog/parse.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  attempt(text, [&] {
    frog::is_region(text);
    const frog::Region region = frog::parse_region(text);
    ensure(region.condition.is_condition(), "a region is a condition");
    ensure(region.dimension() <= frog::kMostDimensions, "a region has few dimensions");
    ensure(!frog::region_as_read(text, region.dimension()).empty(), "a region can be shown");
    if (!region.has_parameter()) {
      region.contains({1, -2, 3, 0, 1, 1, -1, 2});
    }
  });
}
