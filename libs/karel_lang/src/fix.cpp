#include "jugada/karel_lang/fix.hpp"

#include <algorithm>

#include "jugada/messages/core.hpp"
#include "jugada/messages/karel_lang.hpp"
#include "sentence.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

std::uint32_t end_of_token_before(std::uint32_t offset, const Compilation& source) {
  const std::vector<SourceRange>& comments = source.tree.comments;
  while (offset > 0) {
    const auto comment = std::ranges::lower_bound(comments, offset, {}, &SourceRange::end);
    if (comment != comments.end() && comment->begin < offset) {
      offset = comment->begin;
    } else if (static_cast<unsigned char>(source.text[offset - 1]) <= ' ') {
      --offset;
    } else {
      break;
    }
  }
  return offset;
}

}  // namespace

std::optional<Fix> fix_for(const Diagnostic& error, const Compilation& source) {
  const auto said = [&](const Message& model) { return sentence_like(model, error.message); };
  const std::uint32_t before = end_of_token_before(error.range.begin, source);
  const auto replacing_previous = [&](std::string_view typed, const std::string& text) {
    const bool is_there = std::string_view(source.text).substr(0, before).ends_with(typed);
    return is_there ? std::optional(Fix{SourceRange::between(before - typed.size(), before), text}) : std::nullopt;
  };
  if (const Message* meant = said(messages::core::did_you_mean(""))) {
    const Message* follows = said(say::cannot_follow("", ""));
    const std::string& name = meant->arguments.front().text;
    return follows != nullptr ? replacing_previous(follows->arguments.back().text, name) : Fix{error.range, name};
  }
  if (const Message* hyphens = said(say::missing_hyphens(""))) {
    return Fix{error.range, hyphens->arguments.front().text};
  }
  if (const Message* missing = said(say::missing_word("", ""))) {
    const std::string& word = missing->arguments.front().text;
    return Fix{{before, before}, word.size() > 1 ? " " + word : word};
  }
  if (said(say::missing_semicolon("", "", "")) != nullptr) {
    return Fix{{before, before}, ";"};
  }
  return said(say::semicolon_before_else("")) != nullptr ? replacing_previous(";", "") : std::nullopt;
}

}  // namespace jugada::karel
