// A judge's sandbox kills a process for any system call that it does not list. The static binary is linked with these
// in place of two functions of glibc that make one.

#include <pthread.h>

#include <atomic>
#include <mutex>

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
