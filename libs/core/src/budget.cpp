#include "jugada/core/budget.hpp"

#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/messages/core.hpp"

namespace jugada {
namespace {

constexpr std::uint64_t kUnitsBetweenChecks = 1 << 16;
constexpr Budget::Seconds kTimeBetweenReports{0.25};

std::string shortest_decimal(double value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general).ptr};
}

}  // namespace

Budget::Budget(Seconds timeout, std::uint64_t memory_bytes) : timeout_(timeout), memory_cap_(memory_bytes) {}

void Budget::on_progress(std::function<void(Seconds)> report) { report_ = std::move(report); }

void Budget::check() {
  for (const Budget* level = this; level != nullptr; level = level->trunk_) {
    if (level->cancelled_) {
      throw LimitReached(Limit::cancelled, messages::core::cancelled());
    }
  }
  const Seconds elapsed = std::chrono::steady_clock::now() - start_;
  if (timeout_ > Seconds::zero() && elapsed > timeout_) {
    throw LimitReached(Limit::time, messages::core::timeout(shortest_decimal(timeout_.count())));
  }
  if (spent_ > most_work_) {
    throw LimitReached(Limit::size, messages::core::too_much_work());
  }
  if (report_ && elapsed >= next_report_) {
    next_report_ = elapsed + kTimeBetweenReports;
    report_(elapsed);
  }
  next_check_ = spent_ + kUnitsBetweenChecks;
}

void Reservation::grow(std::uint64_t bytes) {
  if (bytes > budget_.memory_cap_ - budget_.memory_used_) {
    throw LimitReached(Limit::memory, messages::core::memory_cap(budget_.memory_cap_ >> 20));
  }
  budget_.memory_used_ += bytes;
  bytes_ += bytes;
}

}  // namespace jugada
