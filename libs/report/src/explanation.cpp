#include "jugada/report/explanation.hpp"

#include <utility>

#include "jugada/messages/explanation.hpp"

namespace jugada::report {

Explanation Explanation::proof(Document text) {
  Explanation explanation;
  explanation.document_ = std::move(text);
  explanation.is_proof_ = true;
  return explanation;
}

namespace {

/// The notice shares the first paragraph, so that a summary of the text has both.
Explanation after_notice(const Message& notice, Document text) {
  if (text.blocks.empty() || !std::holds_alternative<Paragraph>(text.blocks.front())) {
    text.blocks.insert(text.blocks.begin(), Paragraph());
  }
  std::vector<Message>& lines = std::get<Paragraph>(text.blocks.front()).lines;
  lines.insert(lines.begin(), notice);
  Explanation explanation;
  explanation.append(text);
  return explanation;
}

}  // namespace

Explanation Explanation::computation(const Document& text) {
  return after_notice(messages::explanation::computed(), text);
}

Explanation Explanation::conjecture(const Message& last, const Document& text) {
  return after_notice(messages::explanation::observed(last), text);
}

}  // namespace jugada::report
