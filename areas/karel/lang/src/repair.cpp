#include "repair.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"
#include "reading.hpp"
#include "word_edits.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

constexpr std::size_t kMostBytesReread = 400'000;
constexpr std::size_t kMostRepairs = 20;
/// Of the errors before a syntax error, so many are tried as its cause.
constexpr std::size_t kMostSuspects = 3;

/// The copy gets no new line, so that its messages name the lines of the user's text.
std::string applied(std::string text, Fix fix) {
  if (fix.range.begin == fix.range.end) {
    std::ranges::replace(fix.text, '\n', ' ');
  }
  text.replace(fix.range.begin, fix.range.end - fix.range.begin, fix.text);
  return text;
}

/// Returns where an offset of the mended text was before the fix.
std::uint32_t before_fix(std::uint32_t offset, const Fix& fix) {
  const auto end = static_cast<std::uint32_t>(fix.range.begin + fix.text.size());
  return offset >= end ? offset - end + fix.range.end : std::min(offset, fix.range.begin);
}

class Repairer {
 public:
  Repairer(std::string_view text, Parsed parsed, DialectChoice choice)
      : original_(text), text_(text), parsed_(std::move(parsed)), choice_(choice) {}

  std::vector<CompileError> run() && {
    // The first `unmended` errors of the current text have no repair.
    for (std::size_t unmended = 0; unmended < parsed_.errors.size();) {
      CompileError error = parsed_.errors[unmended];
      std::optional<Mended> mended = mend(error);
      error.fix.reset();
      if (!mended) {
        ++unmended;
        keep(std::move(error));
        continue;
      }
      if (mended->repair.is_offered) {
        error.fix = mended->repair.fix;
        error.message = mended->repair.message.empty() ? error.message : mended->repair.message;
      }
      keep(std::move(error));
      fixes_.push_back(mended->repair.fix);
      text_ = applied(std::move(text_), fixes_.back());
      parsed_ = std::move(mended->parsed);
      std::vector<CompileError>& errors = parsed_.errors;
      const auto rest =
          std::stable_partition(errors.begin(), errors.end(), [&](const auto& each) { return is_kept(each); });
      unmended = rest - errors.begin();
    }
    std::ranges::stable_sort(kept_.begin() + 1, kept_.end(), {},
                             [](const Diagnostic& each) { return each.range.begin; });
    return std::move(kept_);
  }

 private:
  struct Mended {
    Repair repair;
    Parsed parsed;
  };

  std::optional<Mended> mend(const CompileError& error) {
    if (!has_room() || (!error.fix && !is_syntax(error.cause))) {
      return std::nullopt;
    }
    const LineIndex lines(text_);
    std::optional<Mended> best;
    const auto is_done = [&] { return !has_room() || (best && best->parsed.errors.empty()); };
    const auto consider = [&](const std::optional<Repair>& repair) {
      if (!repair || is_done()) {
        return;
      }
      std::optional<Parsed> parsed = result_of(*repair, error);
      if (parsed && (!best || parsed->errors.size() < best->parsed.errors.size())) {
        best = {*repair, std::move(*parsed)};
      }
    };
    if (error.fix) {
      const std::optional<Repair> renaming = renamed_definition(error, lines);
      consider(Repair{*error.fix, renaming ? renaming->message : Message()});
      consider(renaming);
    }
    if (is_syntax(error.cause)) {
      std::size_t suspects = 0;
      for (const CompileError& other : std::views::reverse(parsed_.errors)) {
        if (other.fix && other.range.begin < error.range.begin && ++suspects <= kMostSuspects) {
          const Message cause = say::on_line(lines.line_of(other.range.begin) + 1, other.message);
          consider(Repair{*other.fix, say::unexpected(found_at(error)) + cause});
        }
      }
      if (!is_done()) {
        bytes_reread_ += text_.size();
        consider(likeliest_edit(text_, lines, parsed_.tree, error.range.begin, unknown_name()));
      }
    }
    return best;
  }

  bool has_room() const { return fixes_.size() < kMostRepairs && bytes_reread_ + text_.size() <= kMostBytesReread; }

