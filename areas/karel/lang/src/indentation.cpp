#include "indentation.hpp"

#include <algorithm>

#include "jugada/core/line_index.hpp"
#include "jugada/core/text.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

/// No search looks further back for the start of a line, so a program on one line costs linear time.
constexpr std::uint32_t kLongestLine = 200;

int width_of(std::string_view blanks) { return static_cast<int>(blanks.size() + 3 * std::ranges::count(blanks, '\t')); }

bool has_body(const Node& node) { return node.kind == NodeKind::when || node.kind == NodeKind::loop; }

NodeId last_body(const Tree& tree, NodeId control) {
  const NodeId otherwise = tree.child(control, 2);
  return otherwise == kNoNode ? tree.child(control, 1) : otherwise;
}

/// Returns the if or the loop, at the end of `statement`, whose body is indented as `next` is.
NodeId apparent_owner(std::string_view text, const Tree& tree, NodeId statement, NodeId next) {
  const std::optional<int> outer = indentation_at(text, tree[statement].range.begin);
  const std::optional<int> indentation = indentation_at(text, tree[next].range.begin);
  if (!outer || indentation <= outer || tree[next].kind == NodeKind::empty) {
    return kNoNode;
  }
  for (NodeId owner = statement; has_body(tree[owner]); owner = last_body(tree, owner)) {
    const Node& body = tree[last_body(tree, owner)];
    if (body.kind != NodeKind::block && indentation_at(text, body.range.begin) == indentation) {
      return owner;
    }
  }
  return kNoNode;
}

int misalignments_in(std::string_view text, const Tree& tree, NodeId block) {
  const Node& node = tree[block];
  const int margin = width_of(margin_of(text, node.token.begin));
  int count = 0;
  std::optional<int> last;
  for (const NodeId child : tree.children(block)) {
    count += tree[child].kind == NodeKind::block ? 1 : 0;  // Nobody opens a block for no reason.
    if (const std::optional<int> indentation = indentation_at(text, tree[child].range.begin)) {
      // A body that starts level with its opener, or that lies at the left edge, says nothing of where it ends.
      const bool may_be_level = child == node.first_child || margin == 0;
      count += (last ? indentation != last : *indentation < margin + (may_be_level ? 0 : 1)) ? 1 : 0;
      last = indentation;
    }
  }
  const std::string_view through = text.substr(0, node.range.end);
  const std::string_view closer =
      spelling_of(node.word == Word::main_begin ? Word::main_end : Word::block_end, tree.syntax);
  if (through.ends_with(closer)) {
    const auto start = static_cast<std::uint32_t>(through.size() - closer.size());
    count += indentation_at(text, start).value_or(margin) != margin ? 1 : 0;
  }
  return count;
}

}  // namespace

std::optional<int> indentation_at(std::string_view text, std::uint32_t offset) {
  std::uint32_t start = offset;
  while (start > 0 && offset - start < kLongestLine && (text[start - 1] == ' ' || text[start - 1] == '\t')) {
    --start;
  }
  const bool starts_line = start == 0 || text[start - 1] == '\n' || text[start - 1] == '\r';
  return starts_line ? std::optional(width_of(text.substr(start, offset - start))) : std::nullopt;
}

std::string_view margin_of(std::string_view text, std::uint32_t offset) {
  std::string_view line = text.substr(0, offset).substr(offset - std::min(offset, kLongestLine));
  line.remove_prefix(line.find_last_of("\r\n") + 1);
  return line.substr(0, line.find_first_not_of(" \t"));
}

int count_misalignments(std::string_view text, const Tree& tree) {
  int count = 0;
  for (NodeId id = 0; id < tree.nodes.size(); ++id) {
    count += tree[id].kind == NodeKind::block ? misalignments_in(text, tree, id) : 0;
  }
  return count;
}

void warn_of_misleading_indentation(std::string_view text, const LineIndex& lines, const Tree& tree,
                                    std::vector<Diagnostic>& warnings) {
  for (NodeId block = 0; block < tree.nodes.size(); ++block) {
    if (tree[block].kind != NodeKind::block) {
      continue;
    }
    for (const NodeId statement : tree.children(block)) {
      const NodeId next = tree[statement].next_sibling;
      if (next == kNoNode || !has_body(tree[statement]) || warnings.size() >= kMostDiagnostics) {
        continue;
      }
      if (const NodeId owner = apparent_owner(text, tree, statement, next); owner != kNoNode) {
        const SourceRange keyword = tree[owner].token;
        const SourceRange outside = tree[next].token;
        warnings.push_back({outside, say::misleading_indentation(shortened(outside.in(text)), keyword.in(text),
                                                                 lines.line_of(keyword.begin) + 1,
                                                                 spelling_of(Word::block_begin, tree.syntax),
                                                                 spelling_of(Word::block_end, tree.syntax))});
      }
    }
  }
  std::ranges::stable_sort(warnings, {}, [](const Diagnostic& warning) { return warning.range.begin; });
}

}  // namespace jugada::karel
