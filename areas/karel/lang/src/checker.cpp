#include "checker.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "jugada/core/line_index.hpp"
#include "suggestion.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;

/// `unknown` is the type of whatever has an error already. It fits everywhere, so that one slip is one error.
enum class Type : std::uint8_t { nothing, integer, boolean, unknown };

constexpr std::uint64_t kClassicLargestLiteral = (std::uint64_t{1} << 53) - 1;
/// Bounds the cost of a suggestion in a program with a huge number of names.
constexpr std::size_t kMostNamesOffered = 2'000;

Type result_of(Word keyword) {
  if (keyword == Word::define_int || keyword == Word::prototype_int) {
    return Type::integer;
  }
  return keyword == Word::define_bool || keyword == Word::prototype_bool ? Type::boolean : Type::nothing;
}

Message describe(Type type) {
  if (type == Type::nothing) {
    return say::type_nothing();
  }
  return type == Type::integer ? say::type_integer() : say::type_boolean();
}

bool differ(Type a, Type b) { return a != b && a != Type::unknown && b != Type::unknown; }

/// Holds all that one name stands for.
struct Meaning {
  NodeId definition = kNoNode;
  NodeId prototype = kNoNode;
  std::optional<std::uint32_t> arity;      // It is the definition's, and unknown if its parameters have a syntax error.
  std::optional<std::uint32_t> parameter;  // It is a parameter of the function being checked, counted from the last.
  std::optional<Global> global;
};

/// The functions that build a message are kept out of line, so that the recursive ones have small frames.
class Checker {
 public:
  Checker(std::string_view text, const LineIndex& lines, const Tree& tree)
      : text_(text),
        lines_(lines),
        tree_(tree),
        rekarel_(tree.dialect == Dialect::rekarel),
        meanings_(tree.names.size()),
        result_{.bindings = std::vector<Binding>(tree.nodes.size())} {}

  Checked run() && {
    for (const NodeId node : tree_.children(tree_.root)) {
      if (tree_[node].kind == NodeKind::use) {
        import(node);
      } else if (tree_[node].kind == NodeKind::function) {
        declare(node);
      }
    }
    for (const NodeId node : tree_.children(tree_.root)) {
      if (tree_[node].kind == NodeKind::function) {
        function(node);
      } else if (tree_[node].kind == NodeKind::block) {
        function_ = kNoNode;
        statement(node);
      }
    }
    std::ranges::stable_sort(result_.errors, {}, [](const Diagnostic& error) { return error.range.begin; });
    return std::move(result_);
  }

 private:
  bool is_full() const { return result_.errors.size() > kMostDiagnostics; }

  [[gnu::noinline]] void report(SourceRange range, const Message& message) { report(range, message, {}, Cause::other); }

  void report(SourceRange range, const Message& message, const Suggestion& meant, Cause cause) {
    if (!is_full()) {
      result_.errors.push_back({{range, message + meant.message}, cause, meant.fix(range)});
    }
  }

  [[gnu::noinline]] void report_word(NodeId node, Message (*message)(const Argument&)) {
    report(tree_[node].token, message(typed(node)));
  }

  std::string typed(NodeId node) const { return shortened(tree_[node].token.in(text_)); }
  std::uint32_t line(NodeId node) const { return lines_.line_of(tree_[node].range.begin) + 1; }
  SourceRange heading(NodeId function) const { return {tree_[function].range.begin, tree_[function].token.end}; }
  Meaning& meaning(NodeId node) { return meanings_[tree_[node].value]; }

  // Declarations.

  void import(NodeId node) {
    const NodeId package = tree_.child(node, 0);
    const NodeId module = tree_.child(node, 1);
    const std::string_view globals = tree_.syntax == Syntax::pascal ? "globales" : "globals";
    const bool is_whole = tree_[package].kind == NodeKind::name && tree_[module].kind == NodeKind::name;
    if (is_whole && (tree_.name_of(package) != "rekarel" ||
                     (tree_[module].word != Word::star && tree_.name_of(module) != globals))) {
      const SourceRange range{tree_[package].range.begin, tree_[module].range.end};
      report(range, say::unknown_import(shortened(range.in(text_)), globals));
    }
    if (!std::exchange(has_import_, true)) {
      for (std::size_t name = 0; name < meanings_.size(); ++name) {
        meanings_[name].global = global_named(tree_.names[name]);
      }
    }
  }

