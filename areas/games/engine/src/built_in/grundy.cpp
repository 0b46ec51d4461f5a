/// Grundy's game: split one heap into two of different sizes.

#include "built_in/table.hpp"

namespace jugada::games::grundy {
namespace {

void read(Rules& rules, std::string_view /*text*/, SourceRange /*argument*/) {
  rules.code = {.digits = {OctalCode::kSplit}, .allows_halves = false};
}

}  // namespace

const Game kGame{
    .english = "grundy",
    .spanish = "grundy",
    .rule = "n -> [a, n - a] for a in 1..(n - 1) / 2",
    .always_ends = true,
    .read = read,
};

}  // namespace jugada::games::grundy
