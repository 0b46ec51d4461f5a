#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>

namespace jugada {

/// Limits what one piece of work may use. Every long function takes one, and throws `LimitReached` when it runs out. It
/// belongs to one thread, except that any thread may call `cancel`.
class Budget {
 public:
  using Seconds = std::chrono::duration<double>;
  static constexpr std::uint64_t kDefaultMemory = std::uint64_t{2} << 30;

  /// A timeout of zero is none. The time counts from here.
  explicit Budget(Seconds timeout = {}, std::uint64_t memory_bytes = kDefaultMemory);

  /// Returns a budget for another thread's share of the same work: the same deadline and cap, and cancelled with this
  /// one, which must outlive it. It reports no progress. Soon after `most_work` units it reaches `Limit::size`.
  Budget branch(std::uint64_t most_work = UINT64_MAX) const { return {this, most_work, memory_cap_}; }

  /// Records work, at a few nanoseconds a unit, and now and then looks at the clock.
  void spend(std::uint64_t units = 1) {
    spent_ += units;
    if (spent_ >= next_check_) {
      check();
    }
  }
  /// The count is the same for the same input on every run, so it serves as a measure of work.
  std::uint64_t spent() const { return spent_; }

  void cancel() { cancelled_ = true; }
  /// `report` gets the time elapsed, a few times a second once the work has lasted one.
  void on_progress(std::function<void(Seconds)> report);

 private:
  friend class Reservation;
  Budget(const Budget* trunk, std::uint64_t most_work, std::uint64_t memory_cap)
      : trunk_(trunk),
        start_(trunk->start_),
        timeout_(trunk->timeout_),
        most_work_(most_work),
        memory_cap_(memory_cap) {}
  void check();

  const Budget* trunk_ = nullptr;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Seconds timeout_;
  Seconds next_report_{1};
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
  std::uint64_t most_work_ = UINT64_MAX;
  std::uint64_t memory_cap_;
  std::uint64_t memory_used_ = 0;
  std::atomic<bool> cancelled_ = false;
  std::function<void(Seconds)> report_;
};

/// Holds a share of a budget's memory until destruction. A large table grows it before it allocates.
class Reservation {
 public:
  explicit Reservation(Budget& budget) : budget_(budget) {}
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  ~Reservation() { budget_.memory_used_ -= bytes_; }

  void grow(std::uint64_t bytes);

 private:
  Budget& budget_;
  std::uint64_t bytes_ = 0;
};

}  // namespace jugada
