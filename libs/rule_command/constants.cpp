#include "constants.hpp"

#include <algorithm>
#include <utility>

#include "formula_reply.hpp"
#include "jugada/core/text.hpp"
#include "jugada/rules/evaluator.hpp"
#include "jugada/rules/words.hpp"
#include "plain_notations.hpp"
#include "rule_input.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::rule_command;

constexpr std::size_t kMostRows = 100'000;
constexpr std::size_t kMostRowsExplained = 3;
constexpr int kLongestProvenStep = 12;

/// One `--let`, as `NAME=VALUE`, `NAME=A..B` or `NAME in SET`.
struct Setting {
  std::string name;
  Source source;  // All that comes before the value is blanked, so that the places stay.
  std::string typed;
  bool is_listed = false;
};

Setting read_setting(const std::string& value) {
  Setting setting{.source = {Source::Kind::option, std::string(rule_option::kLet.name), decode_text(value).text}};
  setting.typed = setting.source.text;
  const std::string_view text = trim(setting.typed);
  const std::string_view name = rules::first_word(text);
  const std::string_view rest = trim(text.substr(name.size()));
  const std::string_view verb = rest.starts_with('=') ? "=" : rest.starts_with("∈") ? "∈" : rules::first_word(rest);
  setting.is_listed = verb != "=";
  if (name.empty() || (verb != "=" && verb != "∈" && !rules::keyword::kIn.is(rules::folded(verb)))) {
    throw Refusal(setting.source.locate(InputError(say::bad_let(), SourceRange::between(0, setting.typed.size()))));
  }
  if (const std::size_t comma = setting.typed.find(','); comma < setting.typed.find_first_of("({[")) {
    throw Refusal(
        setting.source.locate(InputError(say::let_with_a_comma("{1, 4}"), SourceRange::between(comma, comma + 1))));
  }
  setting.name = with_composed_accents(name);
  const auto start = static_cast<std::size_t>(rest.data() - setting.typed.data()) + verb.size();
  setting.source.text.replace(0, start, start, ' ');
  return setting;
}

class ConstantTable {
 public:
  ConstantTable(Call& call, const RowHandler& handler) : call_(call), handler_(handler) {
    for (const std::string& value : call.values(rule_option::kLet)) {
      Setting setting = read_setting(value);
      if (std::ranges::count(settings_, setting.name, &Setting::name) > 0) {
        throw InputError(say::let_twice(shortened(setting.name)));
      }
      settings_.push_back(std::move(setting));
    }
  }

  void refuse_unused(std::string_view rule) const {
    std::vector<std::string> texts = call_.operands();
    texts.emplace_back(rule);
    std::ranges::for_each(call_.arguments().options, [&](const auto& option) { texts.push_back(option.second); });
    std::ranges::for_each(settings_, [&](const Setting& setting) { texts.push_back(setting.source.text); });
    for (const Setting& setting : settings_) {
      bool is_used = false;
      for (const std::string& text : texts) {
        bool is_defined_here = false;
        each_word(text, [&](std::string_view word, bool is_name) {
          is_used = is_used || (is_name && !is_defined_here && names_or_multiplies(word, setting.name));
          is_defined_here = is_name ? rules::keyword::kLet.is(rules::folded(word)) : is_defined_here;
        });
      }
      if (!is_used) {
        throw InputError(say::let_unused(shortened(setting.name)));
      }
    }
  }

  Reply answer(Rows allowed, const LinearColumns& linear_columns) && {
    add_rows(0);
    if (rows_.empty()) {
      throw InputError(say::let_is_empty());
    }
    if (varying_.empty() || allowed == Rows::first) {
      return handler_(call_, rows_.front());
    }
    if (allowed == Rows::one) {
      throw InputError(say::one_value_only());
    }
    Reply whole;
    JsonWriter json;
    json.begin_object().key("table").begin_list();
    report::Document document = add_replies(json, whole.remarks);
    const std::string& variable = settings_[varying_.front()].name;
    const std::vector<ColumnFormula> formulas = find_formulas(linear_columns);
    if (call_.wants_json() || call_.is_for_page()) {
      json.end_list().key("formulas").value(formulas_json(formulas, variable, call_)).end_object();
      whole.json = json.take_pieces();
    }
    if (!call_.wants_json()) {
      document.add(table());
      document.append(formulas_document(formulas, variable));
      whole.document = std::move(document);
    }
    return whole;
  }

 private:
  /// Writes each row's JSON and fills the columns. Returns the text that goes before the table.
  report::Document add_replies(JsonWriter& json, std::string& remarks) {
    const bool explains = call_.has(common_option::kExplain);
    const bool explains_all = explains && rows_.size() <= kMostRowsExplained;
    Arguments arguments = call_.arguments();
    arguments.options.erase(common_option::kExplain.name);
    Call unexplained(std::move(arguments), call_);
    report::Document document;
    if (explains && !explains_all) {
      document.say(say::only_the_last_row(values_in(rows_.back())));
    }
    for (const rules::Constants& row : rows_) {
      const bool is_shown = explains_all || &row == (explains ? &rows_.back() : &rows_.front());
      Reply reply = reply_for(row, is_shown || call_.wants_json() ? call_ : unexplained);
      remarks = remarks.empty() ? reply.remarks : remarks;
      columns_.resize(reply.figures.size());
      for (std::size_t index = 0; index < columns_.size(); ++index) {
        columns_[index].heading = reply.figures[index].first;
        columns_[index].cells.push_back(std::move(reply.figures[index].second));
      }
      JsonObject given;
      for (const std::size_t index : varying_) {
        given[settings_[index].name] = to_json(row[index].second);
      }
      json.begin_object()
          .key("let")
          .value(given)
          .members_in(reply.json.empty() ? "{}" : joined(reply.json))
          .end_object();
      if (reply.document && is_shown) {
        const std::vector<report::Block>& blocks = reply.document->blocks;
        document.blocks.insert(document.blocks.end(), blocks.begin(), explains ? blocks.end() : blocks.begin() + 1);
      }
    }
    document.say(explains ? say::in_a_table() : say::and_likewise());
    return document;
  }

