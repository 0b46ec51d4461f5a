#pragma once

/// What a header says that a function *requires* is the caller's duty. The functions that take a whole question check
/// it on entry, so that a program which builds its own values gets an `InputError` and no crash.

namespace jugada {

[[noreturn]] void throw_broken_contract(const char* condition);

/// `condition` is shown in the message, so it is written as code, which needs no translation.
inline void expects(bool holds, const char* condition) {
  if (!holds) {
    throw_broken_contract(condition);
  }
}

}  // namespace jugada
