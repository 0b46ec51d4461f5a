#include "demo.hpp"

#include <string>
#include <utility>
#include <vector>

#include "examples.hpp"
#include "json_reply.hpp"
#include "jugada/commands/memory_host.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/demo.hpp"
#include "karel_options.hpp"

namespace jugada::commands {
namespace {

namespace narration = messages::demo;

constexpr const char* kProgramPath = "examples/rebelde.kp";
constexpr const char* kWorldPath = "examples/rebelde.in";

/// The demo's files stay in memory. Of the real host it borrows only what runs a Python validator.
class DemoHost final : public MemoryHost {
 public:
  explicit DemoHost(Host& real) : real_(real) {
    files = {{kProgramPath, kRebeldeProgram}, {kWorldPath, kRebeldeWorld}};
    variables["JUGADA_PYTHON3"] = real.variable("JUGADA_PYTHON3");
  }

  std::unique_ptr<Process> start(const std::vector<std::string>& command, std::size_t channels,
                                 Rights rights) override {
    return real_.start(command, channels, rights);
  }

 private:
  Host& real_;
};

/// One part of the demo is an ordinary command, so it shows nothing that a user could not get.
struct DemoStep {
  const char* key;
  Wording title;
  Wording story;
  std::vector<std::string> words;
};

std::vector<DemoStep> demo_steps() {
  return {
      {"rebelde", narration::rebelde_title, narration::rebelde_story, {"rebelde", "solve", kWorldPath}},
      {"karel", narration::karel_title, narration::karel_story, {"karel", "run", kProgramPath, kWorldPath, "--show"}},
      {"frog",
       narration::frog_title,
       narration::frog_story,
       {"frog", "count", "--jumps", "(7,2) (2,7) (-5,-10) (-10,-5)", "--region", "|x|+|y| <= 100", "--mod", "1000",
        "--explain"}},
      {"nim", narration::nim_title, narration::nim_story, {"nim", "1", "2", "3", "4", "5", "--explain"}},
      {"nim_misere",
       narration::misere_title,
       narration::misere_story,
       {"nim", "1", "2", "3", "4", "5", "--misere", "--explain"}},
      {"package",
       narration::package_title,
       narration::package_story,
       {"rebelde", "generate", "--package", "rebelde", "--seed", "2010", "--cases", "10"}},
  };
}

DemoStep judging(Wording story) {
  return {"judge",
          narration::judge_title,
          story,
          {"karel", "judge", "rebelde", "rebelde/solutions/solution.kp", "rebelde/solutions/ignores-n.kp",
           "rebelde/solutions/repeats-cells.kp"}};
}

std::string as_typed(const DemoStep& step, const Command& command, Language language) {
  std::string line = full_name(command, language);
  for (std::size_t index = command.name.english.empty() ? 1 : 2; index < step.words.size(); ++index) {
    const std::string& word = step.words[index];
    line += word.find(' ') == std::string::npos ? " " + word : " \"" + word + "\"";
  }
  return line;
}

class DemoRunner {
 public:
  explicit DemoRunner(Call& call) : call_(call), host_(call.host()) {}

  Reply run() {
    for (const DemoStep& step : demo_steps()) {
      run_step(step);
    }
    try {
      run_step(judging(narration::judge_story));
    } catch (const Refusal&) {
      // The package is our own, so what is missing is a Python that works. The stored outputs need none.
      host_.files["rebelde/settings.json"] = R"({"validator": {"name": "token-caseless"}})";
      run_step(judging(narration::judge_story_without_python));
    }
    return call_.wants_json() ? json_reply(answers_) : Reply{.document = document_};
  }

 private:
  void run_step(const DemoStep& step) {
    Arguments arguments = parse_arguments(step.words, call_.arguments().table);
    const Command& command = *arguments.command;
    // The only script in this host is jugada's own, so the demo also runs on a system that cannot confine.
    arguments.options[karel_option::kTrust.name];
    if (call_.wants_json()) {
      arguments.options[common_option::kJson.name];
    } else {
      // A command may write plain text as it goes. For any other format it returns its document whole.
      arguments.options[common_option::kFormat.name] = "markdown";
    }
    Call part(std::move(arguments), host_, call_.language());
    const Reply reply = command.handler(part);
    ensure(reply.exit == 0, "each part of the demo ends well");
    if (reply.document) {
      document_.add(report::Heading{step.title()});
      document_.say(step.story());
      document_.add(report::Listing{{verbatim("$ " + as_typed(step, command, call_.language())), {}}});
      document_.append(*reply.document);
    } else {
      answers_[step.key] = Json::from_text(std::exchange(host_.output, {}) + reply.whole_text());
    }
  }

  Call& call_;
  DemoHost host_;
  JsonObject answers_;
  report::Document document_;
};

}  // namespace

Reply demo(Call& call) { return DemoRunner(call).run(); }

}  // namespace jugada::commands
