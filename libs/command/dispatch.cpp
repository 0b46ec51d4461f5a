#include "dispatch.hpp"

#include <algorithm>
#include <utility>

#include "failure.hpp"
#include "help.hpp"
#include "json_reply.hpp"
#include "jugada/core/writing_watch.hpp"
#include "jugada/messages/cli.hpp"
#include "page_reply.hpp"
#include "terminal.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

std::string help_command(const Arguments& arguments, Language language) {
  if (arguments.command != nullptr) {
    return full_name(*arguments.command, language);
  }
  return arguments.area ? "jugada " + std::string(arguments.area->in(language)) : "jugada";
}

Reply dispatch(Call& call) {
  const Arguments& arguments = call.arguments();
  const Message see_help = say::see_help(help_command(arguments, call.language()));
  if (call.has(common_option::kVersion)) {
    return call.wants_json() ? json_reply({{"version", JUGADA_VERSION}}) : Reply{.text = "jugada " JUGADA_VERSION "\n"};
  }
  if (!arguments.mistake.empty()) {
    throw InputError(arguments.mistake + see_help);
  }
  if (call.has(common_option::kHelp) || !arguments.area) {
    const report::Document document = help(arguments, call.language());
    return call.wants_json() ? json_reply({{"help", to_json(document, call.language())}}) : Reply{.document = document};
  }
  if (arguments.command == nullptr) {
    std::vector<Message> names;
    for (const Command& command : arguments.table) {
      if (command.area.is(arguments.area->english)) {
        names.push_back(verbatim(command.name.in(call.language())));
      }
    }
    throw InputError(say::missing_command(any_of(names)) + see_help);
  }
  call.timeout();  // A bad one is refused even by a command that would not get to use it.
  return arguments.command->handler(call);
}

}  // namespace

int run_command_line(Arguments arguments, Host& host) {
  Call call(std::move(arguments), host, default_language(host));
  Reply reply;
  const auto answer = [&] {
    constexpr std::uint64_t kUnitsOfAMegabyte = 1 << 17;
    const WritingWatch watch([&] { call.budget().spend(kUnitsOfAMegabyte); });
    reply = dispatch(call);
    if (reply.document && call.is_for_page()) {
      reply.text = for_page(joined(std::exchange(reply.json, {})), *reply.document, call.language());
    } else if (reply.document) {
      reply.text = call.format() == report::Format::text
                       ? call.render(*reply.document, Stream::output)
                       : report::render(*reply.document, call.format(), call.language());
    }
  };
  const auto print = [&] {
    // A renderer has made its own text safe, and may have coloured it.
    if (reply.json.size() < 2 || call.host().terminal_columns(Stream::output) > 0) {
      call.write(Stream::output, reply.document ? reply.text : safe_for_terminal(call, reply.whole_text()));
      return;
    }
    call.write(Stream::output, reply.text);
    std::ranges::for_each(reply.json, [&](const TextPiece& piece) { call.write(Stream::output, *piece); });
    call.write(Stream::output, "\n");
  };
  if (std::optional<Reply> failure = failure_of(call, answer)) {
    reply = std::move(*failure);
  }
  if (std::optional<Reply> failure = failure_of(call, print)) {
    reply = std::move(*failure);
  }
  call.write(Stream::error, reply.remarks);
  return reply.exit;
}

SuddenEndings sudden_endings_of(Arguments arguments, Host& host) {
  const Call call(std::move(arguments), host, default_language(host));
  const auto ending = [](const Reply& reply) { return Ending{reply.whole_text(), reply.remarks, reply.exit}; };
  return {ending(out_of_memory(call)), ending(bug(call, say::crashed()))};
}

}  // namespace jugada::commands
