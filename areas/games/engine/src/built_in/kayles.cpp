/// Kayles: knock down one pin, or two neighbours.

#include "built_in/table.hpp"

namespace jugada::games::kayles {
namespace {

void read(Rules& rules, std::string_view /*text*/, SourceRange /*argument*/) {
  const Rules octal = read_octal(".77", {0, 3});
  rules.code = octal.code;
  rules.tree = octal.tree;
  rules.most_numbers = 1;
}

}  // namespace

const Game kGame{
    .english = "kayles",
    .spanish = "kayles",
    .always_ends = true,
    .read = read,
};

}  // namespace jugada::games::kayles
