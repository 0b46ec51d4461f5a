#include "jugada/karel_lang/outline.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/tree.hpp"

namespace jugada::karel {
namespace {

SourceRange comments_before(std::uint32_t offset, const Compilation& source) {
  const std::vector<SourceRange>& comments = source.tree->comments;
  SourceRange found{offset, offset};
  for (auto after = std::ranges::upper_bound(comments, offset, {}, &SourceRange::end); after != comments.begin();) {
    const SourceRange comment = *--after;
    const std::string_view before = std::string_view(source.text).substr(0, comment.begin);
    const std::size_t last = before.find_last_not_of(" \t");
    // A comment that follows code on its line is about that code.
    if (!trim(SourceRange{comment.end, found.begin}.in(source.text)).empty() ||
        (last != std::string_view::npos && before[last] == ';')) {
      break;
    }
    found = {comment.begin, found.begin == found.end ? comment.end : found.end};
  }
  return found;
}

}  // namespace

std::vector<Outline> outline(const Compilation& source) {
  const Tree& tree = *source.tree;
  std::vector<Outline> functions;
  if (tree.root == kNoNode) {
    return functions;
  }
  for (const NodeId id : tree.children(tree.root)) {
    if (const Node& node = tree[id]; node.kind == NodeKind::function && !is_prototype(node.word)) {
      functions.push_back({node.range, node.token, {}, comments_before(node.range.begin, source)});
      for (const NodeId child : tree.children(id)) {
        if (tree[child].kind == NodeKind::parameter) {
          functions.back().parameters.push_back(tree[child].token);
        }
      }
    }
  }
  return functions;
}

std::vector<Statement> statements(const Compilation& source) {
  std::vector<Statement> found;
  if (!source.program) {
    return found;
  }
  std::uint32_t index = 0;
  std::uint32_t address = 0;
  for (const Program::Pause& pause : source.program->pauses) {
    for (; index < pause.index; ++index) {
      address += source.program->code[index].op == Op::line ? 0 : 1;
    }
    found.push_back({pause.text, address});
  }
  std::ranges::stable_sort(found, {}, [](const Statement& each) { return each.text.begin; });
  return found;
}

std::vector<bool> skipped_pauses(const Compilation& source) {
  std::vector<SourceRange> skipped;
  for (const Outline& function : outline(source)) {
    const std::string_view whole = function.whole.in(source.text);
    const std::string heading =
        std::string(function.comment.in(source.text)).append(whole.substr(0, whole.find_first_of("\r\n")));
    if (heading.find("@saltatela") != std::string::npos || heading.find("@autoSkip") != std::string::npos) {
      skipped.push_back(function.whole);
    }
  }
  std::vector<bool> flags;
  for (const Program::Pause& pause : source.program.value().pauses) {
    const auto function = std::ranges::upper_bound(skipped, pause.text.begin, {}, &SourceRange::end);
    flags.push_back(function != skipped.end() && function->begin <= pause.text.begin);
  }
  return flags;
}

}  // namespace jugada::karel
