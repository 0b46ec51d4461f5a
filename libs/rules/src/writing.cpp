#include <algorithm>
#include <array>

#include "jugada/core/text.hpp"
#include "jugada/rules/words.hpp"

namespace jugada::rules {
namespace {

class RuleWriter {
 public:
  explicit RuleWriter(Language language) : language_(language) {}

  std::string whole(const Rule& rule) const {
    using namespace keyword;
    std::vector<std::string> lines;
    const auto add_if = [&](bool is_there, const std::string& line) {
      lines.insert(lines.end(), is_there ? 1 : 0, line);
    };
    for (const auto& [name, value] : rule.constants) {
      lines.push_back(say(kLet) + " " + name + " = " + to_text(brief(value), language_));
    }
    for (const auto& [name, function] : rule.functions) {
      lines.push_back(say(kLet) + " " + name + "(" + join(function->names, ", ") + ") = " + write(function->body));
    }
    add_if(rule.allows_fractions, say(kAllow) + " " + say(kFractions));
    add_if(rule.allows_negatives, say(kAllow) + " " + say(kNegatives));
    add_if(!rule.players.empty(), say(kPlayers) + " " + join(rule.players, ", "));
    std::ranges::for_each(rule.starts,
                          [&](const Move& start) { lines.push_back(say(kStart) + " " + move(start, rule)); });
    for (std::size_t index = 0; index < rule.moves.size(); ++index) {
      const int player = rule.moves[index].player;
      const bool is_labelled = player != kEitherPlayer && (index == 0 || rule.moves[index - 1].player != player);
      lines.push_back((index == 0 ? head(rule) + " → " : "") + (is_labelled ? rule.players[player] + ": " : "") +
                      move(rule.moves[index], rule));
    }
    if (rule.modulus) {
      lines.push_back(say(kModulo) + " " + text_of(*rule.modulus, language_));
    }
    if (rule.unrepeated) {
      lines.emplace_back(trim(say(kNo) + " " + say(kRepeats) + " " + write(*rule.unrepeated)));
    }
    if (rule.stop) {
      lines.push_back(say(kStop) + " " + say(kIf) + " " + write(*rule.stop));
    }
    for (const auto& [result, player, test] : rule.endings) {
      const auto index = static_cast<std::size_t>(result);
      lines.push_back((player == kEitherPlayer
                           ? say(std::array{kWin, kLose, kDraw}.at(index))
                           : rule.players[player] + " " + say(std::array{kWins, kLoses}.at(index))) +
                      " " + say(kIf) + " " + write(test));
    }
    if (rule.goal) {
      lines.push_back(rule.players[0] + " " + say(rule.first_player_maximizes ? kMaximizes : kMinimizes) + " " +
                      write(*rule.goal));
    }
    return join(lines, "; ");
  }

  std::string move(const Move& move, const Rule& rule) const {
    const std::string result = move.is_pass   ? say(keyword::kPass)
                               : move.is_list ? "[" + list(move.results) + "]"
                                              : at_least(Strength::connective, move.results[0]);
    const Keyword& weight = rule.has_probabilities ? keyword::kProbability : keyword::kWeight;
    const Keyword& cost = rule.use == Use::frog ? keyword::kCost : keyword::kScore;
    return result + clauses(move.clauses, weight, cost) + (move.goes_again ? " " + say(keyword::kAgain) : "");
  }

