#include <algorithm>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/games.hpp"
#include "notation/expression_parser.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

/// Of a heap and its loops together. It keeps the search for a name short.
constexpr std::size_t kMostVariables = 1000;

class RuleParser {
 public:
  explicit RuleParser(std::string_view text) : in_(text) {}

  Tree rule() && {
    skip_separators();
    heap_pattern();
    in_.expect(Sign::arrow, messages::core::quoted("->"));
    in_.tree.width = names_.size();
    skip_separators();
    do {
      clause(names_.size(), names_.size());
    } while (!in_.at(Sign::end));
    return std::move(in_.tree);
  }

  Tree family(std::size_t least, std::size_t most) && {
    skip_separators();
    clause(least, most);
    in_.expect_end();
    return std::move(in_.tree);
  }

 private:
  void skip_separators() {
    while (in_.accept(Sign::semicolon)) {
    }
  }

  std::string new_name(const std::vector<std::string>& names) {
    const Token& token = in_.expect(Sign::name, say::a_name());
    if (names.size() == kMostVariables) {
      throw InputError(say::too_many_names(kMostVariables), token.range);
    }
    return std::string(in_.text_of(token));
  }

  /// Reads with `read`, and binds what it read to `names`.
  NodeId bound(NodeId (ExpressionParser::*read)(), const std::vector<std::string>& names) {
    const std::size_t first = in_.tree.nodes.size();
    const NodeId id = (in_.*read)();
    in_.resolve(first, in_.tree.nodes.size(), names);
    return id;
  }

  void heap_pattern() {
    const Token& opener = in_.peek();
    if (!in_.accept(Sign::open)) {
      names_.push_back(new_name(names_));
      return;
    }
    do {
      const SourceRange place = in_.peek().range;
      std::string name = new_name(names_);
      if (std::ranges::find(names_, name) != names_.end()) {
        throw InputError(say::name_twice(shortened(name)), place);
      }
      if (in_.accept(Sign::equal)) {
        in_.tree.defaults.push_back(bound(&ExpressionParser::sum, names_));
      } else if (!in_.tree.defaults.empty()) {
        throw InputError(say::defaults_come_last(shortened(name)), place);
      }
      names_.push_back(std::move(name));
    } while (in_.accept(Sign::comma));
    in_.close(opener);
  }

  /// Whether a bracket starts here that has a comma of its own.
  bool at_tuple() const {
    std::size_t depth = 0;
    for (std::size_t ahead = 0; ahead == 0 || depth > 0; ++ahead) {
      const Sign sign = in_.peek(ahead).sign;
      if (sign == Sign::end || (sign == Sign::comma && depth == 1)) {
        return sign == Sign::comma;
      }
      depth += sign == Sign::open ? 1 : 0;
      depth -= sign == Sign::close && depth > 0 ? 1 : 0;
    }
    return false;
  }

  std::vector<NodeId> one_heap(std::size_t least, std::size_t most) {
    const Token& first = in_.peek();
    const bool is_tuple = at_tuple() && in_.accept(Sign::open);
    std::vector<NodeId> numbers;
    do {
      numbers.push_back(in_.sum());
    } while (is_tuple && in_.accept(Sign::comma));
    if (is_tuple) {
      in_.close(first);
    }
    if (numbers.size() < least || numbers.size() > most) {
      const Message mistake = say::wrong_length(numbers.size() < least ? least : most, numbers.size());
      throw InputError(most == 1 ? mistake + say::split_with_brackets() : mistake, in_.since(first));
    }
    return numbers;
  }

  void clause(std::size_t least, std::size_t most) {
    Clause result{.names = names_};
    const std::size_t first_node = in_.tree.nodes.size();
    const Token& opener = in_.peek();
    if (!in_.accept(Sign::open_square)) {
      result.heaps.push_back(one_heap(least, most));
    } else if (!in_.accept(Sign::close_square)) {
      do {
        result.heaps.push_back(one_heap(least, most));
      } while (in_.accept(Sign::comma));
      in_.close(opener);
    }
    const std::size_t last_node = in_.tree.nodes.size();

    while (!in_.at(Sign::semicolon) && !in_.at(Sign::end)) {
      if (in_.accept(Sign::if_word)) {
        result.steps.push_back(bound(&ExpressionParser::test, result.names));
        continue;
      }
      in_.expect(Sign::for_word, say::a_clause_word());
      std::string name = new_name(result.names);
      in_.expect(Sign::in_word, say::the_word_in());
      result.steps.push_back(bound(&ExpressionParser::set, result.names));
      result.names.push_back(std::move(name));
    }
    in_.resolve(first_node, last_node, result.names);
    in_.tree.clauses.push_back(std::move(result));
    skip_separators();
  }

  ExpressionParser in_;
  std::vector<std::string> names_;
};

}  // namespace

Tree parse_rule(std::string_view text) { return RuleParser(text).rule(); }

Tree parse_family_clause(std::string_view text, std::size_t least, std::size_t most) {
  return RuleParser(text).family(least, most);
}

Tree parse_sum(std::string_view text, const std::vector<std::string>& names) {
  ExpressionParser in(text);
  in.sum();
  in.expect_end();
  in.resolve(0, in.tree.nodes.size(), names);
  return std::move(in.tree);
}

}  // namespace jugada::games
