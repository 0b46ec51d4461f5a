#pragma once

#include <vector>

#include "call.hpp"
#include "command.hpp"

namespace jugada::commands {

/// Returns this area's rows of the command table.
std::vector<Command> karel_commands();

Reply karel_run(Call& call);
Reply karel_compile(Call& call);
Reply karel_convert(Call& call);
Reply karel_draw(Call& call);
Reply karel_format(Call& call);
Reply karel_translate(Call& call);
Reply karel_judge(Call& call);
Reply karel_check(Call& call);
Reply karel_pack(Call& call);
Reply karel_shrink(Call& call);
Reply karel_stress(Call& call);
Reply karel_new(Call& call);
Reply karel_generate(Call& call);
Reply karel_cover(Call& call);
Reply karel_class(Call& call);

}  // namespace jugada::commands
