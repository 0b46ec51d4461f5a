#include "json_reply.hpp"
#include "jugada/messages/studio_command.hpp"
#include "output_files.hpp"
#include "page_options.hpp"
#include "paths.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::studio_command;

/// The place is always the same, because a browser may keep a page's saved work by its path. It is not hidden, because
/// a sandboxed browser may not read hidden folders.
std::string usual_path(const Host& host) {
  constexpr std::string_view kName = "jugada-studio.html";
  for (const char* variable : {"HOME", "USERPROFILE"}) {
    if (const std::string home = host.variable(variable); host.kind_of(home) == FileKind::folder && !home.empty()) {
      return path_in(home, std::string(kName));
    }
  }
  return std::string(kName);
}

}  // namespace

Reply studio_page(Call& call) {
  const std::string_view page = call.host().studio_page();
  if (page.empty()) {
    throw LimitReached(Limit::unsupported, say::not_built());
  }
  if (call.value(page_option::kOut) == "-") {
    call.refuse_together(page_option::kOut, common_option::kJson);
    return {.text = std::string(page)};
  }
  const std::string path =
      call.has(page_option::kOut) ? call.value(page_option::kOut) : call.host().full_path(usual_path(call.host()));
  write_beside(call, path, page);
  const bool is_open = !call.has(page_option::kOut) && call.host().open_in_browser(path);
  if (call.wants_json()) {
    return json_reply({{"output", path}, {"opened", is_open}});
  }
  report::Document document;
  document.say((is_open ? say::opened : say::written)(path));
  return {.document = document};
}

}  // namespace jugada::commands
