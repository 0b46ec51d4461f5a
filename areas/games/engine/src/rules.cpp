#include "jugada/games/rules.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "jugada/core/digit_tally.hpp"
#include "jugada/core/error.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/number.hpp"
#include "jugada/core/number_list.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/games.hpp"
#include "notation/tokens.hpp"
#include "notation/tree.hpp"
#include "word.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

/// Each becomes four tokens of a rule in the notation.
constexpr std::size_t kMostTakes = kMostTokens / 5;

struct BuiltIn {
  std::string_view english;
  std::string_view spanish;
  Game game;
  std::string_view definition;  // A rule or an octal code, if one expresses it.
};

constexpr auto kBuiltIns = std::to_array<BuiltIn>({
    {"nim", "nim", Game::nim, "n -> n - k for k in 1..n"},
    {"sub", "resta", Game::subtraction, ""},
    {"kayles", "kayles", Game::octal, ".77"},
    {"grundy", "grundy", Game::grundy, "n -> [a, n - a] for a in 1..(n - 1) / 2"},
    {"wythoff", "wythoff", Game::wythoff,
     "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..a"},
    {"euclid", "euclides", Game::euclid,
     "(a, b) -> (a, b - k * a) if a > 0 for k in 1..b / a; (a - k * b, b) if b > 0 for k in 1..a / b"},
    {"fibonacci", "fibonacci", Game::fibonacci, "(n, m = max(n - 1, 0)) -> (n - k, 2k) for k in 1..m"},
    {"staircase", "escalera", Game::staircase, ""},
    {"moore", "moore", Game::moore, ""},
    {"chomp", "chomp", Game::chomp, ""},
});

Rules from_notation(Game game, std::string_view text) {
  const auto tree = std::make_shared<const Tree>(parse_rule(text));
  return {.game = game,
          .least_numbers = std::max<std::size_t>(tree->width - tree->defaults.size(), 1),
          .most_numbers = tree->width,
          .tree = tree};
}

/// A rule in n with these moves, which may be none.
Rules from_moves(Game game, const std::vector<std::string>& moves) {
  return from_notation(game, "n -> " + (moves.empty() ? "-1" : join(moves, ";")));
}

Rules read_octal(std::string_view text, SourceRange range) {
  const std::string_view word = range.in(text);
  const std::size_t point = word.find('.');
  if (point > 1 || word == "." || (point == 1 && word[0] != '0' && word[0] != '4')) {
    throw InputError(say::octal_start(), range);
  }
  if (const std::size_t bad = word.find_first_not_of("01234567", point + 1); bad != std::string_view::npos) {
    std::size_t end = range.begin + bad;
    next_character(text, end);
    throw InputError(say::octal_digit(), SourceRange::between(range.begin + bad, end));
  }
  if (word.size() - point - 1 > OctalCode::kMostDigits) {
    throw InputError(say::octal_too_long(OctalCode::kMostDigits), range);
  }
  OctalCode code{.digits = {word[0] == '4' ? OctalCode::kSplit : std::uint8_t{0}}};
  for (const char digit : word.substr(point + 1, word.find_last_not_of('0') - point)) {
    code.digits.push_back(static_cast<std::uint8_t>(digit - '0'));
  }
  std::vector<std::string> moves;
  for (std::size_t taken = 0; taken < code.digits.size(); ++taken) {
    const std::string rest = "n - " + std::to_string(taken);
    for (const auto& [bit, move] : {std::pair{OctalCode::kWhole, "0 if " + rest + " = 0"},
                                    {OctalCode::kLeave, rest + " if " + rest + " > 0"},
                                    {OctalCode::kSplit, "[a, " + rest + " - a] for a in 1..(" + rest + ") / 2"}}) {
      if ((code.digits[taken] & bit) != 0) {
        moves.push_back(move);
      }
    }
  }
  Rules rules = from_moves(Game::octal, moves);
  rules.code = std::move(code);
  return rules;
}

Int read_positive(std::string_view text, SourceRange range, const Message& why) {
  Int number = range.begin == range.end ? Int() : parse_integer(text, range);
  if (number < 1) {
    throw InputError(why, range);
  }
  return number;
}

