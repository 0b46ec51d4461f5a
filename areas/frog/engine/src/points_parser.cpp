#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/expression_parser.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/core/tokens.hpp"
#include "jugada/frog/frog.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/core_tokens.hpp"
#include "jugada/messages/frog.hpp"
#include "tokens.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;

/// Represents a point as typed, in which each `±` stands for both signs.
struct Pattern {
  Vector coordinates;
  std::vector<std::size_t> either_sign;  // Holds the axes that take both signs.
  SourceRange range;

  std::vector<Vector> expand() const {
    std::vector<Vector> points{coordinates};
    for (const std::size_t axis : std::views::reverse(either_sign)) {
      if (coordinates[axis] == 0) {
        continue;
      }
      for (Vector point : std::vector(points)) {
        point[axis] = -point[axis];
        points.push_back(std::move(point));
      }
    }
    return points;
  }
};

/// Reads the three ways to list points: each in brackets, separated by semicolons, or as bare numbers on the line.
class PointsParser {
 public:
  /// Says what numbers with no brackets or semicolons are.
  enum class Bare : std::uint8_t { jumps, places, one_number, coordinates };

  PointsParser(std::string_view text, Bare bare)
      : tokens_(tokenize_points(text, bare == Bare::one_number && text.find_first_of("([;") == std::string_view::npos
                                          ? Separators::none
                                          : Separators::commas_and_spaces)),
        bare_(bare) {}

  std::vector<Pattern> read() && {
    // Braces make a set, and any bracket around other brackets a list.
    const Token& first = tokens_.peek();
    const bool is_wrapped = tokens_.at(Sign::open_brace) || (at_opener() && is_opener(tokens_.peek(1).sign));
    if (is_wrapped) {
      tokens_.take();
    }
    if (at_opener()) {
      bracketed_points();
    } else if (bare_ == Bare::coordinates || std::ranges::count(tokens_.all(), Sign::semicolon, &Token::sign) > 0) {
      bare_points();
    } else {
      points_on_the_line(is_wrapped);
    }
    if (is_wrapped) {
      tokens_.close(first);
    }
    tokens_.expect_end();
    if (patterns_.empty()) {
      throw InputError(say::no_points(), first.range);
    }
    return std::move(patterns_);
  }

 private:
  bool at_opener() const { return is_opener(tokens_.peek().sign); }
  bool at_end_of_list() const { return tokens_.at(Sign::end) || is_closer(tokens_.peek().sign); }

  void coordinate(Pattern& pattern, bool ends_at_space) {
    const Token& first = tokens_.peek();
    if (tokens_.accept(Sign::plus_minus)) {
      pattern.either_sign.push_back(pattern.coordinates.size());
    }
    const Token& number = tokens_.peek();
    const bool is_like_range = tokens_.at(Sign::number) && tokens_.peek(1).sign == Sign::minus &&
                               !tokens_.peek(1).follows_space && tokens_.peek(2).value > number.value;
    const SourceRange range{number.range.begin, tokens_.peek(2).range.end};
    pattern.coordinates.push_back(read_integer(tokens_, ends_at_space));
    if (is_like_range && tokens_.since(number) == range) {
      throw InputError(say::range_as_coordinate(tokens_.quote(range), shortened(pattern.coordinates.back().get_str())),
                       range);
    }
    if (pattern.coordinates.size() > kMostDimensions) {
      throw InputError(say::too_many_coordinates(kMostDimensions), tokens_.since(first));
    }
  }

  void bracketed_points() {
    while (!at_end_of_list()) {
      if (!at_opener()) {
        tokens_.fail(say::a_point());
      }
      const Token& opener = tokens_.take();
      Pattern& pattern = patterns_.emplace_back();
      do {
        coordinate(pattern, false);
      } while (tokens_.accept(Sign::comma));
      if (!at_end_of_list()) {
        tokens_.fail(messages::core_tokens::a_comma());
      }
      tokens_.close(opener);
      pattern.range = tokens_.since(opener);
      while (tokens_.accept(Sign::comma) || tokens_.accept(Sign::semicolon) || tokens_.accept(Sign::and_word) ||
             tokens_.accept(Sign::or_word)) {
      }
    }
  }

