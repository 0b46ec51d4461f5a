#include <string_view>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "jugada/commands/drop_in.hpp"
#include "jugada/commands/run.hpp"
#include "system_host.hpp"

int main(int argc, char** argv) {
#ifdef __GLIBC__
  // Each case of a problem frees what the next one needs, and giving that back to the system costs more than the case.
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 16 << 20);
  ::mallopt(M_TOP_PAD, 1 << 20);
#endif
  const std::string_view path = argc > 0 ? argv[0] : "";
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  if (jugada::commands::is_drop_in(name)) {
    jugada::cli::JailedHost host;
    return jugada::commands::run_as(name, arguments, host);
  }
  jugada::cli::SystemHost host;
  return jugada::commands::run(arguments, host);
}