Rules read_subtraction(std::string_view text, SourceRange range) {
  std::vector<Rules::Takes> takes;
  std::vector<std::string> items;
  DigitTally digits(DigitTally::kMostInAText);
  const auto add = [&](const Int& least, const Int& most) {
    if (takes.size() == kMostTakes) {
      throw LimitReached(Limit::size, say::too_many_takes(kMostTakes));
    }
    digits.add(most);
    // The bytecode sees only heaps that fit a word, and they cannot give more.
    if (to_int64(least)) {
      items.push_back(least.get_str() + ".." + std::to_string(to_int64(most).value_or(kLargestWord)));
    }
    takes.push_back({least, most});
  };
  // A set of one number makes no game, so `1,100` is two.
  range = unwrapped(text, range);
  const Commas commas = marks_of_thousands(text, range) > 0 ? Commas::plain : Commas::doubtful;
  for (const Stretch& stretch : parse_list(text, range, commas)) {
    if (stretch.first < 1 || stretch.last < 1) {
      throw InputError(say::take_at_least_one(), stretch.range);
    }
    if (stretch.step == 1) {
      add(stretch.first, stretch.last);
      continue;
    }
    for (Int tokens = stretch.first; tokens != stretch.last + stretch.step; tokens += stretch.step) {
      add(tokens, tokens);
    }
  }
  if (takes.empty()) {
    throw InputError(say::take_at_least_one(), range);
  }
  Rules rules = from_moves(Game::subtraction, {items.empty() ? "-1" : "n - k for k in {" + join(items, ",") + "}"});
  rules.takes = std::move(takes);
  return rules;
}

Rules read_built_in(const BuiltIn& known, std::string_view text, SourceRange whole, std::size_t colon) {
  const SourceRange argument = trimmed(text, std::min<std::size_t>(colon + 1, whole.end), whole.end);
  const bool takes_argument = known.game == Game::subtraction || known.game == Game::moore;
  if (takes_argument ? argument.begin == argument.end : colon < whole.end) {
    const std::string_view name = text.substr(whole.begin, colon - whole.begin);
    throw InputError(takes_argument ? say::needs_argument(name, known.game == Game::moore ? "2" : "1,3,4")
                                    : say::takes_no_argument(name),
                     whole);
  }
  if (known.game == Game::subtraction) {
    return read_subtraction(text, argument);
  }
  if (known.game == Game::octal) {
    return parse_rules(known.definition);
  }
  Rules rules = known.definition.empty() ? Rules{.game = known.game, .most_numbers = Rules::kAnyLength}
                                         : from_notation(known.game, known.definition);
  if (known.game == Game::grundy) {
    rules.code = {.digits = {OctalCode::kSplit}, .allows_halves = false};
  } else if (known.game == Game::moore) {
    constexpr unsigned kMorePilesThanFit = 1U << 30;
    rules.most_piles =
        std::min(read_positive(text, argument, say::moore_at_least_one()), Int(kMorePilesThanFit)).get_ui();
  }
  return rules;
}

}  // namespace

std::string rules_text(const Rules& rules, Language language) {
  if (rules.game == Game::custom) {
    return clauses_text(*rules.tree, language);
  }
  if (rules.game == Game::octal) {
    std::string code;
    for (const std::uint8_t digit : rules.code.digits) {
      code.append(std::to_string(digit)).append(code.size() == 1 ? "." : "");
    }
    return code == "0.77" ? "kayles" : code;
  }
  const BuiltIn& known = *std::ranges::find(kBuiltIns, rules.game, &BuiltIn::game);
  std::string name(language == Language::es ? known.spanish : known.english);
  if (rules.game == Game::subtraction) {
    std::vector<std::string> items(rules.takes.size());
    std::ranges::transform(rules.takes, items.begin(), [](const Rules::Takes& takes) {
      return takes.least.get_str() + (takes.least == takes.most ? "" : ".." + takes.most.get_str());
    });
    return name + ":{" + join(items, ", ") + "}";
  }
  return rules.game == Game::moore ? name + ":" + std::to_string(rules.most_piles) : name;
}

Rules parse_rules(std::string_view text) {
  for (const std::string_view arrow : {"->", "→", "\\to", "\\rightarrow"}) {
    if (text.find(arrow) != std::string_view::npos) {
      return from_notation(Game::custom, text);
    }
  }
  const SourceRange whole = trimmed(text, 0, text.size());
  const std::string_view word = whole.in(text);
  if (word.find('.') <= word.find_first_not_of("0123456789") && word.find('.') != std::string_view::npos) {
    return read_octal(text, whole);
  }
  const std::size_t colon = std::min<std::size_t>(text.find(':'), whole.end);
  const std::string name = to_lower(trim(text.substr(0, colon)));
  NearestName nearest(name);
  for (const BuiltIn& known : kBuiltIns) {
    if (name == known.english || name == known.spanish) {
      return read_built_in(known, text, whole, colon);
    }
    nearest.offer(known.english);
    nearest.offer(known.spanish);
  }
  throw InputError(
      say::unknown_game(shortened(word)) + (nearest.best().empty() ? say::known_games() : nearest.question()), whole);
}

}  // namespace jugada::games
