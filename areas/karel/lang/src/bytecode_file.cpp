// The `.kx` format is one JSON array of instructions, each an array of a mnemonic and its operands.

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "jugada/core/text.hpp"
#include "jugada/karel_lang/bytecode.hpp"
#include "jugada/messages/karel_lang.hpp"

namespace jugada::karel {
namespace {

namespace say = messages::karel_lang;
using Json = nlohmann::json;

/// The names are indexed by `Failure`.
constexpr auto kFailureNames =
    std::to_array<std::string_view>({"WALL", "WORLDUNDERFLOW", "BAGUNDERFLOW", "STACK", "INSTRUCTION", "OK"});
constexpr std::int64_t kLargestOperand = std::int64_t{1} << 53;

void append_operands(std::string& text, const Program& program, std::size_t index) {
  const auto [op, a, b] = program.code[index];
  const bool rekarel = program.dialect == Dialect::rekarel;
  const auto number = [&](std::int64_t value) { text.append(",").append(std::to_string(value)); };
  switch (op) {
    case Op::line:
      number(a);
      if (rekarel) {
        number(b);
      }
      break;
    case Op::increment:
    case Op::decrement:
      if (rekarel) {
        number(a);
      }
      break;
    case Op::load: number((std::int64_t{b} << 32) + a); break;
    case Op::parameter: number(a); break;
    case Op::jump:
    case Op::jump_if_zero: number(a - static_cast<std::int64_t>(index) - 1); break;
    case Op::require: text.append(",\"").append(kFailureNames.at(a)).append("\""); break;
    case Op::call:
      number(a);
      text.append(",").append(Json(program.names[b]).dump());
      break;
    default: break;
  }
}

/// Walks the text for the JSON parser and leaves a trace of how far it got, which the parser does not tell.
struct TracingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  std::size_t* consumed;

  reference operator*() const { return *at; }
  TracingIterator& operator++() {
    ++at;
    ++*consumed;
    return *this;
  }
  bool operator==(const TracingIterator& other) const { return at == other.at; }
};

class BytecodeReader {
 public:
  explicit BytecodeReader(std::string_view text) : text_(text) {}

  VerifiedProgram read(std::optional<Dialect> wanted) {
    try {
      parse();
      if (wanted && family_ && wanted != family_) {
        throw InputError(say::other_family(name_of(*family_), name_of(*wanted)), SourceRange{});
      }
      program_.dialect = family_.value_or(wanted.value_or(Dialect::classic));
      return VerifiedProgram(std::move(program_));
    } catch (const BadBytecode& error) {
      throw InputError(error.message, ranges_.at(error.index));
    } catch (const Json::exception&) {
      throw InputError(say::not_bytecode(), last_byte());
    }
  }

 private:
  SourceRange last_byte() const { return SourceRange::between(std::max<std::size_t>(consumed_, 1) - 1, consumed_); }

  /// Takes each instruction as it closes and has the parser drop it, so that no document is built.
  void parse() {
    using Event = Json::parse_event_t;
    constexpr int kMostValues = 100;  // This is far more than any instruction has. It bounds the tree of one.
    int values = 0;
    const auto on_event = [&](int depth, Event event, const Json& value) {
      values = depth < 2 ? 0 : values + 1;
      const bool is_list = event == Event::array_start || event == Event::array_end;
      if (depth < 2 ? !is_list : event != Event::value || values > kMostValues) {
        throw InputError(say::not_bytecode(), last_byte());
      }
      if (depth == 1 && event == Event::array_start) {
        ranges_.push_back(last_byte());
      } else if (depth == 1) {
        ranges_.back().end = last_byte().end;
        add(value);
        return false;
      }
      return true;
    };
    const Json emptied = Json::parse(TracingIterator{text_.data(), &consumed_},
                                     TracingIterator{text_.data() + text_.size(), &consumed_}, on_event);
  }

  [[noreturn]] void fail(const Message& cause) const { throw BadBytecode(program_.code.size(), cause); }

  void mark(Dialect family) {
    if (family_ && family_ != family) {
      fail(say::mixed_families());
    }
    family_ = family;
  }

