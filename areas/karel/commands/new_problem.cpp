#include "host_folder.hpp"
#include "json_reply.hpp"
#include "jugada/karel_setting/starter.hpp"
#include "karel_commands.hpp"
#include "karel_options.hpp"
#include "paths.hpp"

namespace jugada::commands {

Reply karel_new(Call& call) {
  namespace setting = messages::setting_command;
  const std::string& root = call.operands().front();
  // A file manager leaves its own hidden file in a folder that it has shown.
  std::vector<std::string> names = names_in(call.host(), root);
  std::erase(names, ".DS_Store");
  if (root.empty() || call.host().kind_of(root) == FileKind::file || !names.empty()) {
    throw InputError(setting::folder_not_empty(root));
  }
  std::vector<std::string> written;
  for (const auto& [path, contents] :
       starter_problem(call.choice(karel_option::kSyntax).value_or(karel::Syntax::pascal), call.language())) {
    call.make_folder(karel::folder_of(path) == "." ? root : path_in(root, karel::folder_of(path)));
    call.write_file(path_in(root, path), contents);
    written.push_back(path);
  }
  const std::string word = root.find_first_of(" '()&;") == std::string::npos ? root : '"' + root + '"';
  return call.reply(
      [&] {
        return json_reply({{"package", root}, {"written", written}});
      },
      [&] {
        return report::Document{{report::Paragraph{{setting::created(root)}},
                                 report::Listing{{setting::next_generate(word), setting::next_check(word),
                                                  setting::next_cover(word), setting::next_pack(word)}}}};
      });
}

}  // namespace jugada::commands
