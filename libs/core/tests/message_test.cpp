#include "jugada/core/message.hpp"

#include <gtest/gtest.h>

namespace jugada {
namespace {

TEST(Message, JoinsListsInEachLanguage) {
  const std::vector<Message> items = {verbatim(1), verbatim(2), verbatim(3)};
  EXPECT_EQ(to_text(all_of(items), Language::es), "1, 2 y 3");
  EXPECT_EQ(to_text(any_of(items), Language::en), "1, 2 or 3");
  EXPECT_EQ(to_text(Message() + verbatim("a") + verbatim("b"), Language::en), "a b");
}

TEST(Message, NeverReadsAnArgumentAsMarkup) {
  const std::vector<Span> spans = to_spans(verbatim("$x$ {text}\x1b"), Language::en);
  ASSERT_EQ(spans.size(), 1);
  EXPECT_FALSE(spans[0].is_formula);
  EXPECT_EQ(spans[0].text, "$x$ {text}<U+001B>");
  EXPECT_TRUE(to_spans(formula("x^2"), Language::en).at(0).is_formula);
}

}  // namespace
}  // namespace jugada
