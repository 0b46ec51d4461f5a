#include "jugada/karel_judge/validator.hpp"

#include <algorithm>

#include "jugada/core/decimal.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/karel_judge.hpp"

namespace jugada::karel {

namespace say = messages::karel_judge;

ValidatorHung::ValidatorHung(std::string script, const std::string& case_name)
    : LimitReached(Limit::time, say::validator_hung(script, kScriptSeconds, case_name)), file(std::move(script)) {}

Validator::Validator(const Folder& folder, std::string path, const JudgeServices& services, Budget& budget)
    : path_(std::move(path)), is_python2_(path_.ends_with(".py2")) {
  if (!is_python2_ && !path_.ends_with(".py3") && !path_.ends_with(".py")) {
    throw PackageError(path_, say::not_python());
  }
  server_.emplace(folder, ScriptServer::Setup{path_, is_python2_}, services, budget);
  if (!server_->syntax_error().empty() && path_.ends_with(".py")) {
    is_python2_ = true;
    const Message reason = say::read_as_python2(server_->syntax_error());
    server_.emplace(folder, ScriptServer::Setup{.path = path_, .is_python2 = true, .reason = reason}, services, budget);
  }
}

Validator::Ruling Validator::ask(const ScriptServer::Request& question, std::size_t lane, Budget& budget) {
  ScriptServer::Reply reply = server_->run(question, lane, budget);
  Ruling ruling{.errors = std::move(reply.errors)};
  if (reply.ending == "hung") {
    throw ValidatorHung(path_, std::string(question.case_name));
  }
  if (reply.ending == "starved") {
    throw LimitReached(Limit::memory, say::validator_starved(path_, question.case_name));
  }
  if (reply.ending == "import") {
    throw PackageError(path_, say::missing_module(server_->interpreter(), last_words(ruling.errors)));
  }
  const std::vector<std::string_view> words = split_words(reply.output);
  if (const std::optional<double> value = parse_decimal(words.empty() ? "" : words[0]); value && reply.ending == "0") {
    ruling.fraction = to_fraction(std::clamp(*value, 0.0, 1.0));
  }
  return ruling;
}

Mark mark_of(const Validator::Ruling& ruling) {
  const Rational fraction = ruling.fraction.value_or(0);
  return {fraction == 1 ? Verdict::accepted : fraction == 0 ? Verdict::wrong : Verdict::partial, fraction};
}

}  // namespace jugada::karel
