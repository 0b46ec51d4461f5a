#pragma once

#include <optional>
#include <string>
#include <vector>

#include "jugada/frog/walk_proof.hpp"
#include "jugada/report/explanation.hpp"

namespace jugada::commands {

/// Writes a solution that opens with the verdict and the idea.
report::Explanation explain_walk(const frog::walk_proof::Question& question, const frog::walk_proof::WalkProof& proof,
                                 const Message& verdict);

/// Joins the items in lines that fit a page. Each line but the last ends in the separator.
std::vector<Message> in_short_lines(const std::vector<Message>& items, const std::string& separator,
                                    std::size_t length = 72);

}  // namespace jugada::commands
