#include "jugada/karel_judge/pack.hpp"

#include "json_reply.hpp"
#include "jugada/messages/judge_command.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "output_files.hpp"
#include "packages.hpp"
#include "paths.hpp"
#include "upload_form.hpp"

namespace jugada::commands {
namespace {

namespace judging = messages::judge_command;

/// Defaults to the package's name, in the current folder; or beside the package, if that would be inside it.
std::string output_path(Call& call, const std::string& package) {
  if (call.value(karel_option::kOutput) == "-") {
    call.refuse_together(karel_option::kOutput, common_option::kJson);
    return "-";
  }
  const std::string root = with_slashes(call.host().full_path(package));
  const auto is_inside = [&](const std::string& path) {
    // On Windows, and on some disks, a folder has more than one spelling.
    const std::string full = with_slashes(call.host().full_path(path)) + "/";
    for (std::size_t end = full.find('/'); end != std::string::npos; end = full.find('/', end + 1)) {
      if (const std::string above = full.substr(0, end); above == root || call.host().is_same_file(above, root)) {
        return true;
      }
    }
    return false;
  };
  const std::string usual = base_name(root) + ".zip";
  if (!call.has(karel_option::kOutput)) {
    return is_inside(usual) ? root + ".zip" : usual;
  }
  if (is_inside(call.value(karel_option::kOutput))) {
    throw InputError(judging::inside_package(call.value(karel_option::kOutput)));
  }
  return call.value(karel_option::kOutput);
}

Reply pack_checked(Call& call, const std::string& path) {
  const std::unique_ptr<karel::Folder> folder = open_package(call, path);
  const std::string output = output_path(call, path);
  const karel::JudgeOptions options = judge_options(call);
  std::vector<Complaint> errors;
  std::vector<Complaint> warnings;
  const karel::Report checked = karel::check(*folder, options, call.budget());
  for (const karel::Finding& finding : checked.findings) {
    (is_error(finding.defect) ? errors : warnings).push_back(complaint_of(path, finding, !is_error(finding.defect)));
  }
  if (!errors.empty()) {
    errors.push_back(complaint(judging::not_packed()));
    throw Refusal::of_all(errors);
  }

  const karel::Package package = karel::read_package(*folder);
  const karel::Upload upload = karel::pack(package, checked, options, call.budget());
  for (const karel::Finding& finding : upload.warnings) {
    warnings.push_back(complaint_of(path, finding, true));
  }
  call.warn(warnings);
  if (output == "-") {
    return {.text = upload.zip, .remarks = call.render({{form_in_words(upload.form)}}, Stream::error)};
  }
  write_beside(call, output, upload.zip);
  if (call.wants_json()) {
    return json_reply({{"output", output},
                       {"cases", package.cases.size()},
                       {"warnings", to_json(warnings, call.language())},
                       {"form", form_json(upload.form)}});
  }
  report::Document document;
  document.say(judging::packed(output, package.cases.size()));
  document.add(form_in_words(upload.form));
  return {.document = document};
}

}  // namespace

Reply karel_pack(Call& call) {
  const std::string& path = call.operands().front();
  try {
    return pack_checked(call, path);
  } catch (const InputError& error) {
    throw refusal_of(call, path, error);
  }
}

}  // namespace jugada::commands
