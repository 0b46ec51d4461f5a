#include <algorithm>
#include <utility>

#include "jugada/core/error.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/core.hpp"
#include "jugada/messages/games.hpp"
#include "notation/lowering.hpp"
#include "notation/test_parser.hpp"
#include "notation/tokens.hpp"

namespace jugada::games {
namespace {

namespace say = messages::games;

/// It bounds a heap and its loops together, which keeps the search for a name short.
constexpr std::size_t kMostVariables = 1000;

class RuleParser {
 public:
  explicit RuleParser(std::string_view text) : in_(tokenize(text)), tree_{.text = std::string(text)} {}

  Tree rule() && {
    skip_separators();
    heap_pattern();
    in_.expect(Sign::arrow, messages::core::quoted("->"));
    tree_.width = names_.size();
    skip_separators();
    do {
      clause(names_.size(), names_.size());
    } while (!in_.at(Sign::end));
    return std::move(tree_);
  }

  Tree family(std::size_t least, std::size_t most) && {
    skip_separators();
    clause(least, most);
    in_.expect_end();
    return std::move(tree_);
  }

 private:
  void skip_separators() {
    while (in_.accept(Sign::semicolon)) {
    }
  }

  std::string new_name() {
    const Token& token = in_.expect(Sign::name, say::a_name());
    if (names_.size() == kMostVariables) {
      throw InputError(say::too_many_names(kMostVariables), token.range);
    }
    return std::string(in_.text_of(token));
  }

  void heap_pattern() {
    const Token& opener = in_.peek();
    if (!in_.accept(Sign::open)) {
      names_.push_back(new_name());
      return;
    }
    do {
      const SourceRange place = in_.peek().range;
      std::string name = new_name();
      if (std::ranges::find(names_, name) != names_.end()) {
        throw InputError(say::name_twice(shortened(name)), place);
      }
      if (in_.accept(Sign::equal)) {
        tree_.defaults.push_back(lowering_.number(parser_.sum()));
      } else if (!tree_.defaults.empty()) {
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

  std::vector<Syntax> one_heap(std::size_t least, std::size_t most) {
    const Token& first = in_.peek();
    const bool is_tuple = at_tuple() && in_.accept(Sign::open);
    std::vector<Syntax> numbers;
    do {
      numbers.push_back(parser_.sum());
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
    std::vector<std::vector<Syntax>> heaps;
    const Token& opener = in_.peek();
    if (!in_.accept(Sign::open_square)) {
      heaps.push_back(one_heap(least, most));
    } else if (!in_.accept(Sign::close_square)) {
      do {
        heaps.push_back(one_heap(least, most));
      } while (in_.accept(Sign::comma));
      in_.close(opener);
    }

    Clause result;
    while (!in_.at(Sign::semicolon) && !in_.at(Sign::end)) {
      if (in_.accept(Sign::if_word)) {
        result.steps.push_back(lowering_.test(parser_.test()));
        continue;
      }
      in_.expect(Sign::for_word, say::a_clause_word());
      std::string name = new_name();
      in_.expect(Sign::in_word, say::the_word_in());
      result.steps.push_back(lowering_.set(parser_.set()));
      names_.push_back(std::move(name));
    }
    // The results come first in the text, and use the variables of the loops.
    for (const std::vector<Syntax>& heap : heaps) {
      std::vector<NodeId>& numbers = result.heaps.emplace_back();
      std::ranges::for_each(heap, [&](const Syntax& number) { numbers.push_back(lowering_.number(number)); });
    }
    result.names = names_;
    names_.resize(tree_.width);
    tree_.clauses.push_back(std::move(result));
    skip_separators();
  }

  Tokens in_;
  Tree tree_;
  std::vector<std::string> names_;
  TestParser parser_{in_};
  Lowering lowering_{tree_, names_};
};

}  // namespace

Tree parse_rule(std::string_view text) { return RuleParser(text).rule(); }

Tree parse_family_clause(std::string_view text, std::size_t least, std::size_t most) {
  return RuleParser(text).family(least, most);
}

Tree parse_sum(std::string_view text, const std::vector<std::string>& names) {
  Tokens tokens = tokenize(text);
  const Syntax sum = TestParser(tokens).sum();
  tokens.expect_end();
  Tree tree{.text = std::string(text)};
  Lowering(tree, names).number(sum);
  return tree;
}

}  // namespace jugada::games
