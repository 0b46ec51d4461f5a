#include "jugada/frog/notation.hpp"
#include "jugada/frog/parse.hpp"
#include "target.hpp"

void jugada::fuzz::try_input(std::string_view bytes) {
  const std::string text = as_text(bytes);
  attempt(text, [&] {
    const std::vector<frog::Vector> jumps = frog::parse_jumps(text);
    ensure(!jumps.empty() && jumps.front().size() == jumps.back().size(), "jumps have one dimension");
    ensure(frog::parse_point(frog::point_text(jumps.back())) == jumps.back(), "a written point reads back as itself");
  });
  attempt(text, [&] {
    for (const frog::Vector& point : frog::parse_points(text, 2)) {
      ensure(point.size() == 2, "points have the dimension asked for");
    }
  });
  attempt(text, [&] { frog::parse_points(text, 1); });
  attempt(text, [&] { frog::parse_point(text, 1); });
  attempt(text, [&] { frog::parse_point(text); });
  attempt(text, [&] { frog::parse_number(text); });
}
