#include "karel/packages.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/digits.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/judge_command.hpp"
#include "karel/host_folder.hpp"
#include "karel/input.hpp"
#include "karel/paths.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::judge_command;

#ifdef _WIN32
// `python3` may be a stub that opens the Microsoft Store.
constexpr std::array kPython3 = {"py", "python"};
#else
constexpr std::array kPython3 = {"python3"};
#endif

constexpr std::size_t kMostJobs = 256;
/// A zip is held whole, and has to leave room to judge it in 2 GB.
constexpr std::size_t kMostZipBytes = std::size_t{1} << 30;

std::size_t jobs(Call& call) {
  if (!call.has("--jobs")) {
    return std::min(call.host().cores(), kMostJobs);
  }
  const std::string text = call.value("--jobs");
  const std::size_t count = parse_digits<std::size_t>(text).value_or(0);
  if (count == 0) {
    throw InputError(say::bad_jobs(shortened(text)));
  }
  return std::min(count, kMostJobs);
}

std::vector<std::string> interpreters(const Host& host, const std::string& variable, std::vector<std::string> usual) {
  const std::string chosen = host.variable(variable);
  return chosen.empty() ? std::move(usual) : std::vector{chosen};
}

}  // namespace

std::unique_ptr<karel::Folder> open_package(Call& call, const std::string& path) {
  if (call.host().kind_of(path) == FileKind::folder) {
    return std::make_unique<HostFolder>(call, path);
  }
  std::string bytes = call.read_whole(path, kMostZipBytes);
  try {
    return std::make_unique<karel::ZipFolder>(std::move(bytes));
  } catch (const InputError& error) {
    throw karel::PackageError("", error.message);
  }
}

karel::JudgeOptions judge_options(Call& call) {
  Host& host = call.host();
  karel::JudgeOptions options{.dialect = required_dialect(call), .skips_validator = call.is_for_page()};
  options.facilities = {
      .lanes = jobs(call),
      .in_parallel = [&host](std::size_t lanes, const auto& work) { host.in_parallel(lanes, work); },
      .start = [&host](const auto& command, std::size_t channels) { return host.start(command, channels); },
      .python3 = interpreters(host, "JUGADA_PYTHON3", {kPython3.begin(), kPython3.end()}),
      .python2 = interpreters(host, "JUGADA_PYTHON2", {"python2", "python2.7"})};
  if (call.has("--reference")) {
    const std::string path = call.value("--reference");
    options.reference = {path, call.read_bytes(path, karel::kMostSourceBytes)};
  }
  return options;
}

Reply with_judge(Call& call, const std::function<Reply(karel::Judge&)>& work) {
  const std::string& path = call.operands().front();
  try {
    const std::unique_ptr<karel::Folder> folder = open_package(call, path);
    const karel::Package package = karel::read_package(*folder);
    karel::Judge judge(package, judge_options(call), call.budget());
    return work(judge);
  } catch (const InputError& error) {
    throw refusal_of(call, path, error);
  }
}

Refusal refusal_of(const Call& call, const std::string& package, const InputError& error) {
  const auto* placed = dynamic_cast<const karel::PackageError*>(&error);
  if (placed == nullptr) {
    return Refusal(complaint(error.message));
  }
  const bool is_outside = call.has("--reference") && placed->file == call.value("--reference");
  const Source file{.name = is_outside ? placed->file : path_in(package, placed->file)};
  return Refusal(placed->line ? file.at_line(*placed->line - 1, error.message)
                              : file.locate(InputError(error.message)));
}

Complaint complaint_of(const std::string& package, const karel::Finding& finding, bool is_warning) {
  const Message message = is_warning ? messages::cli::warning(finding.message) : finding.message;
  return Source{.name = path_in(package, finding.file)}.locate(InputError(message));
}

Message in_words(karel::Verdict verdict) {
  constexpr std::array kWords = {say::compile_error, say::runtime_error, say::time_limit, say::output_limit,
                                 say::wrong,         say::partial,       say::accepted};
  return say::verdict(name_of(verdict), kWords.at(static_cast<std::size_t>(verdict))());
}

double to_number(const Rational& value) { return value.get_num().get_d() / value.get_den().get_d(); }

}  // namespace jugada::commands
