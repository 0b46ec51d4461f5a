// The compiled rule beside the evaluator, on seeded random rules.

#include "jugada/rules/space.hpp"

#include <gtest/gtest.h>

#include <set>

#include "jugada/core/random.hpp"

namespace jugada::rules {
namespace {

/// Writes rules over two numbers, a set of numbers, a set of points and a row.
class RuleMaker {
 public:
  explicit RuleMaker(std::uint64_t seed) : random_(seed) {}

  std::string rule() {
    std::string text = "start (1, 4, {1, 3}, {(1,1), (2,3)}, (2, 0, 1)); let f(u) = u*u - 3; (a, b, S, P, t) ->";
    for (int move = random_.between(1, 3); move > 0; --move) {
      text += fill("(@a, @b, @S, @P, @t) for k in @c if @T weight abs(@n);", 2);
    }
    return text + (random_.one_in(4) ? " modulo 7" : "");
  }

  std::string test() {
    has_loop_ = false;
    return fill("@T", 3);
  }

 private:
  std::string pick(std::initializer_list<const char*> forms) { return forms.begin()[random_.next() % forms.size()]; }

  std::string form(char kind, bool is_leaf) {
    switch (kind) {
      case 'a': return pick({"a", "a", "@n", "(@n) % 5", "a ± 1"});
      case 'b': return pick({"b", "b", "(@n) % 6", "b * 2^31"});
      case 'S': return pick({"S", "S", "{x % 6 for x in @s}", "S + {(@n) % 6}", "S - {@n}"});
      case 'P': return pick({"P", "P", "P - {(@n, @n)}", "P + {((@n) % 3, (@n) % 4)}", "{p for p in P if p[1] != @n}"});
      case 't':
        return pick({"t", "t", "replace(t, 1 + ((@n) % 3), (@n) % 4)", "(t[3], t[1], t[2])", "(3 - x for x in t)"});
      case 'c':
        return pick({"1..3", "S", "t", "(a % 4)..(b % 5)", "{-1, 1}", "(0..5) - S", "divisors(|a| % 13)",
                     "neighbours(cycle(5), 1 + (a % 5))"});
      case 's':
        return is_leaf ? "S"
                       : pick({"S", "S + {@n}", "S - {@n, 2}", "(1..4) - S", "{x + 1 for x in S}",
                               "{x for x in 0..5 if x != @n}"});
      case 'n':
        return is_leaf ? pick({"a", "b", "2", "-3", "0", "|S|", "|P|", "t[2]", "sum(t)"})
                       : pick({"a",
                               "b",
                               "@n + (@n)",
                               "@n - (@n)",
                               "(@n) * (@n)",
                               "floor((@n) / (@n))",
                               "((@n) % (@n))",
                               "abs(@n)",
                               "max(@n, @n)",
                               "min(S)",
                               "gcd(@n, 12)",
                               "sum(@s)",
                               "f(@n)",
                               "t[1 + ((@n) % 3)]",
                               "(if @T then @n else @n)",
                               "count(x > @n for x in t)",
                               "sum(p[1] * p[2] for p in P)",
                               "isqrt(abs(@n))",
                               "(@n)^2",
                               has_loop_ ? "k" : "1"});
      default:
        return is_leaf ? pick({"a < 9", "b != 2", "1 in S"})
                       : pick({"@n <= @n", "@n != @n", "@n in @s", "(@n) is even", "(@n) is prime", "3 | (@n)",
                               "not (@T)", "(@T or @T)", "(@T and @T)", "(@n, @n) not in P", "@s <= S",
                               "any(x = @n for x in S)", "all(p + (1,0) not in P for p in P)"});
    }
  }

  std::string fill(const std::string& pattern, int depth) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
      text += pattern[at] == '@' ? fill(form(pattern[++at], depth <= 0), depth - 1) : std::string(1, pattern[at]);
    }
    return text;
  }

  Random random_;
  bool has_loop_ = true;
};

using Listed = std::multiset<std::pair<Value, Value>>;

/// Returns nothing where the rule is undefined.
template <typename Work>
auto if_defined(Work work) -> std::optional<decltype(work())> try {
  return work();
} catch (const InputError&) {
  return std::nullopt;
}

TEST(CompiledRules, GiveTheMovesAndTestsOfTheEvaluator) {
  std::uint64_t positions = 0;
  std::uint64_t evaluated = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    RuleMaker maker(seed);
    const std::string text = maker.rule();
    const std::string test_text = maker.test();
    SCOPED_TRACE(testing::Message() << text << "\n" << test_text);
    Budget budget;
    Rule rule = read_rule(text, Use::frog, {}, budget);
    const Expression test = read_test(rule, test_text, {}, budget);
    Evaluator plain(rule, budget);
    std::vector<Value> queue;
    plain.each_start(rule.starts, [&](const Result& start) { return queue.push_back(start.heaps[0]), true; });
    Space space(rule, queue, budget);
    for (std::size_t next = 0; next < std::min<std::size_t>(queue.size(), 40) && queue[next].size() < 60;
         ++next, positions += 2) {
      const Value position = queue[next];
      const std::optional<Listed> expected = if_defined([&] {
        Listed listed;
        std::ranges::for_each(plain.moves(position, kFirstPlayer),
                              [&](const Result& result) { listed.emplace(result.heaps[0], result.weight); });
        return listed;
      });
      const auto compiled_moves = [&] {
        Listed listed;
        const Moves moves = space.moves(space.pack(position).data());
        for (std::size_t index = 0; index < moves.size(); ++index) {
          listed.emplace(space.unpack(moves.position(index)), space.amount(moves.weight(index)));
        }
        return listed;
      };
      const auto compiled_test = [&] { return space.holds(test, space.pack(position).data()); };
      ASSERT_TRUE(if_defined([&] { return with_room(compiled_moves); }) == expected) << text_of(position, Language::en);
      ASSERT_EQ(if_defined([&] { return with_room(compiled_test); }),
                if_defined([&] { return plain.holds_at(test, position); }))
          << text_of(position, Language::en);
      for (const auto& [result, weight] : expected.value_or(Listed())) {
        queue.insert(queue.end(), std::ranges::count(queue, result) == 0 ? 1 : 0, result);
      }
    }
    evaluated += space.evaluated();
  }
  EXPECT_GT(positions, 2000U);
  EXPECT_LT(evaluated, positions / 2) << "The compiled code must do most of the work, or it is not what is tested.";
}

}  // namespace
}  // namespace jugada::rules
