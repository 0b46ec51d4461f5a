#include "translator.hpp"

#include <algorithm>
#include <utility>

#include "checker.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "layout.hpp"
#include "renaming.hpp"

namespace jugada::karel {
namespace {

/// Returns the text with a space inside each `closer`, so that it ends no comment.
std::string with_closers_split(std::string_view text, std::string_view closer) {
  std::string safe;
  for (std::size_t at = 0; at < text.size(); ++at) {
    safe.append(1, text[at]).append(text.substr(at).starts_with(closer) ? " " : "");
  }
  return safe;
}

std::string_view words_of(std::string_view comment) {
  const std::size_t opener = comment.starts_with('{') ? 1 : 2;
  return trim(comment.substr(opener, comment.size() - opener - (comment.starts_with("//") ? 0 : opener)));
}

std::string pascal_comment(std::string_view words) {
  return words.find('}') == std::string_view::npos ? "{ " + std::string(words) + " }"
                                                   : "(* " + with_closers_split(words, "*)") + " *)";
}

/// Uses line comments wherever they can be: the judges misread some files that open with the other kind.
std::string java_comment(std::string_view words, bool ends_line) {
  if (!ends_line) {
    return "/* " + with_closers_split(words, "*/") + " */";
  }
  std::string comment;
  for (const std::string_view line : split_lines(words)) {
    comment.append(comment.empty() ? "// " : "\n// ").append(trim(line));
  }
  return comment.empty() ? "//" : comment;
}

class Translator {
 public:
  Translator(std::string_view text, const Tree& tree)
      : text_(text),
        tree_(tree),
        java_(tree.syntax == Syntax::pascal),
        target_(java_ ? Syntax::java : Syntax::pascal),
        names_(names_for(text, tree, target_)),
        bindings_(check(text, LineIndex(text), tree).bindings) {}

  std::string program(bool adds_import) && {
    const Node& root = tree_[tree_.root];
    if (const Node& first = tree_[root.first_child]; adds_import || first.kind == NodeKind::use) {
      reach(root.range.begin);
      put(Word::use);
      put(java_ ? "rekarel.globals;" : "rekarel.globales;");
    }
    reach(root.token.begin);
    put(java_ ? "class program {" : spell(Word::program_begin));
    if (!java_ && tree_.dialect == Dialect::classic) {
      prototypes();
    }
    for (const NodeId id : tree_.children(tree_.root)) {
      if (tree_[id].kind == NodeKind::block) {
        reach(tree_[id].range.begin);
        put(java_ ? "program()" : "");
        block(id, java_ ? Word::block_begin : Word::main_begin, java_ ? Word::block_end : Word::main_end);
      } else if (tree_[id].kind == NodeKind::function && !is_prototype(tree_[id].word)) {
        function(id);
      }
    }
    reach(root.range.end - 1);
    put(java_ ? Word::block_end : Word::program_end);
    reach(static_cast<std::uint32_t>(text_.size()));
    return std::move(out_);
  }

 private:
  std::string_view spell(Word word) const { return spelling_of(word, target_); }
  [[gnu::noinline]] void put(std::string_view text) { out_.append(text.empty() ? "" : " ").append(text); }
  [[gnu::noinline]] void put(Word word) { put(spell(word)); }

  /// Returns the line ends of the white space before an offset, up to a blank line.
  std::string line_ends_before(std::size_t offset) const {
    const std::size_t start = offset == 0 ? 0 : text_.find_last_not_of(" \t\r\n", offset - 1) + 1;
    return repeat("\n", std::min<std::size_t>(line_ends_in(text_.substr(start, offset - start)), 2));
  }

  void break_lines(const std::string& line_ends) {
    if (!line_ends.empty()) {
      out_.erase(out_.find_last_not_of(" \n") + 1).append(line_ends);
    }
  }

  /// Writes the comments that come before this offset of the source.
  [[gnu::noinline]] void reach(std::uint32_t offset) {
    for (; comment_ < tree_.comments.size() && tree_.comments[comment_].begin < offset; ++comment_) {
      const SourceRange range = tree_.comments[comment_];
      const std::size_t next = text_.find_first_not_of(" \t", range.end);
      const bool ends_line = next == std::string_view::npos || text_[next] == '\n' || text_[next] == '\r' ||
                             range.begin < tree_[tree_.root].range.begin;
      const std::string_view words = words_of(range.in(text_));
      break_lines(line_ends_before(range.begin));
      put(java_ ? java_comment(words, ends_line) : pascal_comment(words));
      out_ += ends_line ? "\n" : "";
    }
    if (const std::string line_ends = line_ends_before(offset); line_ends.size() > 1) {
      break_lines(line_ends);
    }
  }

  /// Classic Pascal has to announce a function that an earlier one calls.
  void prototypes() {
    std::vector<bool> is_called_early(tree_.nodes.size());
    for (std::size_t id = 0; id < tree_.nodes.size(); ++id) {
      if (const Binding& bound = bindings_[id]; bound.kind == Binding::Kind::function && id < bound.index) {
        is_called_early[bound.index] = true;
      }
    }
    for (const NodeId id : tree_.children(tree_.root)) {
      if (is_called_early[id]) {
        put(Word::prototype_void);
        signature(id);
        put(Word::semicolon);
      }
    }
  }

