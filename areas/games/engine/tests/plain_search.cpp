#include "plain_search.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>

#include "definition.hpp"
#include "notation/interpreter.hpp"

namespace jugada::games {
namespace {

std::string number(Random& random, int low, int high) { return std::to_string(random.between(low, high)); }

Position sorted(Position position) {
  std::ranges::sort(position);
  return position;
}

}  // namespace

const std::set<Position>& PlainSearch::options(const Heap& heap) {
  const auto [known, is_new] = options_.try_emplace(heap);
  std::set<Position>& found = known->second;
  Budget budget;
  if (is_new && rules_.tree) {
    std::uint64_t steps = std::numeric_limits<std::uint64_t>::max();
    interpret(*rules_.tree, heap, steps, budget, [&](const Position& result, std::span<const Int> /*variables*/) {
      if (!has_negative(result)) {
        found.insert(sorted(result));
      }
      return true;
    });
  } else if (is_new) {
    const auto bound = [&](std::size_t at) -> Int {
      return heap[at] + (rules_.name == "staircase" && at + 1 < heap.size() ? heap[at + 1] : 0);
    };
    Heap to(heap.size());
    for (std::size_t at = 0; at < to.size();) {
      if (*is_move(rules_, heap, {to}, 0, budget)) {
        found.insert({to});
      }
      for (at = 0; at < to.size() && ++to[at] > bound(at); ++at) {
        to[at] = 0;
      }
    }
  }
  return found;
}

std::vector<Move> PlainSearch::moves(const Position& position) {
  std::vector<Move> list;
  for (std::size_t heap = 0; heap < position.size(); ++heap) {
    for (const Position& to : options(position[heap])) {
      list.push_back({heap, to});
    }
  }
  return list;
}

Int PlainSearch::value(const Position& position) {
  Int sum;
  for (const Heap& heap : position) {
    if (!values_.contains(heap)) {
      std::set<Int> seen;
      for (const Position& to : options(heap)) {
        seen.insert(value(to));
      }
      for (Int& least = values_[heap]; seen.contains(least);) {
        ++least;
      }
    }
    sum ^= values_[heap];
  }
  return sum;
}

PlainSearch::Result PlainSearch::solved(Position position) {
  const auto key = [this](Position heaps) {
    std::erase_if(heaps, [this](const Heap& heap) { return options(heap).empty(); });
    return sorted(std::move(heaps));
  };
  position = key(position);
  if (results_.contains(position)) {
    return results_[position];
  }
  std::map<Result*, std::vector<const Result*>> fresh;
  int longest = 0;
  const std::function<const Result*(const Position&)> visit = [&](const Position& from) {
    const auto [entry, is_new] = results_.try_emplace(from);
    longest = std::max(longest, entry->second.length);
    if (is_new) {
      std::vector<const Result*>& next = fresh[&entry->second];
      for (const Move& move : moves(from)) {
        next.push_back(visit(key(after(from, move))));
      }
    }
    return &entry->second;
  };
  visit(position);
  for (int length = 0; length <= longest + 1; ++length) {
    for (auto& [result, next] : fresh) {
      const auto is = [&](Outcome outcome) {
        return [=](const Result* option) { return option->outcome == outcome && option->length < length; };
      };
      const bool wins = next.empty() ? play_ == Play::misere : std::ranges::any_of(next, is(Outcome::loss));
      if (result->outcome == Outcome::draw && (wins || std::ranges::all_of(next, is(Outcome::win)))) {
        *result = {wins ? Outcome::win : Outcome::loss, length};
        longest = std::max(longest, length);
      }
    }
  }
  return results_[position];
}

std::string random_octal_code(Random& random, int most_digits) {
  std::string code = random.one_in(6) ? "4." : "0.";
  for (int digits = random.between(1, most_digits); digits > 0; --digits) {
    code += number(random, 0, 7);
  }
  return code;
}

std::string random_subtraction_set(Random& random) {
  std::string rule = "sub:" + number(random, 1, 4);
  for (int items = random.between(0, 3); items > 0; --items) {
    const int least = random.between(1, 12);
    rule += "," + std::to_string(least) + (random.one_in(3) ? ".." + number(random, least, least + 3) : "");
  }
  return rule;
}

std::string random_window_rule(Random& random) {
  std::string rule = "(n, m = " + number(random, 0, 2) + ") -> ";
  for (int clauses = random.between(1, 2); clauses > 0; --clauses) {
    rule += std::string("(n - k") + pick(random, {"", " - m", " - 1"}) + ", " +
            pick(random, {"k", "1 - m", "(m + k) % 3", "m", "k / 2"}) + ") for k in 1.." + number(random, 1, 5) +
            pick(random, {"", " if k != m", " if k + m is odd", " if k <= m + 1"}) + ";";
  }
  return rule;
}

std::string random_finite_rule(Random& random) {
  const bool has_two = random.one_in(3);
  std::string rule = has_two ? "(n, m) -> " : "n -> ";
  for (int clauses = random.between(1, 3); clauses > 0; --clauses) {
    rule += has_two ? pick(random,
                           {"(n - k, m)", "(n - k, m - 2k)", "(m, n - k)", "(n - 2k, m + k)", "[(n - k, 0), (0, m)]"})
                    : pick(random, {"n - k", "n - 2k + 1", "(n - k) / 2", "n - k * k", "[k - 1, n - k]", "[]"});
    rule += std::string(" for k in ") +
            pick(random, {"1..n", "{1, 3..min(n, 5)}", "divisors(n)", "digits(n)", "2..n / 2"}) +
            pick(random, {"", "", " if k is square", " if k is prime", " if k | n + 1", " if k is power of 2",
                          " if not k is even or k = 2"}) +
            " if 1 <= k <= n;";
  }
  return rule;
}

std::string random_cyclic_rule(Random& random) {
  std::string rule = "n -> n - " + number(random, 1, 4);
  for (int clauses = random.between(1, 2); clauses > 0; --clauses) {
    rule +=
        "; (" + number(random, 1, 5) + "n + " + number(random, 0, 5) + ") % 12 if n % " + number(random, 2, 4) + " > 0";
  }
  return rule;
}

Position random_position(Random& random, const Rules& rules, int most_heaps, int largest) {
  Position position(random.between(1, most_heaps));
  for (Heap& heap : position) {
    heap.resize(rules.tree ? rules.least_numbers + (random.one_in(3) ? rules.most_numbers - rules.least_numbers : 0)
                           : random.between(1, 4));
    std::ranges::generate(heap, [&] { return random.between(0, largest); });
    if (rules.name == "chomp") {
      std::ranges::sort(heap, std::greater<Int>());
    }
    heap = complete_heap(rules, heap);
  }
  return position;
}

std::string describe(const std::string& rule, const Rules& rules, Play play, const Position& position) {
  return std::accumulate(
      position.begin(), position.end(), rule + (play == Play::misere ? " misere" : ""),
      [&](const std::string& text, const Heap& heap) { return text + " " + heap_text(rules, heap); });
}

}  // namespace jugada::games
