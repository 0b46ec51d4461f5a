#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "expression_parser.hpp"
#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/frog/frog.hpp"
#include "jugada/frog/parse.hpp"
#include "jugada/messages/frog.hpp"

namespace jugada::frog {
namespace {

namespace say = messages::frog;

/// A point as typed, in which each `±` stands for both signs.
struct Pattern {
  Vector coordinates;
  std::vector<std::size_t> either_sign;  // Axes.
  SourceRange range;

  std::vector<Vector> expand() const {
    std::vector<Vector> points{coordinates};
    for (const std::size_t axis : std::views::reverse(either_sign)) {
      for (Vector point : std::vector(points)) {
        point[axis] = -point[axis];
        points.push_back(std::move(point));
      }
    }
    return points;
  }
};

/// The three ways to list points: each in brackets, separated by semicolons, or as bare numbers on the line.
class PointsParser {
 public:
  explicit PointsParser(std::string_view text) : tokens_(tokenize(text)) {}

  /// With `is_one_point`, bare numbers are its coordinates.
  std::vector<Pattern> read(bool is_one_point) && {
    // Braces make a set, and any bracket around other brackets a list.
    const Token& first = tokens_.peek();
    const bool is_wrapped = tokens_.at(Sign::open_brace) || (at_opener() && is_opener(tokens_.peek(1).sign));
    if (is_wrapped) {
      tokens_.take();
    }
    if (at_opener()) {
      bracketed_points();
    } else {
      bare_points(is_one_point);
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
    const bool is_spelled_out = tokens_.at(Sign::plus) && tokens_.peek(1).sign == Sign::minus;
    if (tokens_.accept(Sign::plus_minus) ||
        (is_spelled_out && tokens_.accept(Sign::plus) && tokens_.accept(Sign::minus))) {
      pattern.either_sign.push_back(pattern.coordinates.size());
    }
    pattern.coordinates.push_back(read_integer(tokens_, ends_at_space));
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
        tokens_.fail(say::a_comma());
      }
      tokens_.close(opener);
      pattern.range = tokens_.since(opener);
      while (tokens_.accept(Sign::comma) || tokens_.accept(Sign::semicolon) || tokens_.accept(Sign::and_word)) {
      }
    }
  }

  void bare_points(bool is_one_point) {
    const std::vector<Token>& all = tokens_.all();
    const bool has_coordinates = is_one_point || std::ranges::find(all, Sign::semicolon, &Token::sign) != all.end();
    while (!at_end_of_list()) {
      const Token& first = tokens_.peek();
      Pattern& pattern = patterns_.emplace_back();
      do {
        coordinate(pattern, true);
        pattern.range = tokens_.since(first);
        const bool is_separated = tokens_.accept(Sign::comma) || tokens_.peek().follows_space;
        if (!is_separated && !at_end_of_list() && !tokens_.at(Sign::semicolon)) {
          tokens_.fail(say::a_comma());
        }
      } while (has_coordinates && !at_end_of_list() && !tokens_.accept(Sign::semicolon));
    }
  }

  Tokens tokens_;
  std::vector<Pattern> patterns_;
};

void require_dimension(const Pattern& pattern, std::size_t dimension) {
  if (pattern.coordinates.size() != dimension) {
    throw InputError(say::mixed_dimensions(pattern.coordinates.size(), dimension), pattern.range);
  }
}

std::vector<Vector> without_repeats(const std::vector<Pattern>& patterns, std::optional<std::size_t> dimension) {
  std::vector<Vector> points;
  std::set<Vector> seen;
  DigitTally digits(DigitTally::kMostInAText);
  for (const Pattern& pattern : patterns) {
    require_dimension(pattern, dimension.value_or(patterns.front().coordinates.size()));
    for (Vector& point : pattern.expand()) {
      digits.add(point);
      if (seen.insert(point).second) {
        points.push_back(std::move(point));
      }
    }
    if (points.size() > kMostListed) {
      throw LimitReached(Limit::size, say::too_many_to_list(kMostListed));
    }
  }
  return points;
}

}  // namespace

std::vector<Vector> parse_jumps(std::string_view text) {
  return without_repeats(PointsParser(text).read(false), std::nullopt);
}

bool repeats_a_jump(std::string_view text) {
  const std::vector<Pattern> patterns = PointsParser(text).read(false);
  std::size_t written = 0;
  for (const Pattern& pattern : patterns) {
    written += without_repeats({pattern}, std::nullopt).size();
  }
  return written > without_repeats(patterns, std::nullopt).size();
}

std::vector<Vector> parse_points(std::string_view text, std::optional<std::size_t> dimension) {
  std::vector<Vector> points = without_repeats(PointsParser(text).read(dimension.value_or(1) > 1), dimension);
  std::ranges::sort(points);
  return points;
}

Vector parse_point(std::string_view text, std::optional<std::size_t> dimension) {
  const std::vector<Pattern> patterns = PointsParser(text).read(true);
  if (patterns.size() > 1 || !patterns.front().either_sign.empty()) {
    throw InputError(say::one_point_only(), patterns.back().range);
  }
  require_dimension(patterns.front(), dimension.value_or(patterns.front().coordinates.size()));
  return patterns.front().coordinates;
}

}  // namespace jugada::frog
