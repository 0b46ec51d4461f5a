#pragma once

/// Defines the two ways in which an engine declines to answer. Any other exception is a bug in jugada.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "jugada/core/message.hpp"

namespace jugada {

/// Spans the bytes from `begin` up to, but not including, `end`. Every input is limited to well under 4 GiB.
struct SourceRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  static SourceRange between(std::size_t from, std::size_t to) {
    return {static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to)};
  }
  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
  friend bool operator==(const SourceRange&, const SourceRange&) = default;
};

/// Holds a remark about a place in a text: a warning, or one of several errors.
struct Diagnostic {
  SourceRange range;
  Message message;
};

/// The input is wrong. `range` is the place in the text that the throwing function was given.
struct InputError : std::runtime_error {
  explicit InputError(Message cause, std::optional<SourceRange> place = std::nullopt)
      : std::runtime_error(to_text(cause, Language::en)), message(std::move(cause)), range(place) {}

  Message message;
  std::optional<SourceRange> range;
};

enum class Limit : std::uint8_t { time, memory, size, unsupported, cancelled };

constexpr std::string_view name_of(Limit limit) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"timeout", "memory_limit", "size_limit", "unsupported", "cancelled"});
  return kNames.at(static_cast<std::size_t>(limit));
}

/// The input is fine, but the work stopped at a limit. This says nothing about the answer.
struct LimitReached : std::runtime_error {
  LimitReached(Limit kind, Message cause)
      : std::runtime_error(to_text(cause, Language::en)), limit(kind), message(std::move(cause)) {}

  Limit limit;
  Message message;
};

/// The verifiers use it because, unlike `assert`, it stays in release builds, so that a wrong witness is never printed.
inline void ensure(bool holds, const char* claim) {
  if (!holds) {
    throw std::logic_error(std::string("failed check: ") + claim);
  }
}

}  // namespace jugada
