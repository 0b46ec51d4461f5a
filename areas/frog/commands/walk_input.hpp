#pragma once

/// Reads a question about a frog whose moves a rule gives.

#include <optional>
#include <string_view>

#include "frog_input.hpp"
#include "jugada/frog/walk_proof.hpp"
#include "rule_input.hpp"

namespace jugada::commands {

/// Whether the jumps are a rule, or results such as `(x+1,y) (x,y+1)`, and not a list of points or a region.
bool is_written_as_rule(std::string_view jumps);

/// Holds what one of `--to`, `--region`, `--stay` and `--avoid` says.
struct WalkPlaces {
  std::optional<rules::Expression> test;  // It is absent if the option is.
  std::vector<rules::Value> listed;       // They are in ascending order, if the option is a list.
  Message as_read;
};

struct WalkQuestion {
  std::vector<rules::Value> starts;
  WalkPlaces targets;  // They come from `--to`, or from `--region`.
  WalkPlaces stay;
  WalkPlaces avoid;
  std::optional<frog::JumpLimit> limit;
  std::optional<Int> modulus;
  std::optional<rules::Expression> value;
  std::optional<rules::Slot> parameter;  // It is the slot of the letter n, if `--region` uses that.
  Message moves_as_read;
  bool is_of_a_list = false;  // The user typed no rule.
};

/// The call has the values of the constants in its numeric options.
WalkQuestion read_walk_question(Call& call, FrogCommand command, RuleInput& input);

/// These state a question about constant jumps as one about a rule.
rules::Rule as_rule(const FrogQuestion& question, Budget& budget);
WalkQuestion as_walk_question(Call& call, FrogCommand command, const FrogQuestion& question, RuleInput& input);

/// Returns the question as the engines take it, for the caller to set its quantity. It points into its arguments.
frog::walk_proof::Question proof_question(const Call& call, const rules::Rule& rule, const WalkQuestion& question);

}  // namespace jugada::commands