  report::Table table() const {
    report::Table table;
    for (const std::size_t index : varying_) {
      table.header.push_back(verbatim(settings_[index].name));
    }
    std::ranges::for_each(columns_, [&](const TableColumn& column) { table.header.push_back(column.heading); });
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      std::vector<Message>& cells = table.rows.emplace_back();
      std::ranges::for_each(varying_, [&](std::size_t index) { cells.push_back(brief(rows_[row][index].second)); });
      std::ranges::for_each(columns_, [&](const TableColumn& column) { cells.push_back(column.cells.at(row)); });
    }
    return table;
  }

  std::vector<ColumnFormula> find_formulas(const LinearColumns& linear_columns) const {
    const std::size_t index = varying_.front();
    std::vector<Int> places;
    for (const rules::Constants& row : rows_) {
      if (varying_.size() > 1 || !row[index].second.is_integer()) {
        return {};
      }
      places.push_back(row[index].second.exact().get_num());
    }
    const std::string& name = settings_[index].name;
    const bool sets_another = std::ranges::any_of(settings_, [&](const Setting& setting) {
      return has_word(setting.source.text, [&](std::string_view word) { return names_or_multiplies(word, name); });
    });
    std::vector<LinearColumn> known;
    if (linear_columns && !sets_another) {
      // A proof needs no rows, so rows that are uneven or far apart get the formula of every integer.
      const std::optional<sequences::Progression> even = as_progression(places);
      const bool keeps_step = even && places.size() > 2 && even->step <= kLongestProvenStep;
      rules::Constants others = rows_.front();
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(index));
      known = linear_columns(name, keeps_step ? *even : sequences::Progression{std::ranges::min(places)}, others);
    }
    // The frog and the games each declare this option, with one meaning.
    return formulas_for(columns_, places, known, call_.arguments().options.contains("--mod"), call_.budget());
  }

  /// A setting may use those before it, so its values are worked out for each choice of theirs.
  void add_rows(std::size_t next) {
    if (next == settings_.size()) {
      rows_.push_back(chosen_);
      return;
    }
    const Setting& setting = settings_[next];
    RuleInput input(rules::empty_rule(rules::Use::frog, chosen_), call_.budget());
    input.shown_text = setting.typed;
    const rules::Expression expression = input.expression(setting.source);
    const bool is_listed = setting.is_listed || (expression.op == rules::Op::span &&
                                                 !expression.place.range.in(setting.typed).starts_with('('));
    rules::Clause clause{
        is_listed ? rules::Clause::Kind::loop : rules::Clause::Kind::binding, expression, {input.rule.slots++}};
    std::vector<rules::Value> values;
    rules::Evaluator evaluator(input.rule, call_.budget());
    input.guarded([&] {
      return evaluator.each_way({&clause, 1}, [&] {
        values.push_back(evaluator[clause.slots[0]]);
        return values.size() <= kMostRows;
      });
    });
    if (is_listed && std::ranges::count(varying_, next) == 0) {
      varying_.push_back(next);
    }
    for (rules::Value& value : values) {
      if (rows_.size() == kMostRows) {
        throw LimitReached(Limit::size, say::too_many_rows(kMostRows));
      }
      chosen_.emplace_back(setting.name, std::move(value));
      add_rows(next + 1);
      chosen_.pop_back();
    }
  }

  Message values_in(const rules::Constants& row) const {
    std::vector<Message> parts;
    parts.reserve(varying_.size());
    for (const std::size_t index : varying_) {
      parts.push_back(say::equals(settings_[index].name, rules::brief(row[index].second)));
    }
    return all_of(parts);
  }

  /// A row that fails says which it is.
  Reply reply_for(const rules::Constants& row, Call& call) {
    const Message which = say::in_row(values_in(row));
    try {
      return handler_(call, row);
    } catch (Refusal& refusal) {
      Complaint& first = refusal.errors.front();
      first.message = first.message + which;
      first.heading = first.heading + which;
      throw;
    } catch (const InputError& error) {
      throw InputError(error.message + which);
    } catch (const LimitReached& reached) {
      throw LimitReached(reached.limit, reached.message + which);
    }
  }

  Call& call_;
  const RowHandler& handler_;
  std::vector<Setting> settings_;
  std::vector<std::size_t> varying_;
  rules::Constants chosen_;
  std::vector<rules::Constants> rows_;
  std::vector<TableColumn> columns_;
};

}  // namespace

Reply for_each_constant(Call& call, std::string_view rule, const RowHandler& handler, Rows rows,
                        const LinearColumns& linear_columns) {
  if (!call.has(rule_option::kLet)) {
    return handler(call, {});
  }
  ConstantTable table(call, handler);
  table.refuse_unused(rule);
  return std::move(table).answer(rows, linear_columns);
}

}  // namespace jugada::commands
