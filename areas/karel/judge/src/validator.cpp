#include "validator.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

#include "jugada/core/decimal.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_judge/judge.hpp"
#include "jugada/messages/karel_judge.hpp"
#include "jugada/messages/karel_scripts.hpp"
#include "script.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_judge;
namespace scripting = messages::karel_scripts;

constexpr const char* kServer =
#include "embedded/python/server.inc"
    ;
constexpr const char* kConfinement =
#include "embedded/python/confinement.inc"
    ;
constexpr const char* kSpawning =
#include "embedded/python/spawning.inc"
    ;
constexpr const char* kLibkarel =
#include "embedded/python/libkarel/__init__.inc"
    ;
constexpr const char* kLibkarelTests =
#include "embedded/python/libkarel/kareltest.inc"
    ;
constexpr const char* kOlderTests =
#include "embedded/python/kareltest.inc"
    ;

constexpr std::size_t kMostChannels = 16;
constexpr std::size_t kLengthDigits = 10;
/// The server stops a script itself. This is for a server that hangs.
constexpr std::chrono::seconds kServerTimeout{3 * kValidatorSeconds};

/// A field is its length in decimal and then its bytes, and a message is a field made of fields.
std::string field(std::string_view bytes) {
  return pad_left(std::to_string(bytes.size()), kLengthDigits).append(bytes);
}

std::optional<std::string_view> take_field(std::string_view& bytes) {
  const std::string_view digits = bytes.substr(0, kLengthDigits);
  const auto length = static_cast<std::size_t>(parse_decimal(trim(digits)).value_or(0));
  if (bytes.size() < kLengthDigits + length) {
    return std::nullopt;
  }
  const std::string_view found = bytes.substr(kLengthDigits, length);
  bytes.remove_prefix(kLengthDigits + length);
  return found;
}

std::string fields(std::initializer_list<std::string_view> parts) {
  std::string bytes;
  for (const std::string_view part : parts) {
    bytes += field(part);
  }
  return bytes;
}

}  // namespace

ValidatorHung::ValidatorHung(std::string script, const std::string& case_name)
    : LimitReached(Limit::time, say::validator_hung(script, kValidatorSeconds, case_name)), file(std::move(script)) {}

Validator::Validator(const Folder& folder, std::string path, const JudgeServices& services, Budget& budget)
    : folder_(folder),
      path_(std::move(path)),
      is_python2_(path_.ends_with(".py2")),
      turns_(std::min(services.lanes, kMostChannels)) {
  if (!is_python2_ && !path_.ends_with(".py3") && !path_.ends_with(".py")) {
    throw PackageError(path_, say::not_python());
  }
  const std::string syntax_error = start(services, {}, budget);
  if (!syntax_error.empty() && path_.ends_with(".py")) {
    is_python2_ = true;
    start(services, say::read_as_python2(syntax_error), budget);
  }
}

std::string Validator::start(const JudgeServices& services, const Message& reason, Budget& budget) try {
  const int version = is_python2_ ? 2 : 3;
  Message failure = say::no_python(version, "python");
  bool has_started = false;
  for (const std::string& name : is_python2_ ? services.python2 : services.python3) {
    process_.reset();
    interpreter_ = name;
    std::vector<std::string> command = {name, "-B", "-c", kServer};
    if (!is_python2_) {
      command.insert(command.begin() + 1, {"-X", "utf8"});
    }
    try {
      process_ = services.start(command, turns_.size() + 1, services.rights);
    } catch (const std::system_error&) {
      failure = has_started ? failure : say::no_python(version, name);
      continue;
    }
    if (const std::optional<Fields> reply = exchange(0, setup_request(services.rights), budget)) {
      if (const std::string& obstacle = reply->at(1); !obstacle.empty()) {
        throw CannotConfine(obstacle);
      }
      return reply->at(0);
    }
    // A version manager's stand-in starts even when it has no such Python, so the next name gets its turn.
    has_started = true;
    failure = say::python_stopped(name) + scripting::choose_python(version) +
              (services.rights == Rights::confined ? scripting::may_not_start_confined() : Message());
  }
  throw PackageError(path_, reason + failure);
} catch (const CannotConfine& error) {
  std::rethrow_exception(services.refusal(scripting::cannot_confine(path_, error.what())));
}

std::string Validator::setup_request(Rights rights) const {
  std::string request = fields({std::to_string(turns_.size()), std::to_string(kValidatorSeconds), file_name_of(path_),
                                std::to_string(rights == Rights::confined ? kMostConfinedBytes : 0),
                                process_->call_filter(), std::to_string(Process::kOwnProcess)});
  request += fields({"library/libkarel/__init__.py", kLibkarel, "library/libkarel/kareltest.py", kLibkarelTests,
                     "library/kareltest.py", kOlderTests, "confinement.py", kConfinement, "spawning.py", kSpawning});
  // The script runs from a copy, with the modules beside it, so a zip works and nothing is written into a package.
  std::vector<std::string> sources = folder_.files(folder_of(path_), "", ".py");
  sources.push_back(path_);
  for (const std::string& source : sources) {
    request += fields({"script/" + file_name_of(source), read_script(folder_, source)});
  }
  return request;
}

std::optional<Validator::Fields> Validator::exchange(std::size_t channel, std::string_view request, Budget& budget) {
  constexpr std::uint64_t kUnitsOfAWait = 1 << 20;
  const auto deadline = std::chrono::steady_clock::now() + kServerTimeout;
  const std::string message = field(request);
  std::string received;
  std::optional<std::string_view> reply;
  try {
    for (std::string_view unsent = message; !reply && std::chrono::steady_clock::now() < deadline;) {
      budget.spend(kUnitsOfAWait);
      if (unsent.empty()) {
        std::string_view so_far = received += process_->receive(channel);
        reply = take_field(so_far);
      } else {
        unsent.remove_prefix(process_->send(channel, unsent));
      }
    }
  } catch (const std::system_error&) {
    reply.reset();
  }
  if (!reply) {
    return std::nullopt;
  }
  Fields parts;
  while (const std::optional<std::string_view> part = take_field(*reply)) {
    parts.emplace_back(*part);
  }
  return parts;
}

Validator::Ruling Validator::ask(const Question& question, std::size_t lane, Budget& budget) {
  const std::size_t channel = lane % turns_.size();
  const std::scoped_lock turn(turns_[channel]);
  const std::optional<Fields> reply = exchange(
      channel + 1, fields({question.case_name, question.language, question.input, question.world, question.expected}),
      budget);
  if (!reply) {
    throw PackageError(path_, say::python_stopped(interpreter_));
  }
  const std::string& ending = reply->at(0);
  Ruling ruling{.errors = decode_text(reply->at(2)).text};
  if (ending == "hung") {
    throw ValidatorHung(path_, std::string(question.case_name));
  }
  if (ending == "starved") {
    throw LimitReached(Limit::memory, say::validator_starved(path_, question.case_name));
  }
  if (ending == "import") {
    throw PackageError(path_, say::missing_module(interpreter_, last_words(ruling.errors)));
  }
  if (const std::optional<double> value = parse_decimal(reply->at(1)); value && ending == "0") {
    ruling.fraction = to_fraction(std::clamp(*value, 0.0, 1.0));
  }
  return ruling;
}

}  // namespace jugada::karel
