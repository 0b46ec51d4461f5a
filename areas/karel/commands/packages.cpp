#include "packages.hpp"

#include <array>
#include <utility>

#include "host_folder.hpp"
#include "judge_services.hpp"
#include "jugada/core/digits.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_setting/generate.hpp"
#include "jugada/karel_setting/programs.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/judge_command.hpp"
#include "karel_input.hpp"
#include "karel_options.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

/// A zip is held whole, and has to leave room to judge it in 2 GB.
constexpr std::size_t kMostZipBytes = std::size_t{1} << 30;

}  // namespace

std::unique_ptr<karel::Folder> open_package(Call& call, const std::string& path, karel::ZipFolder::Root root) {
  if (call.host().kind_of(path) == FileKind::folder) {
    return std::make_unique<HostFolder>(call, path);
  }
  std::string bytes = call.read_whole(path, kMostZipBytes);
  try {
    return std::make_unique<karel::ZipFolder>(std::move(bytes), root);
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

void with_judge_of(Call& call, const std::string& path, const std::function<void(karel::Judge&)>& work,
                   bool skips_validator) {
  try {
    const std::unique_ptr<karel::Folder> folder = open_package(call, path);
    const karel::Package package = karel::read_package(*folder);
    karel::JudgeOptions options = judge_options(call);
    options.skips_validator = options.skips_validator || skips_validator;
    karel::Judge judge(package, std::move(options), call.budget());
    work(judge);
  } catch (const InputError& error) {
    throw refusal_of(call, path, error);
  }
}

Reply with_judge(Call& call, const std::function<Reply(karel::Judge&)>& work) {
  Reply reply;
  with_judge_of(call, call.operands().front(), [&](karel::Judge& judge) { reply = work(judge); });
  return reply;
}

std::vector<karel::Contestant> compiled_operands(Call& call, const karel::Judge& judge, std::size_t first) {
  std::vector<karel::Contestant> programs;
  for (const std::string& path : std::span(call.operands()).subspan(first)) {
    const karel::Contestant& program =
        programs.emplace_back(judge.enrol(path, call.read_bytes(path, karel::kMostSourceBytes)));
    if (!program.errors.empty()) {
      throw Refusal::of_all(Source{Source::Kind::program, Call::name_of(path), program.text}.locate(program.errors));
    }
    karel::require_compiled(program);
  }
  return programs;
}

std::uint64_t seed_of(const Call& call) {
  const std::optional<std::uint64_t> seed =
      parse_digits<std::uint64_t>(call.number(karel_option::kSeed).value_or(1).get_str());
  if (!seed) {
    throw InputError(messages::setting_command::seed_too_large());
  }
  return *seed;
}

Refusal refusal_of(const Call& call, const std::string& package, const InputError& error) {
  const auto* placed = dynamic_cast<const karel::PackageError*>(&error);
  if (placed == nullptr) {
    return Refusal(complaint(error.message));
  }
  const bool is_outside = call.has(karel_option::kReference) && placed->file == call.value(karel_option::kReference);
  const Source file{.name = is_outside ? placed->file : path_in(package, placed->file)};
  Complaint fault =
      placed->line ? file.at_line(*placed->line - 1, error.message) : file.locate(InputError(error.message));
  if (const auto* script = dynamic_cast<const karel::ScriptError*>(&error)) {
    constexpr std::size_t kMostLines = 50;
    const std::vector<std::string_view> lines = split_lines(trim(script->traceback));
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), kMostLines))) {
      fault.excerpt += line.empty() ? "" : "  " + printable(shortened(line, 200)) + "\n";
    }
  }
  return Refusal(std::move(fault));
}

Complaint complaint_of(const std::string& package, const karel::Finding& finding, bool is_warning) {
  const Message message = is_warning ? messages::cli::warning(finding.message) : finding.message;
  return Source{.name = path_in(package, finding.file)}.locate(InputError(message));
}

double to_number(const Rational& value) { return value.get_num().get_d() / value.get_den().get_d(); }

Json number_json(const Rational& value) {
  return value.get_den() == 1 ? Json(value.get_num().get_si()) : Json(to_number(value));
}

}  // namespace jugada::commands
