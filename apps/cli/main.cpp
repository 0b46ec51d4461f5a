#include "jugada/commands/run.hpp"
#include "system_host.hpp"

int main(int argc, char** argv) {
  jugada::cli::SystemHost host;
  return jugada::commands::run({argv + (argc > 0 ? 1 : 0), argv + argc}, host);
}
