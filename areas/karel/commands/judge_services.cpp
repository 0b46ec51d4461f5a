#include "judge_services.hpp"
#include "karel_options.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace jugada::commands {
namespace {

#ifdef _WIN32
// `python3` may be a stub that opens the Microsoft Store.
constexpr std::array kPython3 = {"py", "python"};
#else
constexpr std::array kPython3 = {"python3"};
#endif

constexpr std::size_t kMostJobs = 256;

std::size_t jobs(Call& call) {
  const Int count = call.number(karel_option::kJobs).value_or(to_int(static_cast<std::int64_t>(call.host().cores())));
  return std::min(count, to_int(kMostJobs)).get_ui();
}

std::vector<std::string> interpreters(const Host& host, const std::string& variable, std::vector<std::string> usual) {
  const std::string chosen = host.variable(variable);
  return chosen.empty() ? std::move(usual) : std::vector{chosen};
}

}  // namespace

karel::JudgeServices judge_services(Call& call) {
  Host& host = call.host();
  return {.lanes = jobs(call),
          .in_parallel = [&host](std::size_t lanes, const auto& work) { host.in_parallel(lanes, work); },
          .start = [&host](const auto& command, std::size_t channels,
                           Rights rights) { return host.start(command, channels, rights); },
          .python3 = interpreters(host, "JUGADA_PYTHON3", {kPython3.begin(), kPython3.end()}),
          .python2 = interpreters(host, "JUGADA_PYTHON2", {"python2", "python2.7"}),
          .rights = call.has(karel_option::kTrust) ? Rights::user : Rights::confined,
          .refusal = [](const Message& cause) { return std::make_exception_ptr(Refusal(complaint(cause))); }};
}

}  // namespace jugada::commands
