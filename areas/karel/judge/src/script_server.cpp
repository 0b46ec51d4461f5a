#include "jugada/karel_judge/script_server.hpp"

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
constexpr std::chrono::seconds kServerTimeout{3 * kScriptSeconds};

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

ScriptServer::ScriptServer(const Folder& folder, Setup setup, const JudgeServices& services, Budget& budget)
    : setup_(std::move(setup)), turns_(std::min(services.lanes, kMostChannels)) {
  start(folder, services, budget);
}

void ScriptServer::start(const Folder& folder, const JudgeServices& services, Budget& budget) try {
  const int version = setup_.is_python2 ? 2 : 3;
  Message failure = say::no_python(version, "python");
  bool has_started = false;
  for (const std::string& name : setup_.is_python2 ? services.python2 : services.python3) {
    process_.reset();
    interpreter_ = name;
    std::vector<std::string> command = {name, "-B", "-c", kServer};
    if (!setup_.is_python2) {
      command.insert(command.begin() + 1, {"-X", "utf8"});
    }
    try {
      process_ = services.start(command, turns_.size() + 1, services.rights);
    } catch (const std::system_error&) {
      failure = has_started ? failure : say::no_python(version, name);
      continue;
    }
    if (const std::optional<Fields> reply = exchange(0, setup_request(folder, services.rights), budget)) {
      if (const std::string& obstacle = reply->at(1); !obstacle.empty()) {
        throw CannotConfine(obstacle);
      }
      syntax_error_ = reply->at(0);
      return;
    }
    // A version manager's stand-in starts even when it has no such Python, so the next name gets its turn.
    has_started = true;
    failure = say::python_stopped(name) + scripting::choose_python(version) +
              (services.rights == Rights::confined ? scripting::may_not_start_confined() : Message());
  }
  throw PackageError(setup_.path, setup_.reason + failure);
} catch (const CannotConfine& error) {
  std::rethrow_exception(services.refusal(scripting::cannot_confine(setup_.path, error.what())));
}

std::string ScriptServer::setup_request(const Folder& folder, Rights rights) const {
  std::string request =
      fields({std::to_string(turns_.size()), std::to_string(kScriptSeconds),
              setup_.driver.empty() ? file_name_of(setup_.path) : setup_.driver,
              std::to_string(rights == Rights::confined ? kMostConfinedBytes : 0), process_->call_filter(),
              std::to_string(Process::kOwnProcess), std::to_string(setup_.most_output_bytes)});
  request += fields({"library/libkarel/__init__.py", kLibkarel, "library/libkarel/kareltest.py", kLibkarelTests,
                     "library/kareltest.py", kOlderTests, "confinement.py", kConfinement, "spawning.py", kSpawning});
  // The script runs from a copy, with the modules beside it, so a zip works and nothing is written into a package.
  std::vector<std::string> sources = folder.files(folder_of(setup_.path), "", ".py");
  sources.push_back(setup_.path);
  for (const std::string& source : sources) {
    request += fields({"script/" + file_name_of(source), read_script(folder, source)});
  }
  for (const auto& [name, text] : setup_.own_files) {
    request += fields({"script/" + name, text});
  }
  return request;
}

std::optional<ScriptServer::Fields> ScriptServer::exchange(std::size_t channel, std::string_view request,
                                                           Budget& budget) {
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

ScriptServer::Reply ScriptServer::run(const Request& request, std::size_t lane, Budget& budget) {
  const std::size_t channel = lane % turns_.size();
  const std::scoped_lock turn(turns_[channel]);
  std::optional<Fields> reply =
      exchange(channel + 1,
               fields({request.case_name, request.language, request.input, request.world, request.expected}), budget);
  if (!reply) {
    throw PackageError(setup_.path, say::python_stopped(interpreter_));
  }
  return {reply->at(0), std::move(reply->at(1)), decode_text(std::move(reply->at(2))).text};
}

}  // namespace jugada::karel
