#include "jugada/commands/run.hpp"

#include <new>

#include "help.hpp"
#include "json.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

Language default_language(const Host& host) {
  if (const std::string chosen = to_lower(host.variable("JUGADA_LANG")); chosen.starts_with("e")) {
    return chosen.starts_with("en") ? Language::en : Language::es;
  }
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"}) {
    if (const std::string locale = host.variable(name); !locale.empty()) {
      return locale.starts_with("en") ? Language::en : Language::es;
    }
  }
  return Language::es;
}

std::string help_command(const Arguments& arguments, Language language) {
  if (arguments.command != nullptr) {
    return full_name(*arguments.command, language);
  }
  return arguments.area ? "jugada " + std::string(arguments.area->in(language)) : "jugada";
}

Reply dispatch(Call& call) {
  const Arguments& arguments = call.arguments();
  const Message see_help = say::see_help(help_command(arguments, call.language()));
  if (call.has("--version")) {
    return call.wants_json() ? json_reply({{"version", JUGADA_VERSION}}) : Reply{.text = "jugada " JUGADA_VERSION "\n"};
  }
  if (!arguments.mistake.empty()) {
    throw InputError(arguments.mistake + see_help);
  }
  if (call.has("--help") || !arguments.area) {
    const report::Document document = help(arguments, call.language());
    return call.wants_json() ? json_reply({{"help", to_json(document, call.language())}}) : Reply{.document = document};
  }
  if (arguments.command == nullptr) {
    std::vector<Message> names;
    for (const Command& command : command_table()) {
      if (command.area.is(arguments.area->english)) {
        names.push_back(verbatim(command.name.in(call.language())));
      }
    }
    throw InputError(say::missing_command(any_of(names)) + see_help);
  }
  call.timeout();  // A bad one is refused even by a command that would not get to use it.
  return arguments.command->handler(call);
}

Reply failure(const Call& call, int exit, std::string_view code, const Refusal& refusal) {
  Reply reply{.exit = exit};
  if (call.wants_json()) {
    const Complaint& first = refusal.errors.front();
    Json error = {{"code", code}};
    error.update(to_json(first, call.language()));
    error["message"] = call.text_of(first.source.empty() ? first.message : first.heading);
    if (refusal.is_compile_error) {
      error["errors"] = to_json(refusal.errors, call.language());
      error["warnings"] = to_json(refusal.warnings, call.language());
    }
    reply = json_reply({{"error", error}}, exit);
  }
  for (const std::vector<Complaint>* list : {&refusal.errors, &refusal.warnings}) {
    for (const Complaint& item : *list) {
      reply.remarks += call.render(item);
    }
  }
  return reply;
}

Reply failure(const Call& call, int exit, std::string_view code, const Message& message) {
  return failure(call, exit, code, Refusal(complaint(message)));
}

/// The one place where exceptions become exit codes.
template <typename Work>
Reply guarded(Call& call, Work work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    return refusal.is_compile_error ? failure(call, exit_code::kCompileError, "compile_error", refusal)
                                    : failure(call, exit_code::kBadInput, "bad_input", refusal);
  } catch (const InputError& error) {
    return failure(call, exit_code::kBadInput, "bad_input", error.message);
  } catch (const LimitReached& limit) {
    return failure(call, exit_code::kLimit, name_of(limit.limit), limit.message);
  } catch (const std::bad_alloc&) {
    return failure(call, exit_code::kLimit, name_of(Limit::memory), say::out_of_memory());
  } catch (const std::exception& error) {
    return failure(call, exit_code::kBug, "internal_error", say::bug(error.what()));
  }
}

}  // namespace

int run(const std::vector<std::string>& arguments, Host& host) {
  Call call(parse_arguments(arguments), host, default_language(host));
  Reply reply = guarded(call, [&] {
    Reply answer = dispatch(call);
    if (answer.document) {
      answer.text = call.format() == report::Format::text
                        ? call.render(*answer.document, Stream::output)
                        : report::render(*answer.document, call.format(), call.language());
    }
    return answer;
  });
  reply = guarded(call, [&] {
    call.write(Stream::output, reply.text);
    return Reply{.remarks = reply.remarks, .exit = reply.exit};
  });
  call.write(Stream::error, reply.remarks);
  return reply.exit;
}

}  // namespace jugada::commands