  std::string write(const Expression& expression) const {
    using namespace keyword;
    const std::vector<Expression>& parts = expression.operands;
    const auto infix = [&](Strength left, const std::string& sign, Strength right) {
      return at_least(left, parts[0]) + sign + at_least(right, parts[1]);
    };
    switch (expression.op) {
      case Op::constant: return expression.name.empty() ? text_of(*expression.value, language_) : expression.name;
      case Op::variable: return expression.name;
      case Op::call: return expression.name + "(" + list(parts) + ")";
      case Op::conditional:
        return say(kIf) + " " + write(parts[0]) + " " + say(kThen) + " " + write(parts[1]) + " " + say(kElse) + " " +
               write(parts[2]);
      case Op::conjunction:
      case Op::disjunction:
        return list(parts, " " + say(expression.op == Op::conjunction ? kAnd : kOr) + " ", Strength::comparison);
      case Op::comprehension: return write(parts[0]) + clauses(expression.clauses, keyword::kWeight, keyword::kCost);
      case Op::set: return "{" + list(parts) + "}";
      case Op::tuple: return "(" + list(parts) + ")";
      case Op::add: return infix(Strength::sum, " + ", Strength::product);
      case Op::subtract: return infix(Strength::sum, " − ", Strength::product);
      case Op::multiply: return infix(Strength::product, "·", Strength::power);
      case Op::divide: return infix(Strength::product, "/", Strength::power);
      case Op::floor_divide: return "⌊" + infix(Strength::product, "/", Strength::power) + "⌋";
      case Op::remainder: return "(" + infix(Strength::product, " mod ", Strength::power) + ")";
      case Op::power:
      case Op::whole_power: return infix(Strength::atom, "^", Strength::atom);
      case Op::opposite: return "−" + at_least(Strength::product, parts[0]);
      case Op::size: return "|" + at_least(Strength::span, parts[0]) + "|";
      case Op::floor: return "⌊" + at_least(Strength::sum, parts[0]) + "⌋";
      case Op::ceiling: return "⌈" + at_least(Strength::sum, parts[0]) + "⌉";
      case Op::span: return infix(Strength::product, "..", Strength::product);
      case Op::item: return at_least(Strength::atom, parts[0]) + "[" + write(parts[1]) + "]";
      case Op::negation: return say(kNot) + " (" + write(parts[0]) + ")";
      case Op::divides: return infix(Strength::sum, " | ", Strength::sum);
      case Op::member: return infix(Strength::span, " " + say(kIn) + " ", Strength::span);
      default: break;
    }
    if (is_comparison(expression.op)) {
      constexpr std::array kComparisons = {" = ", " ≠ ", " < ", " ≤ ", " > ", " ≥ "};
      return infix(Strength::span,
                   kComparisons.at(static_cast<std::size_t>(expression.op) - static_cast<std::size_t>(Op::equal)),
                   Strength::span);
    }
    if (expression.op < Op::is_even) {
      return say(std::ranges::find(built_in_functions(), expression.op, &BuiltIn::op)->word) + "(" + list(parts) + ")";
    }
    return at_least(Strength::sum, parts[0]) + " " + say(kIs) + " " +
           say(std::ranges::find(kinds_of_number(), expression.op, &BuiltIn::op)->word) +
           (parts.size() > 1 ? " " + say(kOf) + " " + at_least(Strength::product, parts[1]) : "");
  }

 private:
  /// Says how firmly an expression holds together.
  enum class Strength : std::uint8_t { conditional, connective, comparison, span, sum, product, power, atom };

  std::string say(const Keyword& keyword) const { return keyword.in(language_); }

  static Strength strength_of(const Expression& expression) {
    const bool is_literal =
        expression.op == Op::constant && expression.name.empty() && expression.value->is(Kind::number);
    switch (expression.op) {
      case Op::conditional: return Strength::conditional;
      case Op::conjunction:
      case Op::disjunction: return Strength::connective;
      case Op::span: return Strength::span;
      case Op::add:
      case Op::subtract:
      case Op::opposite: return Strength::sum;
      case Op::multiply:
      case Op::divide: return Strength::product;
      case Op::power:
      case Op::whole_power: return Strength::power;
      default:
        return expression.op >= Op::negation                                                     ? Strength::comparison
               : is_literal && (expression.value->sign() < 0 || !expression.value->is_integer()) ? Strength::sum
                                                                                                 : Strength::atom;
    }
  }

  std::string at_least(Strength least, const Expression& expression) const {
    return strength_of(expression) >= least ? write(expression) : "(" + write(expression) + ")";
  }

  std::string list(const std::vector<Expression>& items, const std::string& separator = ", ",
                   Strength least = Strength::conditional) const {
    std::vector<std::string> parts(items.size());
    std::ranges::transform(items, parts.begin(), [&](const Expression& item) { return at_least(least, item); });
    return join(parts, separator);
  }

  std::string clauses(const std::vector<Clause>& all, const Keyword& weight, const Keyword& cost) const {
    std::string text;
    for (const Clause& clause : all) {
      const std::string names = clause.takes_apart ? "(" + join(clause.names, ", ") + ")" : join(clause.names, "");
      const bool is_loop = clause.kind == Clause::Kind::loop;
      const std::string opening = is_loop ? say(keyword::kFor) + " " + names + " " + say(keyword::kIn)
                                  : clause.kind == Clause::Kind::filter ? say(keyword::kIf)
                                  : clause.takes_apart || clause.slots[0] > kPosition
                                      ? say(keyword::kWith) + " " + names + " ="
                                      : say(clause.slots[0] == kWeight ? weight : cost);
      text += " " + opening + " " + at_least(is_loop ? Strength::span : Strength::connective, clause.expression);
    }
    return text;
  }

  std::string head(const Rule& rule) const {
    std::vector<std::string> names = rule.head;
    for (std::size_t index = 0; index < rule.defaults.size(); ++index) {
      names[names.size() - rule.defaults.size() + index] += " = " + write(rule.defaults[index]);
    }
    return names.size() == 1 && rule.defaults.empty() ? names.front() : "(" + join(names, ", ") + ")";
  }

  Language language_;
};

}  // namespace

std::string text_of(const Rule& rule, Language language) { return RuleWriter(language).whole(rule); }

std::string text_of(const Move& move, const Rule& rule, Language language) {
  return RuleWriter(language).move(move, rule);
}

std::string text_of(const Expression& expression, Language language) { return RuleWriter(language).write(expression); }

}  // namespace jugada::rules