  void points_on_the_line(bool is_wrapped) {
    const SourceRange list = unwrapped(tokens_.text(), SourceRange::between(0, tokens_.text().size()));
    if (bare_ == Bare::places && !is_wrapped) {
      refuse_split_thousands(tokens_.text(), list);
    }
    const std::vector<std::string_view> words = split_words(list.in(tokens_.text()));
    const auto is_like_point = [](std::string_view word) {
      return word.find(',') < word.size() - 1 && !word.starts_with(',') && !word.ends_with(',') &&
             marks_of_thousands(word, SourceRange::between(0, word.size())) == 0;
    };
    if (words.size() > 1 && std::ranges::all_of(words, is_like_point)) {
      throw InputError(say::points_or_numbers(), list);
    }
    // One jump alone makes no question, so `101,103,107` is three.
    const bool is_plain = marks_of_thousands(tokens_.text(), list) > (is_wrapped ? 0U : 1U);
    for (const Stretch& stretch : read_list(tokens_, is_plain ? Commas::plain : Commas::doubtful)) {
      if (stretch.size() + to_int(std::ssize(patterns_)) > to_int(kMostListed)) {
        throw LimitReached(Limit::size, say::too_many_to_list(kMostListed));
      }
      for (Int number = stretch.first; number != stretch.last + stretch.step; number += stretch.step) {
        tokens_.charge(number);
        patterns_.push_back({{number}, std::vector<std::size_t>(stretch.has_both_signs ? 1 : 0), stretch.range});
      }
    }
  }

  void bare_points() {
    while (!at_end_of_list()) {
      const Token& first = tokens_.peek();
      Pattern& pattern = patterns_.emplace_back();
      do {
        coordinate(pattern, true);
        pattern.range = tokens_.since(first);
        const bool is_separated = tokens_.accept(Sign::comma) || tokens_.peek().follows_space;
        if (!is_separated && !at_end_of_list() && !tokens_.at(Sign::semicolon)) {
          tokens_.fail(messages::core_tokens::a_comma());
        }
      } while (!at_end_of_list() && !tokens_.accept(Sign::semicolon));
    }
  }

  Tokens tokens_;
  Bare bare_;
  std::vector<Pattern> patterns_;
};

void require_dimension(const Pattern& pattern, std::size_t dimension) {
  if (pattern.coordinates.size() != dimension) {
    throw InputError(say::mixed_dimensions(pattern.coordinates.size(), dimension), pattern.range);
  }
}

using Bare = PointsParser::Bare;

/// Holds points with no repeats, and how many times each was written.
struct Listed {
  std::vector<Vector> points;
  std::vector<std::size_t> copies;
};

Listed without_repeats(const std::vector<Pattern>& patterns, std::optional<std::size_t> dimension) {
  Listed listed;
  std::map<Vector, std::size_t> places;
  DigitTally digits(DigitTally::kMostInAText);
  for (const Pattern& pattern : patterns) {
    require_dimension(pattern, dimension.value_or(patterns.front().coordinates.size()));
    for (Vector& point : pattern.expand()) {
      digits.add(point);
      const auto [place, is_new] = places.try_emplace(point, places.size());
      if (is_new) {
        listed.points.push_back(std::move(point));
        listed.copies.push_back(0);
      }
      ++listed.copies[place->second];
    }
    if (listed.points.size() > kMostListed) {
      throw LimitReached(Limit::size, say::too_many_to_list(kMostListed));
    }
  }
  return listed;
}

}  // namespace

std::vector<Vector> parse_jumps(std::string_view text) {
  return without_repeats(PointsParser(text, Bare::jumps).read(), std::nullopt).points;
}

std::vector<std::size_t> parse_copies(std::string_view text) {
  return without_repeats(PointsParser(text, Bare::jumps).read(), std::nullopt).copies;
}

bool repeats_a_jump(std::string_view text) { return std::ranges::max(parse_copies(text)) > 1; }

std::vector<Vector> parse_points(std::string_view text, std::optional<std::size_t> dimension) {
  const Bare bare = dimension.value_or(1) > 1 ? Bare::coordinates : Bare::places;
  std::vector<Vector> points = without_repeats(PointsParser(text, bare).read(), dimension).points;
  std::ranges::sort(points);
  return points;
}

Vector parse_point(std::string_view text, std::optional<std::size_t> dimension) {
  const std::vector<Pattern> patterns =
      PointsParser(text, dimension == 1U ? Bare::one_number : Bare::coordinates).read();
  if (patterns.size() > 1 || !patterns.front().either_sign.empty()) {
    throw InputError(say::one_point_only(), patterns.back().range);
  }
  require_dimension(patterns.front(), dimension.value_or(patterns.front().coordinates.size()));
  return patterns.front().coordinates;
}

}  // namespace jugada::frog
