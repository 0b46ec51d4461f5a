#include "generator.hpp"

#include <algorithm>
#include <set>

#include "jugada/core/text.hpp"
#include "jugada/messages/karel_setting.hpp"
#include "world_calls.hpp"

namespace jugada::karel {
namespace {

using nlohmann::json;

constexpr const char* kKarelgen =
#include "embedded/python/karelgen.inc"
    ;
constexpr const char* kDriverFile = "__karelgen__.py";
constexpr const char* kDriver =
    "import json, operator, random, traceback, typing\nimport karelgen\nkarelgen._serve()\n";
constexpr std::size_t kMostReplyBytes = 64 << 20;
constexpr int kMostGeneratedCases = 4'000;  // Each is two files, and omegaUp takes 10,000.

/// `place` is a file's name and a line, as karelgen.py gives them.
ScriptError error_at(const json& place, const Message& cause) {
  return place.is_null() ? ScriptError(kGeneratorFile, cause)
                         : ScriptError(place.at(0).get<std::string>(), cause, place.at(1).get<std::uint32_t>());
}

/// Returns the script's answer, which is the last line of its output. `about` opens every error.
template <typename About>
json ask_script(ScriptServer& server, const json& request, About about, Budget& budget) {
  namespace say = messages::karel_setting;
  const ScriptServer::Reply reply = server.run({.case_name = "-", .language = "-", .input = request.dump()}, 0, budget);
  if (reply.ending == "hung") {
    throw ScriptError(kGeneratorFile, about(0) + say::script_hung(kScriptSeconds));
  }
  if (reply.ending == "starved" || reply.output.size() == kMostReplyBytes) {
    throw ScriptError(kGeneratorFile, about(0) + say::script_starved());
  }
  json answer = json::parse(reply.output.substr(reply.output.rfind('\n') + 1), nullptr, false);
  if (!answer.is_object()) {
    throw ScriptError(kGeneratorFile, about(0) + say::script_ended());
  }
  if (answer.contains("traceback")) {
    const std::string traceback = answer.at("traceback");
    const std::string cause = last_words(traceback);
    const bool wants_file = cause.starts_with("FileNotFoundError") || cause.starts_with("PermissionError");
    ScriptError error = error_at(answer.at("place"), about(answer.at("worlds").size()) +
                                                         (wants_file ? say::script_is_confined() : Message()) +
                                                         say::script_failed(cause));
    error.traceback = traceback;
    throw ScriptError(std::move(error));
  }
  return answer;
}

Subtask subtask_of(const json& declared) {
  namespace say = messages::karel_setting;
  const json& name = declared.at("name");
  const json& points = declared.at("points");
  const json& cases = declared.at("cases");
  const auto is_in_name = [](unsigned char byte) {
    return byte >= 0x80 || is_ascii_letter(byte) || is_digit(byte) || byte == '_' || byte == '-';
  };
  const std::string text = name.is_string() ? with_composed_accents(name.get<std::string>()) : "";
  constexpr std::size_t kLongestName = 60;
  if (text.empty() || text.size() > kLongestName || !std::ranges::all_of(text, is_in_name) || legible(text) != text) {
    throw error_at(declared.at("place"), say::bad_subtask_name(shortened(name.dump()), kLongestName));
  }
  if (!points.is_number() || points < 0 || points.dump().find('e') != std::string::npos) {
    throw error_at(declared.at("place"), say::bad_points(shortened(points.dump())));
  }
  if (!cases.is_number_integer() || cases < 1 || cases > kMostGeneratedCases) {
    throw error_at(declared.at("place"), say::bad_case_count(kMostGeneratedCases));
  }
  return {text, points.dump(), cases.get<int>()};
}

TextWorld world_of(const json& calls, const Message& about) {
  if (!calls.is_array()) {
    throw error_at(calls.at("place"), about + messages::karel_setting::no_world_returned());
  }
  TextWorld made;
  for (const json& call : calls) {
    try {
      apply_call(made, call.at(0), call.at(2));
    } catch (const InputError& error) {
      throw error_at(call.at(1), about + error.message);
    }
  }
  made.world.normalize();
  return made;
}

}  // namespace

Generator::Generator(const Folder& folder, const JudgeServices& services, Budget& budget) try
    : server_(folder,
              {.path = kGeneratorFile,
               .driver = kDriverFile,
               .own_files = {{kDriverFile, kDriver}, {"karelgen.py", kKarelgen}},
               .most_output_bytes = kMostReplyBytes},
              services, budget) {
  namespace say = messages::karel_setting;
  const json answer = ask_script(
      server_, json::array(), [](std::size_t /*made*/) { return Message(); }, budget);
  std::set<std::string> names;
  int cases = 0;
  for (const json& declared : answer.at("subtasks")) {
    const Subtask& subtask = subtasks_.emplace_back(subtask_of(declared));
    if (!names.insert(to_lower(subtask.name)).second) {  // Some disks ignore capitals.
      throw error_at(declared.at("place"), say::subtask_twice(subtask.name));
    }
    cases += subtask.cases;
    if (cases > kMostGeneratedCases) {
      throw error_at(declared.at("place"), say::bad_case_count(kMostGeneratedCases));
    }
  }
  if (subtasks_.empty()) {
    throw ScriptError(kGeneratorFile, say::no_subtasks());
  }
} catch (const json::exception&) {
  throw ScriptError(kGeneratorFile, messages::karel_setting::script_ended());
}

std::vector<TextWorld> Generator::make(std::span<const Order> orders, Budget& budget) try {
  json request = json::array();
  for (const Order& order : orders) {
    const auto index = std::ranges::find(subtasks_, order.subtask, &Subtask::name) - subtasks_.begin();
    request.push_back({index, order.subtask, order.number, order.seed});
  }
  const auto about = [&](std::size_t made) {
    const Order& order = orders[std::min(made, orders.size() - 1)];
    return messages::karel_setting::about_case(order.case_name(), order.seed);
  };
  const json answer = ask_script(server_, request, about, budget);
  std::vector<TextWorld> worlds;
  do {
    worlds.push_back(world_of(answer.at("worlds").at(worlds.size()), about(worlds.size())));
  } while (worlds.size() < std::min(orders.size(), answer.at("worlds").size()));
  return worlds;
} catch (const json::exception&) {
  throw ScriptError(kGeneratorFile, messages::karel_setting::script_ended());
}

}  // namespace jugada::karel
