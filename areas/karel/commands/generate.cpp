#include "jugada/karel_setting/generate.hpp"
#include "host_folder.hpp"
#include "json_reply.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "packages.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

constexpr int kOutOfDate = 1;

karel::Generation generation_for(Call& call, const std::string& root) try {
  if (call.host().kind_of(root) != FileKind::folder) {
    throw InputError(messages::setting_command::needs_folder(root));
  }
  return plan_generation(HostFolder(call, root), judge_options(call), seed_of(call), call.budget());
} catch (const InputError& error) {
  throw refusal_of(call, root, error);
}

report::Document generation_in_words(const karel::Generation& plan, bool is_trial) {
  namespace setting = messages::setting_command;
  constexpr std::size_t kMostListed = 20;
  report::Document document;
  if (plan.written.empty() && plan.removed.empty()) {
    document.say(setting::up_to_date(plan.unchanged.size()));
    return document;
  }
  document.say((is_trial ? setting::would_change : setting::changed)(plan.written.size(), plan.removed.size(),
                                                                     plan.unchanged.size()));
  report::Listing files;
  for (const auto& [path, contents] : plan.written) {
    files.lines.push_back(verbatim("+ " + path));
  }
  for (const std::string& path : plan.removed) {
    files.lines.push_back(verbatim("- " + path));
  }
  if (files.lines.size() > kMostListed) {
    files.lines.resize(kMostListed);
    files.lines.back() = verbatim("…");
  }
  document.add(std::move(files));
  return document;
}

}  // namespace

Reply karel_generate(Call& call) {
  const std::string& root = call.operands().front();
  const karel::Generation plan = generation_for(call, root);
  const bool is_trial = call.has(karel_option::kCheck);
  if (!is_trial) {
    call.make_folder(path_in(root, "cases"));
    for (const std::string& path : plan.removed) {
      call.remove_file(path_in(root, path));
    }
    for (const auto& [path, contents] : plan.written) {
      call.write_file(path_in(root, path), contents);
    }
  }
  std::vector<Complaint> warnings;
  warnings.reserve(plan.warnings.size());
  for (const karel::Finding& finding : plan.warnings) {
    warnings.push_back(complaint_of(root, finding, true));
  }
  call.warn(warnings);
  Reply reply = call.reply(
      [&] {
        return json_reply({{"written", json_list(plan.written, [](const auto& file) { return Json(file.first); })},
                           {"removed", plan.removed},
                           {"unchanged", plan.unchanged},
                           {"warnings", to_json(warnings, call.language())}});
      },
      [&] { return generation_in_words(plan, is_trial); });
  reply.exit = is_trial && (!plan.written.empty() || !plan.removed.empty()) ? kOutOfDate : 0;
  return reply;
}

}  // namespace jugada::commands
