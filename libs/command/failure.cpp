#include "failure.hpp"

#include <new>

#include "json_reply.hpp"
#include "jugada/messages/cli.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

Reply failure(const Call& call, int exit, std::string_view code, const Refusal& refusal) {
  Reply reply{.exit = exit};
  if (call.wants_json() || call.is_for_page()) {
    const Complaint& first = refusal.errors.front();
    JsonObject error = {{"code", code}};
    error.update(to_json(first, call.language()));
    error["message"] = call.text_of(first.source.empty() ? first.message : first.heading);
    if (call.is_for_page()) {
      error["cause"] = call.text_of(first.message);
      error["excerpt"] = first.excerpt;
    }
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

}  // namespace

Reply out_of_memory(const Call& call) {
  return failure(call, exit_code::kLimit, name_of(Limit::memory), say::out_of_memory());
}

Reply bug(const Call& call, const Message& detail) {
  return failure(call, exit_code::kBug, "internal_error", say::bug(detail));
}

std::optional<Reply> failure_of(const Call& call, const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal.is_compile_error ? failure(call, exit_code::kCompileError, "compile_error", refusal)
                                    : failure(call, exit_code::kBadInput, "bad_input", refusal);
  } catch (const InputError& error) {
    return failure(call, exit_code::kBadInput, "bad_input", error.message);
  } catch (const LimitReached& limit) {
    return failure(call, exit_code::kLimit, name_of(limit.limit), limit.message);
  } catch (const std::bad_alloc&) {
    return out_of_memory(call);
  } catch (const std::exception& error) {
    return bug(call, verbatim(error.what()));
  }
}

}  // namespace jugada::commands
