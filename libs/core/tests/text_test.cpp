#include "jugada/core/text.hpp"

#include <gtest/gtest.h>

#include "jugada/core/error.hpp"
#include "jugada/core/line_index.hpp"
#include "jugada/core/random.hpp"

namespace jugada {
namespace {

using namespace std::string_literals;

TEST(DecodeText, ReadsUtf8AndGuessesNothingElse) {
  EXPECT_EQ(decode_text("año").text, "año");
  EXPECT_EQ(decode_text("año \uFFFD").first_invalid, std::nullopt);
  EXPECT_EQ(decode_text("añ\xF1o \x93").text, "añ\uFFFDo \uFFFD");
  EXPECT_EQ(decode_text("a\xC0\x80").first_invalid, 1);  // An overlong form is no UTF-8.
  EXPECT_THROW(require_utf8("a\0b\0"s), InputError);
}

TEST(DecodeText, FindsAnInvalidByteAtAnyOffset) {
  for (std::size_t before = 0; before < 200; ++before) {
    const std::string valid = repeat("a", before) + "🐸" + repeat("b", before % 70);
    ASSERT_EQ(first_foreign_byte(valid + repeat("c", 70)), std::nullopt) << before;
    ASSERT_EQ(first_foreign_byte(valid + "\xF1" + repeat("c", 70)), valid.size()) << before;
  }
}

TEST(Text, NamesWhatCannotBeSeenAndLeavesEmojiWhole) {
  EXPECT_EQ(legible("a\u200Bb\u00AD\x1b\tñ"), "a<U+200B>b<U+00AD><U+001B> ñ");
  EXPECT_EQ(legible("a\u200D"), "a<U+200D>");
  EXPECT_EQ(legible("❤\uFE0F\u200D🔥"), "❤\uFE0F\u200D🔥");
  EXPECT_EQ(with_composed_accents("an\u0303o"), "año");
}

TEST(Text, IsMadeSafeAndShortForShowing) {
  EXPECT_EQ(printable("a\tb\x1b[2J\xE2\x80\xAE\xFF"), "a b\uFFFD[2J\uFFFD\uFFFD");  // NOLINT(misc-misleading-*)
  EXPECT_EQ(shortened("ñandúes", 5), "ñand…");
  EXPECT_EQ(to_lower("ÁÑ×Z"), "áñ×z");
}

TEST(Trim, MatchesAWalkOverEveryCharacter) {
  const std::vector<std::string> pieces = {" ", "\n", "\u00A0", "\uFEFF", "a", "ñ", "\xA0", "\xC2", "\xEF\xBB"};
  Random random(1);
  for (int round = 0; round < 5000; ++round) {
    std::string text;
    for (int count = random.between(0, 5); count > 0; --count) {
      text += pieces[random.between(0, 8)];
    }
    std::size_t begin = text.size();
    std::size_t end = text.size();
    for (std::size_t at = 0, start = 0; at < text.size(); start = at) {
      if (!is_space(next_character(text, at))) {
        begin = std::min(begin, start);
        end = at;
      }
    }
    ASSERT_EQ(trim(text), text.substr(begin, end - begin)) << testing::PrintToString(text);
  }
}

TEST(LineIndex, MatchesCountingFromTheStart) {
  const std::vector<std::string> pieces = {"a", "ñ", "🐸", "b", "c", "d", "e", "f", "\r\n", "\n", "\r"};
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    struct Place {
      std::uint32_t offset, line, column, units;
    };
    std::string text;
    std::vector<std::string> lines(1);
    std::vector<Place> places;
    Place at{};
    for (int count = random.between(0, 120); count > 0; --count) {
      const std::string& piece = pieces[random.between(0, text.ends_with('\r') || round % 2 == 0 ? 7 : 10)];
      places.push_back(at);
      text += piece;
      const auto offset = static_cast<std::uint32_t>(text.size());
      if (piece.ends_with('\n') || piece == "\r") {
        at = {offset, at.line + 1, 0, 0};
        lines.emplace_back();
      } else {
        at = {offset, at.line, at.column + 1, at.units + (piece == "🐸" ? 2 : 1)};
        lines.back() += piece;
      }
    }
    places.push_back(at);
    const LineIndex index(text);
    for (const auto& [offset, line, column, units] : places) {
      ASSERT_EQ(std::tuple(index.line_of(offset), index.column_of(offset), index.utf16_column_of(offset)),
                std::tuple(line, column, units))
          << text;
      ASSERT_EQ(index.line_text(line), lines[line]);
    }
  }
}

}  // namespace
}  // namespace jugada
