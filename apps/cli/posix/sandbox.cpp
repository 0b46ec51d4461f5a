// A judge's sandbox kills a process for any system call that it does not list. The static binary is linked with these
// in place of the functions of glibc that make one.

#include <pthread.h>

#include <atomic>
#include <ctime>
#include <mutex>

#include "os.hpp"

// Before `main`, glibc looks up the program's folder for `dlopen`, and its newer versions do so with `readlinkat`.
// The address -1 is its way to say that the folder is unknown.
extern "C" const char* __wrap__dl_get_origin() {
  return reinterpret_cast<const char*>(-1);  // NOLINT(performance-no-int-to-ptr)
}

// Reading the clock is a system call on some virtual machines. A jailed run has no time limit of its own.
extern "C" int __real_clock_gettime(clockid_t clock, timespec* now);
extern "C" int __wrap_clock_gettime(clockid_t clock, timespec* now) {
  *now = {};
  return jugada::cli::os::is_jailed ? 0 : __real_clock_gettime(clock, now);
}

// CaDiCaL asks before `main` whether it has a terminal, and never prints here.
extern "C" int __wrap_isatty(int /*descriptor*/) { return 0; }

// Throwing an exception uses this, and glibc's ends with a futex call even when there is one thread.
// NOLINTNEXTLINE(readability-non-const-parameter): it is written through `state`.
extern "C" int __wrap_pthread_once(pthread_once_t* flag, void (*initialize)()) {
  constexpr pthread_once_t kDone = PTHREAD_ONCE_INIT + 1;
  static std::recursive_mutex guard;
  const std::atomic_ref<pthread_once_t> state(*flag);
  if (state != kDone) {
    const std::scoped_lock lock(guard);
    if (state != kDone) {
      initialize();
      state = kDone;
    }
  }
  return 0;
}
