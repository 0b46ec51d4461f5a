#include "sudden_end.hpp"

#include <gmp.h>

#include <cstdlib>
#include <exception>
#include <mutex>
#include <new>

#include "os.hpp"

namespace jugada::cli {
namespace {

commands::SuddenEndings prepared;
std::terminate_handler usual_termination = nullptr;

[[noreturn]] void end(os::Fault fault) {
  const commands::Ending& last_words = fault == os::Fault::no_memory ? prepared.out_of_memory : prepared.crash;
  static std::mutex first_thread;
  first_thread.lock();
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    const std::string& text = descriptor == STDOUT_FILENO ? last_words.output : last_words.errors;
    [[maybe_unused]] const auto written = ::write(descriptor, text.data(), static_cast<unsigned>(text.size()));
  }
  std::_Exit(last_words.exit);
}

void* or_end(void* block) {
  if (block == nullptr) {
    end(os::Fault::no_memory);
  }
  return block;
}

void terminate() {
  try {
    if (const std::exception_ptr uncaught = std::current_exception()) {
      std::rethrow_exception(uncaught);
    }
    // The runtime also comes here when it has no room for an exception.
    constexpr std::size_t kLittle = 1 << 12;
    or_end(std::malloc(kLittle));
  } catch (const std::bad_alloc&) {
    end(os::Fault::no_memory);
  } catch (...) {
    usual_termination();
  }
  usual_termination();
}

}  // namespace

void prepare_for_a_sudden_end(commands::SuddenEndings endings) {
  prepared = std::move(endings);
  mp_set_memory_functions(
      [](std::size_t bytes) { return or_end(std::malloc(bytes)); },
      [](void* block, std::size_t /*before*/, std::size_t bytes) { return or_end(std::realloc(block, bytes)); },
      nullptr);
  usual_termination = std::set_terminate(terminate);
#ifndef __SANITIZE_ADDRESS__  // The sanitizer has its own handler, and its own spare stack.
  if (!os::is_jailed) {
    os::on_fault(end);
  }
#endif
}

}  // namespace jugada::cli
