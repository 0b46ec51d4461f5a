#pragma once

#include "frog_input.hpp"
#include "jugada/report/document.hpp"

namespace jugada::commands {

/// Returns the document that every answer starts from: one line, with the question as it was read.
report::Document open_with_question(const Call& call, FrogCommand command, const FrogQuestion& question);

/// These return one part of that line, for constant jumps.
Message jumps_as_read(const Call& call, const FrogQuestion& question, bool counts_copies);
Message places_as_read(const Call& call, const FrogQuestion& question, const TextOption& option);
/// Returns the limit on the jumps, or "in the fewest jumps" and the like.
Message limit_as_read(const Call& call, const std::optional<frog::JumpLimit>& limit);
Message modulus_as_read(const Call& call, const std::optional<Int>& modulus);
/// Returns the question that `paths` asks.
Message walks_as_read(const Call& call, const Message& targets, const Message& rules);

/// Returns a count for a table of answers. An absent one is infinite.
Message count_in_brief(const std::optional<Int>& count, const std::optional<Int>& modulus = std::nullopt);
std::vector<std::pair<Message, Message>> walks_in_brief(const Call& call, const std::optional<Int>& count,
                                                        const std::optional<Int>& length,
                                                        const std::optional<Rational>& probability);
std::vector<std::pair<Message, Message>> route_in_brief(const Call& call, bool exists, const Int& jumps,
                                                        const Rational& cost);

}  // namespace jugada::commands
