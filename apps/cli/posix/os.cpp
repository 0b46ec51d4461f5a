#include "os.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <sys/ioctl.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <array>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace jugada::cli::os {
namespace {

/// Repeats `move` while the descriptor is not ready: whoever shares it may have made it non-blocking.
template <typename Move>
std::size_t when_ready(int descriptor, decltype(pollfd::events) event, Move move) {
  ssize_t count = move();
  for (; count < 0 && (errno == EAGAIN || errno == EINTR); count = move()) {
    if (!is_jailed) {
      pollfd request{.fd = descriptor, .events = event};
      ::poll(&request, 1, -1);
    }
  }
  return checked(count);
}

sigset_t set_of(std::initializer_list<int> signals) {
  sigset_t set;
  ::sigemptyset(&set);
  for (const int signal : signals) {
    ::sigaddset(&set, signal);
  }
  return set;
}

class HeldSignals {
 public:
  HeldSignals() {
    const sigset_t held = set_of({SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ});
    ::sigprocmask(SIG_BLOCK, &held, &before_);
  }
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals() {
    // A file past the size allowed is a write that fails, and is reported as one.
    const sigset_t dropped = set_of({SIGXFSZ});
    const timespec at_once{};
    ::sigtimedwait(&dropped, nullptr, &at_once);
    ::sigprocmask(SIG_SETMASK, &before_, nullptr);
  }

 private:
  sigset_t before_{};
};

std::uintptr_t stack_top = 0;
void (*end_on_fault)(Fault) = nullptr;

void look_at_fault(int signal, siginfo_t* fault, void* /*context*/) {
  constexpr std::uintptr_t kStackNeeded = 7 << 20;  // The arguments and the environment take part of the usual 8 MiB.
  const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
  const bool has_address = signal == SIGSEGV && fault->si_code > 0;
  const bool lacks_memory = stack_top - address < kStackNeeded || (address < kNearNull && errno == ENOMEM);
  end_on_fault(has_address && lacks_memory ? Fault::no_memory : Fault::crash);
}

}  // namespace

std::vector<std::string> start_up(int argc, char** argv) {
#ifdef __GLIBC__
  // Each case of a problem frees what the next one needs, and giving that back to the system costs more than the case.
  ::mallopt(M_MMAP_THRESHOLD, 4 << 20);
  ::mallopt(M_TRIM_THRESHOLD, 16 << 20);
  ::mallopt(M_TOP_PAD, 1 << 20);
#endif
  std::vector<std::string> words(argv, argv + argc);
  std::string& name = words.empty() ? words.emplace_back() : words.front();
  name.erase(0, name.rfind('/') + 1);
  return words;
}

Descriptor open_file(const std::filesystem::path& path, int flags) {
  return Descriptor(::open(path.c_str(), flags | O_CLOEXEC, 0666));
}

std::size_t read_some(int descriptor, std::span<char> bytes) {
  return when_ready(descriptor, POLLIN, [&] { return ::read(descriptor, bytes.data(), bytes.size()); });
}

std::size_t write_some(int descriptor, std::string_view bytes) {
  return when_ready(descriptor, POLLOUT, [&] { return ::write(descriptor, bytes.data(), bytes.size()); });
}

std::uint64_t file_size(int descriptor) {
  // glibc makes `fstat` a `newfstatat`, which a judge's sandbox does not allow.
  const off_t here = ::lseek(descriptor, 0, SEEK_CUR);
  const off_t end = here < 0 ? here : ::lseek(descriptor, 0, SEEK_END);
  if (end < 0) {
    return 0;
  }
  checked(::lseek(descriptor, here, SEEK_SET));
  return end;
}

std::size_t terminal_columns(int descriptor) {
  constexpr std::size_t kUsualColumns = 80;
  winsize size{};
  if (::ioctl(descriptor, TIOCGWINSZ, &size) != 0) {
    return 0;
  }
  return size.ws_col == 0 ? kUsualColumns : size.ws_col;
}

std::string variable(const std::string& name) {
  const char* const value = std::getenv(name.c_str());
  return value == nullptr ? "" : value;
}

std::size_t cores() {
  cpu_set_t allowed{};
  return ::sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

void without_interruption(const std::function<void()>& work) {
  const HeldSignals held;
  work();
}

void on_fault(void (*end)(Fault)) {
  static std::array<char, 1 << 16> spare;
  stack_top = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
  end_on_fault = end;

  const stack_t stack{.ss_sp = spare.data(), .ss_size = spare.size()};
  struct sigaction action {};
  action.sa_sigaction = look_at_fault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  ::sigaltstack(&stack, nullptr);
  for (const int signal : {SIGSEGV, SIGBUS, SIGILL, SIGFPE}) {
    ::sigaction(signal, &action, nullptr);
  }
}

}  // namespace jugada::cli::os
