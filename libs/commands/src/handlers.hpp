#pragma once

#include "call.hpp"

namespace jugada::commands {

Reply karel_run(Call& call);
Reply karel_compile(Call& call);
Reply rebelde_solve(Call& call);
Reply rebelde_exits(Call& call);
Reply frog_count(Call& call);
Reply nim_solve(Call& call);
Reply nim_play(Call& call);
Reply demo(Call& call);

}  // namespace jugada::commands