  void add(const Json& item) {
    const std::string mnemonic = !item.empty() && item[0].is_string() ? item[0].get<std::string>() : item.dump();
    const auto found = std::ranges::find(kOps, mnemonic, &OpInfo::mnemonic);
    if (found == kOps.end()) {
      fail(say::unknown_mnemonic(shortened(mnemonic)));
    }
    if (found->rekarel_only) {
      mark(Dialect::rekarel);
    }
    const Instruction instruction = decode(static_cast<Op>(found - kOps.begin()), item);
    if (instruction.op == Op::line && instruction.a >= 0) {
      program_.lines.push_back(
          {static_cast<std::uint32_t>(program_.code.size()), static_cast<std::uint32_t>(instruction.a)});
    }
    program_.code.push_back(instruction);
  }

  /// `shape` has an `i` for each integer operand and an `s` for each string.
  static bool has_shape(const Json& item, std::string_view shape) {
    const auto fits = [](char kind, const Json& operand) {
      if (operand.is_number_unsigned()) {
        return kind == 'i' && operand.get<std::uint64_t>() <= kLargestOperand;
      }
      return kind == 's' ? operand.is_string()
                         : operand.is_number_integer() && operand.get<std::int64_t>() >= -kLargestOperand;
    };
    return std::equal(shape.begin(), shape.end(), std::next(item.begin()), item.end(), fits);
  }

  void require(bool holds, const Json& item) const {
    if (!holds) {
      fail(say::wrong_operands(shortened(item.dump())));
    }
  }

  std::int32_t word(const Json& item, std::size_t position, std::int64_t added = 0) const {
    const std::int64_t value = item[position].get<std::int64_t>() + added;
    require(std::in_range<std::int32_t>(value), item);
    return static_cast<std::int32_t>(value);
  }

  /// Serves the instructions whose operands tell the family.
  bool is_rekarel_shape(const Json& item, std::string_view classic, std::string_view rekarel) {
    require(has_shape(item, classic) || has_shape(item, rekarel), item);
    mark(has_shape(item, classic) ? Dialect::classic : Dialect::rekarel);
    return family_ == Dialect::rekarel;
  }

  Instruction decode(Op op, const Json& item) {
    switch (op) {
      case Op::line: {
        const bool has_column = is_rekarel_shape(item, "i", "ii");
        return {op, word(item, 1), has_column ? word(item, 2) : 0};
      }
      case Op::increment:
      case Op::decrement: return {op, is_rekarel_shape(item, "", "i") ? word(item, 1) : 1};
      case Op::load: require(has_shape(item, "i"), item); return Instruction::load(item[1].get<std::int64_t>());
      case Op::parameter: require(has_shape(item, "i"), item); return {op, word(item, 1)};
      case Op::jump:
      case Op::jump_if_zero:
        require(has_shape(item, "i"), item);
        return {op, word(item, 1, std::ssize(program_.code) + 1)};
      case Op::require: {
        require(has_shape(item, "s"), item);
        const auto found = std::ranges::find(kFailureNames, item[1].get<std::string>());
        require(found != kFailureNames.end(), item);
        return {op, static_cast<std::int32_t>(found - kFailureNames.begin())};
      }
      case Op::call:
        require(has_shape(item, "is"), item);
        program_.names.push_back(item[2].get<std::string>());
        return {op, word(item, 1), static_cast<std::int32_t>(program_.names.size() - 1)};
      default: require(has_shape(item, ""), item); return {op};
    }
  }

  std::string_view text_;
  std::size_t consumed_ = 0;
  Program program_;
  std::optional<Dialect> family_;
  std::vector<SourceRange> ranges_;  // They are indexed by instruction.
};

}  // namespace

std::string write_bytecode(const Program& program) {
  std::string text = "[";
  for (std::size_t index = 0; index < program.code.size(); ++index) {
    text.append(index == 0 ? "[\"" : ",[\"").append(info(program.code[index].op).mnemonic).append("\"");
    append_operands(text, program, index);
    text += ']';
  }
  text += ']';
  return text;
}

VerifiedProgram read_bytecode(std::string_view text, std::optional<Dialect> dialect) {
  return BytecodeReader(text).read(dialect);
}

}  // namespace jugada::karel
