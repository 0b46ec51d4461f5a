#include "demo.hpp"

#include <string>
#include <vector>

#include "json.hpp"
#include "jugada/commands/memory_host.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/demo.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::demo;

constexpr const char* kProgramPath = "examples/rebelde.kp";
constexpr const char* kProgram =
#include "embedded/rebelde_program.inc"
    ;
constexpr const char* kWorldPath = "examples/rebelde.in";
constexpr const char* kWorld =
#include "embedded/rebelde_world.inc"
    ;

/// One part of the demo is an ordinary command, so it shows nothing that a user could not get.
struct Act {
  const char* key;
  Wording title;
  Wording story;
  std::vector<std::string> words;
};

std::vector<Act> acts() {
  return {
      {"rebelde", say::rebelde_title, say::rebelde_story, {"rebelde", "solve", kWorldPath}},
      {"karel", say::karel_title, say::karel_story, {"karel", "run", kProgramPath, kWorldPath, "--show"}},
      {"frog",
       say::frog_title,
       say::frog_story,
       {"frog", "count", "--jumps", "(7,2) (2,7) (-5,-10) (-10,-5)", "--region", "|x|+|y| <= 100", "--mod", "1000",
        "--explain"}},
      {"nim", say::nim_title, say::nim_story, {"nim", "1", "2", "3", "4", "5", "--explain"}},
      {"nim_misere", say::misere_title, say::misere_story, {"nim", "1", "2", "3", "4", "5", "--misere", "--explain"}},
  };
}

std::string as_typed(const Act& act, const Command& command, Language language) {
  std::string line = full_name(command, language);
  for (std::size_t index = command.name.english.empty() ? 1 : 2; index < act.words.size(); ++index) {
    const std::string& word = act.words[index];
    line += word.find(' ') == std::string::npos ? " " + word : " \"" + word + "\"";
  }
  return line;
}

}  // namespace

Reply demo(Call& call) {
  MemoryHost examples;
  examples.files = {{kProgramPath, kProgram}, {kWorldPath, kWorld}};
  Json answers = Json::object();
  report::Document document;
  for (const Act& act : acts()) {
    Arguments arguments = parse_arguments(act.words);
    const Command& command = *arguments.command;
    for (const std::string_view shared : {"--json", "--format"}) {
      if (call.has(shared)) {
        arguments.options[shared] = call.value(shared);
      }
    }
    Call part(std::move(arguments), examples, call.language());
    const Reply reply = command.handler(part);
    ensure(reply.exit == 0, "each part of the demo ends well");
    if (reply.document) {
      document.add(report::Heading{act.title()});
      document.say(act.story());
      document.add(report::Listing{{verbatim("$ " + as_typed(act, command, call.language())), {}}});
      document.append(*reply.document);
    } else {
      answers[act.key] = Json::parse(reply.text);
    }
  }
  return call.wants_json() ? json_reply(answers) : Reply{.document = document};
}

}  // namespace jugada::commands
