#include "explain_walk.hpp"

#include <algorithm>
#include <type_traits>
#include <utility>
#include <variant>

#include "jugada/core/text.hpp"
#include "walk_wording.hpp"

namespace jugada::commands {

std::vector<Message> in_short_lines(const std::vector<Message>& items, const std::string& separator,
                                    std::size_t length) {
  std::vector<Message> lines;
  std::string spanish;
  std::string english;
  const auto end_line = [&] {
    lines.push_back(in_each_language(trim(std::exchange(spanish, {})), trim(std::exchange(english, {}))));
  };
  for (const Message& item : items) {
    const std::string after = &item == &items.back() ? "" : separator;
    const std::string text = to_text(item, Language::en) + after;
    if (!english.empty() && english.size() + text.size() > length) {
      end_line();
    }
    english += text;
    spanish += to_text(item, Language::es) + after;
  }
  end_line();
  return lines;
}

report::Explanation explain_walk(const frog::walk_proof::Question& question, const frog::walk_proof::WalkProof& proof,
                                 const Message& verdict) {
  namespace facts = frog::walk_proof;
  namespace words = messages::walk_explain;
  walk_solution::Page page{question, frog::coordinate_names(*question.walk.rule, question.walk.starts[0])};
  const std::vector<rules::Value>& route = proof.route;
  if (route.size() > 1) {
    std::vector<Message> places(route.size());
    std::ranges::transform(route, places.begin(), walk_solution::place);
    const bool is_best = question.wants_fewest || question.wants_cheapest;
    report::Paragraph lines{in_short_lines(places, " → ")};
    if (!std::holds_alternative<std::monostate>(proof.argument)) {
      lines.lines.insert(lines.lines.begin(), question.is_mean() ? words::route_to_trap()
                                              : is_best          ? words::route_that_does()
                                                                 : words::route_with_loop());
    }
    page.body.add(lines);
  }
  const auto write = [&]<typename Facts>(const Facts& found) {
    if constexpr (std::is_same_v<Facts, std::monostate>) {
      return route.size() < 2          ? Message()
             : question.wants_fewest   ? words::needs_a_jump() + words::route_that_does()
             : question.wants_cheapest ? words::costs_nothing() + words::route_that_does()
                                       : words::idea_of_route();
    } else if constexpr (std::is_same_v<Facts, facts::Loop>) {
      page.body.say(words::repeat_the_loop(found.second - found.first, walk_solution::place(route[found.first])));
      return words::idea_of_loop();
    } else {
      return walk_solution::write(page, found);
    }
  };
  report::Document solution;
  solution.say(verdict + std::visit(write, proof.argument));
  solution.append(page.body);
  return report::Explanation::proof(std::move(solution));
}

}  // namespace jugada::commands
