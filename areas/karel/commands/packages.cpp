#include "packages.hpp"

#include <array>
#include <utility>

#include "host_folder.hpp"
#include "judge_services.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/judge_command.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

namespace judging = messages::judge_command;

/// A zip is held whole, and has to leave room to judge it in 2 GB.
constexpr std::size_t kMostZipBytes = std::size_t{1} << 30;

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
  karel::JudgeOptions options{.dialect = required_dialect(call), .skips_validator = call.is_for_page()};
  options.services = judge_services(call);
  if (call.has(karel_option::kReference)) {
    const std::string path = call.value(karel_option::kReference);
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
  const bool is_outside = call.has(karel_option::kReference) && placed->file == call.value(karel_option::kReference);
  const Source file{.name = is_outside ? placed->file : path_in(package, placed->file)};
  return Refusal(placed->line ? file.at_line(*placed->line - 1, error.message)
                              : file.locate(InputError(error.message)));
}

Complaint complaint_of(const std::string& package, const karel::Finding& finding, bool is_warning) {
  const Message message = is_warning ? messages::cli::warning(finding.message) : finding.message;
  return Source{.name = path_in(package, finding.file)}.locate(InputError(message));
}

Message in_words(karel::Verdict verdict) {
  constexpr std::array kWords = {judging::compile_error, judging::runtime_error, judging::time_limit,
                                 judging::output_limit,  judging::wrong,         judging::partial,
                                 judging::accepted};
  return judging::verdict(name_of(verdict), kWords.at(static_cast<std::size_t>(verdict))());
}

double to_number(const Rational& value) { return value.get_num().get_d() / value.get_den().get_d(); }

}  // namespace jugada::commands
