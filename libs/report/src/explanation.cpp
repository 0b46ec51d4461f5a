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

Explanation Explanation::computation(const Document& text) {
  Explanation explanation;
  explanation.document_.say(messages::explanation::computed());
  explanation.append(text);
  return explanation;
}

Explanation Explanation::conjecture(const Message& last, const Document& text) {
  Explanation explanation;
  explanation.document_.say(messages::explanation::observed(last));
  explanation.append(text);
  return explanation;
}

}  // namespace jugada::report
