#include "layout.hpp"

#include <algorithm>
#include <utility>

#include "jugada/core/text.hpp"
#include "lexer.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kIndentWidth = 2;
/// Deeper code is not indented further, so the text stays linear in the size of the source.
constexpr std::size_t kDeepestIndent = 40;
/// After a longer heading, even a single statement goes on the next line.
constexpr std::size_t kLongestHeading = 72;

/// Says where a token goes.
struct Placement {
  enum class Start : std::uint8_t { same_line, line_if_long, line, closing_line, paragraph };
  Start start = Start::same_line;
  bool opens_block = false;
  std::size_t level = 0;  // It does not apply to a token that starts no line by itself.
};
using enum Placement::Start;

/// Reads the placements off the tree.
class Planner {
 public:
  Planner(const Tree& tree, const std::vector<Token>& tokens)
      : tree_(tree), tokens_(tokens), java_(tree.syntax == Syntax::java), plan_(tokens.size()) {}

  std::vector<Placement> plan() && {
    const std::size_t opening = token_at(tree_[tree_.root].token.begin);
    place(opening, opening == 0 ? line : paragraph, 0);
    plan_[opening + (java_ ? 2 : 0)].opens_block = true;
    bool follows_prototype = false;
    for (const NodeId id : tree_.children(tree_.root)) {
      const Node& node = tree_[id];
      const std::size_t first = token_at(node.range.begin);
      if (node.kind == NodeKind::use) {
        place(first, line, 0);
      } else if (node.kind == NodeKind::function) {
        place(first, follows_prototype && is_prototype(node.word) ? line : paragraph, 1);
        follows_prototype = is_prototype(node.word);
        function(id);
      } else {
        place(first - (java_ ? 3 : 0), paragraph, 1);
        block(id, 1);
      }
    }
    place(tokens_.size() - 2, closing_line, 0);
    place(tokens_.size() - 1, line, 0);
    return std::move(plan_);
  }

 private:
  std::size_t token_at(std::uint32_t offset) const {
    const auto begin = [](const Token& token) { return token.range.begin; };
    return std::ranges::lower_bound(tokens_, offset, {}, begin) - tokens_.begin();
  }
  std::size_t first_token(NodeId id) const { return token_at(tree_[id].range.begin); }

  void place(std::size_t token, Placement::Start start, std::size_t level) {
    plan_[token].start = start;
    plan_[token].level = level;
  }

  void function(NodeId id) {
    for (const NodeId child : tree_.children(id)) {
      if (tree_[child].kind != NodeKind::parameter) {
        body(child, 1, false);
      }
    }
  }

  void block(NodeId id, std::size_t level) {
    Placement& opener = plan_[first_token(id)];
    opener.opens_block = true;
    opener.level = level;
    for (const NodeId child : tree_.children(id)) {
      place(first_token(child), line, level + 1);
      statement(child, level + 1);
    }
    place(token_at(tree_[id].range.end) - 1, closing_line, level);
  }

  void body(NodeId id, std::size_t level, bool may_share_line) {
    const NodeKind kind = tree_[id].kind;
    if (kind == NodeKind::block) {
      block(id, level);
      return;
    }
    const bool is_simple = kind != NodeKind::when && kind != NodeKind::loop;
    place(first_token(id), is_simple && may_share_line ? line_if_long : line, level + 1);
    statement(id, level + 1);
  }

  void statement(NodeId id, std::size_t level) {
    const NodeKind kind = tree_[id].kind;
    if (kind == NodeKind::block) {
      block(id, level);
    }
    if (kind != NodeKind::when && kind != NodeKind::loop) {
      return;
    }
    const NodeId first = tree_.child(id, 1);
    const NodeId second = tree_[first].next_sibling;
    body(first, level, second == kNoNode && plan_[first_token(id)].start != same_line);
    if (second == kNoNode) {
      return;
    }
    place(first_token(second) - 1, tree_[first].kind == NodeKind::block ? same_line : line, level);
    if (tree_[second].kind == NodeKind::when) {
      statement(second, level);
    } else {
      body(second, level, false);
    }
  }

  const Tree& tree_;
  const std::vector<Token>& tokens_;
  bool java_;
  std::vector<Placement> plan_;
};

bool wants_space(Word before, Word word, Word after) {
  if (word == Word::left_paren && before != Word::negate) {
    const bool is_action = before >= Word::move && before <= Word::stop;
    const bool is_called = before == Word::name || before == Word::main_begin || is_action ||
                           is_expression_keyword(before) || after == Word::right_paren;
    return !is_called && before != Word::left_paren;
  }
  return word != Word::right_paren && word != Word::semicolon && word != Word::comma && word != Word::dot &&
         before != Word::left_paren && before != Word::dot;
}

class Writer {
 public:
  Writer(std::string_view text, const Tree& tree)
      : text_(text),
        syntax_(tree.syntax),
        lexed_(lex(text, tree.syntax, tree.dialect)),
        plan_(Planner(tree, lexed_.tokens).plan()) {}

