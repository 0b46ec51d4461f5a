#include "habits.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;
constexpr std::size_t kAbsent = std::string_view::npos;

struct Habit {
  CompileError error;
  SourceRange covered;  // The errors that start here are its echoes.
};

/// Holds an error, and as much of its line as a habit could span.
class ErrorContext {
 public:
  ErrorContext(std::string_view text, const Tree& tree, const CompileError& error)
      : text_(text), tree_(tree), error_(error), word_(error.range.in(text)) {
    constexpr std::size_t kReach = 200;
    before_ = text.substr(0, error.range.begin);
    before_.remove_prefix(before_.size() - std::min(before_.size(), kReach));
    before_.remove_prefix(before_.find_last_of("\r\n") + 1);
    after_ = text.substr(error.range.end, kReach);
    after_ = after_.substr(0, after_.find_first_of("\r\n"));
  }

  std::optional<Habit> in_java() const {
    if (is_unknown() && word_ == "for") {
      return blame(say::no_such_loop(word_, "iterate (3)"), ")");
    }
    if (is_unknown() && (word_ == "int" || word_ == "var") && trim(after_).find_first_of("=;") < after_.find('(')) {
      return blame(say::no_variables(messages::core::quoted(word_)), ";");
    }
    if (is_unknown() && (word_ == "break" || word_ == "continue")) {
      return blame(say::only_in_rekarel_loops(word_), ";");
    }
    if (const std::string_view type = word_ == "int" ? word_ : previous_word();
        type == "int" && (error_.cause == Cause::keyword_as_name || error_.cause == Cause::extra_word) &&
        before_.find('(') != kAbsent) {
      return Habit{replacing(range_of(type), "", say::parameter_has_no_type(type)), up_to(")")};
    }
    return after_action(word_, "iterate (3)");
  }

  std::optional<Habit> in_pascal() const {
    if (const std::size_t at = before_.find("//"); at != kAbsent && !is_in_comment(before_.substr(at))) {
      return Habit{{{range_of(before_.substr(at, 2)), say::pascal_comments("{ … }")}},
                   {range_of(before_.substr(at)).begin, range_of(after_).end}};
    }
    for (const std::string_view dash : {"–", "—"}) {
      if (after_.starts_with(dash)) {
        const std::string_view typed = after_.substr(0, dash.size());
        return Habit{replacing(range_of(typed), "-", say::stray_character(typed) + say::long_dash()), up_to(" ;")};
      }
    }
    if (const std::string word = to_lower(word_); is_unknown() && (word == "for" || word == "repite")) {
      return blame(say::no_such_loop(word_, "repetir 3 veces"), ";");
    }
    if (word_ == "si" && after_.starts_with(" no") && error_.cause == Cause::missing_semicolon &&
        after_.find("entonces") == kAbsent && (after_.size() == 3 || after_[3] == ' ')) {
      return Habit{replacing({error_.range.begin, error_.range.end + 3}, "si-no", say::missing_hyphens("si-no")),
                   up_to(";")};
    }
    return after_action(word_ == "(" ? trim(after_) : word_, "repetir 3 veces");
  }

 private:
  bool is_unknown() const { return error_.cause == Cause::unknown_instruction; }

  static CompileError replacing(SourceRange range, std::string text, const Message& message) {
    return {{range, message}, Cause::other, Fix{range, std::move(text)}};
  }

  SourceRange range_of(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return SourceRange::between(begin, begin + part.size());
  }
  /// Returns the range from the error to the first of `ends` after it, or to the end of the line.
  SourceRange up_to(std::string_view ends) const {
    return {error_.range.begin, range_of(after_.substr(0, after_.find_first_of(ends))).end};
  }
  Habit blame(const Message& message, std::string_view ends) const {
    return {{{error_.range, message}, Cause::other, error_.fix}, up_to(ends)};
  }

  bool is_in_comment(std::string_view part) const {
    const std::uint32_t offset = range_of(part).begin;
    const auto comment = std::ranges::upper_bound(tree_.comments, offset, {}, &SourceRange::end);
    return comment != tree_.comments.end() && comment->begin <= offset;
  }

  /// Returns the word before the error, past any spaces and parentheses.
  std::string_view previous_word() const {
    const std::string_view rest = before_.substr(0, before_.find_last_not_of(" \t(") + 1);
    return rest.substr(rest.find_last_of(" \t(;,{") + 1);
  }

  /// Detects a number given to an action, as in `avanza(3)` and `avanza 3`.
  std::optional<Habit> after_action(std::string_view argument, std::string_view loop) const {
    const std::string typed = tree_.syntax == Syntax::pascal ? to_lower(previous_word()) : std::string(previous_word());
    for (const Word action : {Word::move, Word::turn_left, Word::pick, Word::drop}) {
      if (typed == spelling_of(action, tree_.syntax) && !argument.empty() && is_digit(argument.front())) {
        return blame(say::action_takes_no_number(previous_word(), loop), ";");
      }
    }
    return std::nullopt;
  }

  std::string_view text_;
  const Tree& tree_;
  const CompileError& error_;
  std::string_view word_;
  std::string_view before_;
  std::string_view after_;
};

}  // namespace

void blame_habits(std::string_view text, const Tree& tree, std::vector<CompileError>& errors) {
  for (std::size_t index = 0; index < errors.size(); ++index) {
    const ErrorContext context(text, tree, errors[index]);
    const std::optional<Habit> habit = tree.syntax == Syntax::java ? context.in_java() : context.in_pascal();
    if (!habit || errors[index].cause == Cause::other_dialect) {
      continue;
    }
    const auto is_echo = [&](const Diagnostic& error) {
      return error.range.begin >= habit->covered.begin && error.range.begin <= habit->covered.end;
    };
    index = std::ranges::find_if(errors, is_echo) - errors.begin();
    std::erase_if(errors, is_echo);
    errors.insert(errors.begin() + static_cast<std::ptrdiff_t>(index), habit->error);
  }
}

}  // namespace jugada::karel
