#pragma once

/// `--let` sets a constant, or asks the question once for each of several values.

#include <functional>
#include <string>
#include <string_view>

#include "call.hpp"
#include "column_formulas.hpp"
#include "jugada/messages/rule_command.hpp"
#include "jugada/rules/rule.hpp"

namespace jugada::commands {

namespace rule_option {
inline constexpr ListOption kLet{"--let", "NAME=VALUE", messages::rule_command::help_let};
inline constexpr NumberOption<1> kMaxStates{"--max-states", "N", messages::rule_command::help_max_states};
}  // namespace rule_option

/// Says what a command does with several values: it refuses them, takes the first, or answers for each.
enum class Rows : std::uint8_t { one, first, several };

using RowHandler = std::function<Reply(Call&, const rules::Constants&)>;

/// Returns the handler's reply, or the table of its replies. `rule` is the text of the command's rule, which may come
/// from a file: each constant has to be used there, or in the arguments. A table over one constant is followed by the
/// formulas of its columns, which are conjectures unless `linear_columns` gives the means to prove them.
Reply for_each_constant(Call& call, std::string_view rule, const RowHandler& handler, Rows rows = Rows::several,
                        const LinearColumns& linear_columns = {});

}  // namespace jugada::commands