  std::string write() && {
    for (std::size_t index = 0; index < plan_.size(); ++index) {
      wants_blank_ = plan_[index].start == paragraph;
      remarks_before(index);
      if (index + 1 < plan_.size()) {
        token(index);
      }
    }
    return std::move(out_) + "\n";
  }

 private:
  enum class LastWritten : std::uint8_t { token, opener, stray, comment, comment_alone, line_comment };

  std::size_t level_of(std::size_t index) const {
    const Placement& place = plan_[index];
    return place.start == same_line && place.level == 0 ? level_ + 1 : place.level;
  }

  void start_line(std::size_t level, bool after_blank) {
    if (!out_.empty()) {
      out_ += (after_blank || wants_blank_) && last_ != LastWritten::opener ? "\n\n" : "\n";
    }
    wants_blank_ = false;
    line_start_ = out_.size();
    out_.append(std::min(level, kDeepestIndent) * kIndentWidth, ' ');
  }

  /// Writes comments, and the characters that Pascal skips. One that starts a line still does; the others stay on
  /// theirs.
  void remarks_before(std::size_t index) {
    const std::size_t end = lexed_.tokens[index].range.begin;
    const std::size_t level = level_of(index) + (plan_[index].start == closing_line ? 1 : 0);
    while (true) {
      const std::size_t gap_start = at_;
      std::size_t after = at_;
      while (at_ < end && is_space(next_character(text_, after))) {
        at_ = after;
      }
      gap_ = without_byte_order_mark(text_.substr(gap_start, at_ - gap_start));
      if (at_ == end) {
        return;
      }
      const bool is_comment = comment_ < lexed_.comments.size() && lexed_.comments[comment_].begin == at_;
      const bool starts_line = out_.empty() || line_ends_in(gap_) > 0;
      if (starts_line) {
        start_line(level, line_ends_in(gap_) > 1);
      } else if (at_ > gap_start || (is_comment && last_ != LastWritten::stray)) {
        out_ += ' ';
      }
      if (is_comment) {
        comment(lexed_.comments[comment_++], starts_line);
      } else {
        out_ += text_.substr(at_, after - at_);
        at_ = after;
        last_ = LastWritten::stray;
      }
    }
  }

  void comment(SourceRange range, bool starts_line) {
    const std::string_view text = range.in(text_);
    const bool is_to_line_end = text.starts_with("//");
    std::string_view separator;
    for (const std::string_view part : split_lines(text)) {
      out_.append(std::exchange(separator, is_to_line_end ? " " : "\n"));
      out_.append(part.substr(0, part.find_last_not_of(" \t") + 1));
    }
    out_.erase(out_.find_last_not_of(' ') + 1);
    at_ = range.end;
    last_ = is_to_line_end ? LastWritten::line_comment
            : starts_line  ? LastWritten::comment_alone
                           : LastWritten::comment;
  }

  void token(std::size_t index) {
    const std::vector<Token>& tokens = lexed_.tokens;
    const Placement& place = plan_[index];
    const std::size_t line_ends = line_ends_in(gap_);
    const bool is_long =
        place.start == line_if_long && character_count(std::string_view(out_).substr(line_start_)) > kLongestHeading;
    if (place.start >= line) {
      start_line(place.level, line_ends > 1 && place.start != closing_line && tokens[index].word != Word::otherwise);
      level_ = place.level;
    } else if (is_long || last_ == LastWritten::line_comment ||
               (last_ == LastWritten::comment_alone && line_ends > 0)) {
      start_line(level_of(index), false);
    } else if (last_ == LastWritten::stray ? !gap_.empty() : is_spaced(index)) {
      out_ += ' ';
    }
    out_ += tokens[index].range.in(text_);
    at_ = tokens[index].range.end;
    last_ = place.opens_block ? LastWritten::opener : LastWritten::token;
  }

  bool is_spaced(std::size_t index) const {
    const Word before = last_ > LastWritten::stray ? Word::number : lexed_.tokens[index - 1].word;
    return !(before == Word::negate && syntax_ == Syntax::java) &&
           wants_space(before, lexed_.tokens[index].word, lexed_.tokens[index + 1].word);
  }

  std::string_view text_;
  Syntax syntax_;
  Lexed lexed_;
  std::vector<Placement> plan_;  // They are indexed by token.
  std::size_t at_ = 0;
  std::size_t comment_ = 0;  // This comment comes next.
  std::string_view gap_;     // This is the source's white space before what is being written.
  std::string out_;
  std::size_t line_start_ = 0;
  std::size_t level_ = 0;  // The statement being written has this level.
  LastWritten last_ = LastWritten::token;
  bool wants_blank_ = false;
};

}  // namespace

std::string lay_out(std::string_view text, const Tree& tree) { return Writer(text, tree).write(); }

std::size_t line_ends_in(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    count += text[at] == '\n' || (text[at] == '\r' && text.substr(at + 1, 1) != "\n") ? 1 : 0;
  }
  return count;
}

}  // namespace jugada::karel