  /// Returns what the mended text gives, if the error is gone and there are fewer.
  std::optional<Parsed> result_of(const Repair& repair, const CompileError& error) {
    const Fix& fix = repair.fix;
    const std::string text = applied(text_, fix);
    bytes_reread_ += text.size();
    Parsed parsed = read_source(text, LineIndex(text), choice_).parsed;
    // A word that only stands for a missing one is not the user's, and nor are its errors.
    std::erase_if(parsed.errors, [&](const CompileError& other) {
      const SourceRange range{before_fix(other.range.begin, fix), before_fix(other.range.end, fix)};
      const SourceRange typed = in_original(range);
      const bool is_new = range.begin == range.end;
      return other.range.begin < other.range.end && typed.begin == typed.end && !(is_new && repair.is_offered);
    });
    const auto is_same = [&](const CompileError& other) {
      return before_fix(other.range.begin, fix) == error.range.begin &&
             is_syntax(other.cause) == is_syntax(error.cause);
    };
    // An unknown language hides every other error.
    const bool is_fewer = parsed.errors.size() < parsed_.errors.size() || error.cause == Cause::unknown_language;
    return is_fewer && std::ranges::none_of(parsed.errors, is_same) ? std::optional(std::move(parsed)) : std::nullopt;
  }

  /// Where a name is unknown and a definition has one like it, the slip may be in the definition.
  std::optional<Repair> renamed_definition(const CompileError& error, const LineIndex& lines) const {
    const std::vector<Node>& nodes = parsed_.tree.nodes;
    const auto definition = std::find_if(nodes.rbegin(), nodes.rend(), [&](const Node& node) {
      const bool is_in_scope =
          node.kind == NodeKind::function || (node.kind == NodeKind::parameter && node.token.begin < error.range.begin);
      return is_in_scope && parsed_.tree.names[node.value] == error.fix->text;
    });
    if (is_syntax(error.cause) || definition == nodes.rend()) {
      return std::nullopt;
    }
    const std::string used(error.range.in(text_));
    return Repair{{definition->token, used},
                  say::defined_otherwise(shortened(used), lines.line_of(definition->token.begin) + 1,
                                         shortened(definition->token.in(text_)))};
  }

  std::string_view unknown_name() const {
    const auto found = std::ranges::find(parsed_.errors, Cause::unknown_instruction, &CompileError::cause);
    return found == parsed_.errors.end() ? std::string_view() : found->range.in(text_);
  }

  Message found_at(const CompileError& error) const {
    const std::string_view word = error.range.in(text_);
    return word.empty() ? say::end_of_file() : messages::core::quoted(shortened(word));
  }

  SourceRange in_original(SourceRange range) const {
    for (const auto& fix : std::views::reverse(fixes_)) {
      const std::uint32_t begin = before_fix(range.begin, fix);
      // A range that ends where a fix starts does not take that in.
      range = {begin, std::max(begin, range.end <= fix.range.begin ? range.end : before_fix(range.end, fix))};
    }
    return range;
  }

  bool is_kept(const CompileError& error) const {
    return std::ranges::find(kept_, in_original(error.range), &Diagnostic::range) != kept_.end();
  }

  void keep(CompileError error) {
    error.range = in_original(error.range);
    if (error.fix) {
      const SourceRange range = in_original(error.fix->range);
      // A fix that takes in the text of an earlier one cannot stand alone.
      const bool stands_alone = range.in(original_) == error.fix->range.in(text_);
      error.fix = stands_alone ? std::optional(Fix{range, error.fix->text}) : std::nullopt;
    }
    kept_.push_back(std::move(error));
  }

  std::string_view original_;
  std::string text_;  // It has `fixes_` applied, in their order.
  Parsed parsed_;     // This is what that text gives.
  DialectChoice choice_;
  std::vector<Fix> fixes_;
  std::vector<CompileError> kept_;
  std::size_t bytes_reread_ = 0;
};

/// The first word chooses the language, so the other language's makes every line an error.
std::optional<CompileError> wrong_opener(std::string_view text, Syntax syntax, DialectChoice choice) {
  const Fix fix{first_word(text), syntax == Syntax::java ? "iniciar-programa" : "class"};
  const std::string mended = applied(std::string(text), fix);
  if (!syntax_of(text) || !read_source(mended, LineIndex(mended), choice).is_valid()) {
    return std::nullopt;
  }
  const Message message = say::wrong_opener(syntax == Syntax::java ? "Pascal" : "Java", fix.text, fix.range.in(text));
  return CompileError{{fix.range, message}, Cause::unknown_language, fix};
}

}  // namespace

std::vector<CompileError> with_repairs(std::string_view text, const Parsed& parsed, DialectChoice choice) {
  if (text.size() > kMostBytesReread) {
    return without_fixes(parsed.errors);
  }
  const std::optional<CompileError> opener = wrong_opener(text, parsed.tree.syntax, choice);
  return opener ? std::vector{*opener} : Repairer(text, parsed, choice).run();
}

std::vector<CompileError> without_fixes(std::vector<CompileError> errors) {
  for (CompileError& error : errors) {
    error.fix.reset();
  }
  return errors;
}

}  // namespace jugada::karel