  std::optional<Global> global_named(std::string_view name) const {
    const std::span<const std::string_view> names = global_names(tree_.syntax);
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Global>(found - names.begin()));
  }

  std::vector<NodeId> parameters_of(NodeId function) const {
    std::vector<NodeId> list;
    for (const NodeId child : tree_.children(function)) {
      if (tree_[child].kind == NodeKind::parameter) {
        list.push_back(child);
      }
    }
    return list;
  }

  void declare(NodeId node) {
    Meaning& name = meaning(node);
    NodeId& first = is_prototype(tree_[node].word) ? name.prototype : name.definition;
    if (first == kNoNode) {
      first = node;
    }
    if (name.definition == node && tree_[tree_[node].first_child].kind != NodeKind::error) {
      name.arity = parameters_of(node).size();
    }
  }

  /// Nodes are numbered in the order of the file, so `<` on them is "comes before".
  void check_heading(NodeId node) {
    const Meaning& name = meaning(node);
    if (name.global) {
      report(heading(node), say::name_is_global(typed(node)));
    } else if (is_prototype(tree_[node].word)) {
      if (const NodeId first = std::min(name.prototype, name.definition); first < node) {
        report(heading(node), say::late_prototype(typed(node), line(first)));
      }
    } else if (name.definition != node) {
      report(heading(node), say::defined_twice(typed(node), line(name.definition)));
    } else if (name.prototype < node && (result_of(tree_[node].word) != result_of(tree_[name.prototype].word) ||
                                         parameters_of(node).size() != parameters_of(name.prototype).size())) {
      report(heading(node), say::differs_from_prototype(typed(node), line(name.prototype)));
    }
  }

  void function(NodeId node) {
    check_heading(node);
    function_ = node;
    parameters_ = parameters_of(node);
    auto from_last = static_cast<std::uint32_t>(parameters_.size());
    for (const NodeId parameter : parameters_) {
      Meaning& name = meaning(parameter);
      if (name.global) {
        report_word(parameter, say::name_is_global);
      } else if (rekarel_ && name.definition != kNoNode) {
        report_word(parameter, say::parameter_is_function);
      } else if (name.parameter) {
        report_word(parameter, say::parameter_twice);
      }
      name.parameter = --from_last;
    }
    bool surely_returns = is_prototype(tree_[node].word);
    for (const NodeId child : tree_.children(node)) {
      surely_returns = statement(child) || surely_returns;
    }
    // This error is placed before those of the body, so it is kept even when the list is full.
    if (!surely_returns && result_of(tree_[node].word) != Type::nothing && !std::exchange(was_full_, is_full())) {
      result_.errors.push_back(
          {{heading(node), say::may_not_return(typed(node), describe(result_of(tree_[node].word)))}});
    }
    for (const NodeId parameter : std::exchange(parameters_, {})) {
      meaning(parameter).parameter.reset();
    }
  }

  // Statements.

  /// Returns whether the statement surely returns.
  bool statement(NodeId id) {
    const Node& node = tree_[id];
    switch (node.kind) {
      case NodeKind::block: {
        bool surely_returns = false;
        for (const NodeId child : tree_.children(id)) {
          surely_returns = statement(child) || surely_returns;
        }
        return surely_returns;
      }
      case NodeKind::when: {
        value(node.first_child, Type::boolean);
        const bool then_returns = statement(tree_.child(id, 1));
        const NodeId otherwise = tree_.child(id, 2);
        return otherwise != kNoNode && statement(otherwise) && then_returns;
      }
      case NodeKind::loop:
        value(node.first_child, node.word == Word::repeat ? Type::integer : Type::boolean);
        ++open_loops_;
        statement(tree_.child(id, 1));
        --open_loops_;
        return false;
      case NodeKind::call_only: call(node.first_child, true); return false;
      case NodeKind::command: command(id); return node.word == Word::leave;
      default: return node.kind == NodeKind::error;
    }
  }

  [[gnu::noinline]] void command(NodeId id) {
    const Node& node = tree_[id];
    if ((node.word == Word::break_loop || node.word == Word::continue_loop) && open_loops_ == 0) {
      report(node.token, say::outside_loop(typed(id), spelling_of(Word::while_loop, tree_.syntax),
                                           spelling_of(Word::repeat, tree_.syntax)));
    }
    if (node.word == Word::leave) {
      const Type given = node.first_child == kNoNode ? Type::nothing : expression(node.first_child);
      const Type due = function_ == kNoNode ? Type::nothing : result_of(tree_[function_].word);
      if (differ(given, due)) {
        report(node.token, due == Type::nothing ? say::returns_a_value(typed(id), describe(given))
                                                : say::wrong_return(typed(id), describe(due), describe(given)));
      }
    }
  }

  // Expressions.

  /// Checks a condition, a count or an argument.
  void value(NodeId node, Type due) {
    if (const Type given = expression(node); differ(given, due)) {
      wrong_value(node, due, given);
    }
  }

  void operand(NodeId node, NodeId of, Type due) {
    if (const Type given = expression(node); differ(given, due)) {
      wrong_operand(of, due, given);
    }
  }

  [[gnu::noinline]] void wrong_value(NodeId node, Type due, Type given) {
    const SourceRange range = tree_[node].range;
    report(range, say::wrong_type(describe(due), shortened(range.in(text_), 30), describe(given)));
  }

  [[gnu::noinline]] void wrong_operand(NodeId of, Type due, Type given) {
    report(tree_[of].token, say::wrong_operand(typed(of), describe(due), describe(given)));
  }

  Type expression(NodeId id) {
    const Node& node = tree_[id];
    switch (node.kind) {
      case NodeKind::number: check_number(id); return Type::integer;
      case NodeKind::name: return name(id);
      case NodeKind::call: return call(id, false);
      case NodeKind::sensor: return Type::boolean;
      case NodeKind::group: return expression(node.first_child);
      case NodeKind::unary:
        for (const NodeId child : tree_.children(id)) {
          operand(child, id, node.word == Word::negate ? Type::boolean : Type::integer);
        }
        return node.word == Word::succ || node.word == Word::pred ? Type::integer : Type::boolean;
      case NodeKind::comparison: {
        const Type left = expression(node.first_child);
        check_comparison(id, left, expression(tree_.child(id, 1)));
        return Type::boolean;
      }
      case NodeKind::chain: {
        NodeId connective = id;
        for (const NodeId child : tree_.children(id)) {
          if (tree_[child].kind == NodeKind::connective) {
            connective = child;
          } else {
            operand(child, connective, Type::boolean);
          }
        }
        return Type::boolean;
      }
      default: return Type::unknown;
    }
  }

  [[gnu::noinline]] void check_number(NodeId node) {
    const std::uint64_t largest = rekarel_ ? kRekarelLargest : kClassicLargestLiteral;
    if (tree_[node].value > largest) {
      report(tree_[node].token, say::number_too_large(typed(node), largest));
    }
  }

  [[gnu::noinline]] void check_comparison(NodeId node, Type left, Type right) {
    if (tree_[node].word != Word::equal) {
      if (differ(left, Type::integer) || differ(right, Type::integer)) {
        wrong_operand(node, Type::integer, differ(left, Type::integer) ? left : right);
      }
    } else if (differ(left, right) || (left == Type::nothing && right == Type::nothing)) {
      report(tree_[node].token, say::cannot_compare(describe(left), describe(right)));
    }
  }

  [[gnu::noinline]] Type name(NodeId node) {
    const Meaning& found = meaning(node);
    if (found.parameter) {
      result_.bindings[node] = {Binding::Kind::parameter, *found.parameter};
      return Type::integer;
    }
    if (found.global) {
      result_.bindings[node] = {Binding::Kind::global, static_cast<std::uint32_t>(*found.global)};
      return found.global >= Global::truth ? Type::boolean : Type::integer;
    }
    if (rekarel_ && tree_.syntax == Syntax::pascal && std::min(found.definition, found.prototype) != kNoNode) {
      return resolve_call(node, false);
    }
    unknown_value(node);
    return Type::unknown;
  }

  [[gnu::noinline]] Type call(NodeId node, bool is_statement) {
    const Type type = resolve_call(node, is_statement);
    for (const NodeId argument : tree_.children(node)) {
      value(argument, type == Type::unknown ? Type::unknown : Type::integer);
    }
    return type;
  }

  [[gnu::noinline]] Type resolve_call(NodeId node, bool is_statement) {
    const Meaning& callee = meaning(node);
    if (callee.definition == kNoNode) {
      unknown_function(node, is_statement);
      return Type::unknown;
    }
    std::uint32_t given = 0;
    for ([[maybe_unused]] const NodeId argument : tree_.children(node)) {
      ++given;
    }
    const bool needs_prototype = !rekarel_ && tree_.syntax == Syntax::pascal;
    if (needs_prototype && std::min(callee.definition, callee.prototype) > function_) {
      report(tree_[node].token, say::defined_later(typed(node), line(callee.definition)));
    } else if (callee.arity && callee.arity != given) {
      report(tree_[node].token, given == 0 ? say::no_arguments(typed(node), *callee.arity)
                                           : say::wrong_argument_count(typed(node), *callee.arity, given));
    }
    result_.bindings[node] = {Binding::Kind::function, callee.definition};
    return result_of(tree_[callee.definition].word);
  }

  // Unknown names.

  void offer_functions(NearestName& nearest) const {
    for (std::size_t name = 0; name < std::min(meanings_.size(), kMostNamesOffered); ++name) {
      if (meanings_[name].definition != kNoNode) {
        nearest.offer(tree_.names[name]);
      }
    }
  }

  void unknown_function(NodeId node, bool is_statement) {
    if (is_full()) {
      return;
    }
    if (meaning(node).prototype != kNoNode) {
      report_word(node, say::only_prototype);
      return;
    }
    if (meaning(node).global || meaning(node).parameter) {
      report_word(node, say::value_is_not_callable);
      return;
    }
    NearestName nearest(typed(node));
    offer_functions(nearest);
    const auto fits = is_statement ? is_any_word : is_expression_keyword;
    offer_keywords(nearest, tree_.syntax, tree_.dialect, fits);
    Suggestion hint = translate_or_suggest(typed(node), nearest, tree_.syntax, fits);
    if (!is_statement) {
      report(tree_[node].token, say::unknown_word(typed(node)), hint, Cause::other);
      return;
    }
    if (hint.name.empty()) {
      hint.message = say::define_it(spelling_of(Word::define_void, tree_.syntax));
    }
    report(tree_[node].token, say::unknown_instruction(typed(node)), hint, Cause::unknown_instruction);
  }

  [[gnu::noinline]] void unknown_value(NodeId node) {
    if (is_full()) {
      return;
    }
    NearestName nearest(typed(node));
    for (const NodeId parameter : std::span(parameters_).first(std::min(parameters_.size(), kMostNamesOffered))) {
      nearest.offer(tree_.name_of(parameter));
    }
    if (rekarel_) {
      offer_functions(nearest);
      offer_keywords(nearest, tree_.syntax, tree_.dialect, is_expression_keyword);
      std::ranges::for_each(global_names(tree_.syntax), [&](std::string_view global) { nearest.offer(global); });
    }
    Suggestion hint = translate_or_suggest(typed(node), nearest, tree_.syntax, is_sensor);
    if (rekarel_ && global_named(tree_.name_of(node))) {
      hint = {.message = say::needs_import(tree_.syntax == Syntax::pascal ? "usa rekarel.globales;"
                                                                          : "import rekarel.globals;")};
    } else if (rekarel_ && meaning(node).definition != kNoNode) {
      hint = suggestion_of(typed(node) + "()");
    } else if (const std::string name = typed(node); name.size() > 2 && name.ends_with("-1")) {
      hint = {.message =
                  say::no_arithmetic(spelling_of(Word::succ, tree_.syntax), spelling_of(Word::pred, tree_.syntax))};
    }
    report(tree_[node].token, say::unknown_value(typed(node)), hint, Cause::other);
  }

  std::string_view text_;
  const LineIndex& lines_;
  const Tree& tree_;
  bool rekarel_;
  std::vector<Meaning> meanings_;  // They are indexed by name.
  Checked result_;
  /// This function is being checked. The main block has `kNoNode`, which comes after every node.
  NodeId function_ = kNoNode;
  std::vector<NodeId> parameters_;
  int open_loops_ = 0;
  bool has_import_ = false;
  bool was_full_ = false;
};

}  // namespace

Checked check(std::string_view text, const LineIndex& lines, const Tree& tree) {
  return Checker(text, lines, tree).run();
}

}  // namespace jugada::karel
