// glibc's pthread_once ends with a futex call, even with one thread, and throwing an exception uses it. A judge's
// sandbox kills a process for that call, so the static binary is linked with this one in its place.

#include <pthread.h>

#include <atomic>
#include <mutex>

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
