// Gives what a contestant reads of a package.

#include "json_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/loaded_case.hpp"
#include "packages.hpp"
#include "studio_commands.hpp"

namespace jugada::commands {

Reply studio_statement(Call& call) {
  return with_judge(call, [&](const karel::Judge& judge) {
    const karel::Folder& folder = *judge.package().folder;
    std::vector<Json> texts;
    for (const std::string& path : folder.files("statements")) {
      if (path.ends_with(".markdown") || path.ends_with(".md")) {
        texts.push_back(Json::list({karel::stem_of(path), folder.read_text(path)}));
      } else {
        call.write_file(karel::file_name_of(path), folder.read(path));
      }
    }
    return json_reply({{"texts", texts}});
  });
}

Reply studio_examples(Call& call) {
  return with_judge(call, [&](const karel::Judge& judge) {
    const karel::Folder& folder = *judge.package().folder;
    return json_reply({{"examples", json_list(worlds_in(folder, "examples"), [&](const karel::Case& entry) {
                          karel::LoadedCase loaded(folder, entry);
                          loaded.settle(judge.reference(), judge.dialect(), call.budget());
                          return Json{{"xml", loaded.text()}, {"expected", loaded.expected().text}};
                        })}});
  });
}

}  // namespace jugada::commands