  /// Returns the body.
  NodeId signature(NodeId function) {
    std::vector<std::string> parameters;
    NodeId child = tree_[function].first_child;
    for (; tree_[child].kind == NodeKind::parameter; child = tree_[child].next_sibling) {
      parameters.push_back(names_[tree_[child].value]);
    }
    put(names_[tree_[function].value]);
    put(java_ || !parameters.empty() ? "(" + join(parameters, ",") + ")" : "");
    return child;
  }

  void function(NodeId id) {
    reach(tree_[id].range.begin);
    put(tree_[id].word);
    const NodeId body = signature(id);
    const bool needs_braces = java_ && tree_[body].kind != NodeKind::block;
    put(needs_braces ? "{" : spell(Word::as));
    statement(body);
    put(needs_braces ? "}" : java_ ? "" : ";");
  }

  void block(NodeId id, Word opener, Word closer) {
    put(opener);
    for (const NodeId child : tree_.children(id)) {
      if (tree_[child].kind != NodeKind::empty) {
        statement(child);
        put(java_ ? "" : ";");
      }
    }
    if (java_ && tree_.dialect == Dialect::classic && tree_[id].first_child == kNoNode) {
      put(Word::semicolon);
    }
    reach(tree_[id].range.end - 1);
    put(closer);
  }

  void statement(NodeId id) {
    const Node& node = tree_[id];
    reach(node.range.begin);
    if (node.kind == NodeKind::block || node.kind == NodeKind::empty) {
      block(id, Word::block_begin, Word::block_end);
    } else if (node.kind == NodeKind::when || node.kind == NodeKind::loop) {
      control(node);
    } else {
      simple_statement(node);
    }
  }

  void control(const Node& node) {
    put(node.word);
    put(java_ ? "(" : "");
    expression(node.first_child);
    const Word after_loop = node.word == Word::repeat ? Word::times : Word::perform;
    put(java_ ? Word::right_paren : node.word == Word::when ? Word::then : after_loop);
    const NodeId first = tree_[node.first_child].next_sibling;
    statement(first);
    if (const NodeId second = tree_[first].next_sibling; second != kNoNode) {
      reach_end_of_line(tree_[first].range.end, tree_[second].range.begin);
      put(Word::otherwise);
      statement(second);
    }
  }

  /// A comment beside a statement stays beside it, before the `else` that follows.
  [[gnu::noinline]] void reach_end_of_line(std::uint32_t from, std::uint32_t limit) {
    const std::size_t next = text_.find_first_not_of(" \t", from);
    if (comment_ < tree_.comments.size() && tree_.comments[comment_].begin == next && next < limit) {
      reach(static_cast<std::uint32_t>(next) + 1);
    }
  }

  [[gnu::noinline]] void simple_statement(const Node& node) {
    if (node.kind == NodeKind::call_only) {
      expression(node.first_child);
    } else if (node.first_child != kNoNode) {
      put(java_ ? "return" : "regresa");
      expression(node.first_child);
    } else {
      put(node.word);
      const bool is_bare = node.word > Word::leave || (node.word == Word::leave && tree_.dialect == Dialect::rekarel);
      put(java_ && !is_bare ? "()" : "");
    }
    put(java_ ? ";" : "");
  }

  void expression(NodeId id) {
    const Node& node = tree_[id];
    reach(node.range.begin);
    switch (node.kind) {
      case NodeKind::number: put(node.token.in(text_)); break;
      case NodeKind::name:
      case NodeKind::call: named(id); break;
      case NodeKind::group: operands(id, "(", "", ")"); break;
      case NodeKind::comparison: operands(id, "", spell(node.word), ""); break;
      case NodeKind::chain: operands(id, "", "", ""); break;
      case NodeKind::unary:
        put(node.word);
        operands(id, node.word == Word::negate ? "" : "(", ",", node.word == Word::negate ? "" : ")");
        break;
      default: put(node.word);
    }
  }

  void named(NodeId id) {
    const Binding& bound = bindings_[id];
    put(bound.kind == Binding::Kind::global ? global_names(target_)[bound.index] : names_[tree_[id].value]);
    if (bound.kind == Binding::Kind::function && (java_ || tree_[id].first_child != kNoNode)) {
      operands(id, "(", ",", ")");
    }
  }

  void operands(NodeId id, std::string_view opener, std::string_view separator, std::string_view closer) {
    put(opener);
    for (const NodeId child : tree_.children(id)) {
      put(child == tree_[id].first_child ? "" : separator);
      expression(child);
    }
    put(closer);
  }

  std::string_view text_;
  const Tree& tree_;
  bool java_;  // Whether Java is the language being written.
  Syntax target_;
  std::vector<std::string> names_;
  std::vector<Binding> bindings_;
  std::size_t comment_ = 0;  // This comment comes next.
  std::string out_;
};

}  // namespace

std::string in_other_language(std::string_view text, const Tree& tree, bool adds_import) {
  return Translator(text, tree).program(adds_import);
}

}  // namespace jugada::karel
