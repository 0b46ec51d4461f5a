#include "random_karel.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace jugada::karel {
namespace {

class Author {
 public:
  Author(Tape& tape, SourceStyle style)
      : tape_(tape), style_(style), java_(style.syntax == Syntax::java), rekarel_(style.dialect == Dialect::rekarel) {}

  std::string program() && {
    plan_functions();
    if (rekarel_) {
      put(Word::use, "rekarel", Word::dot, java_ ? "globals" : "globales", Word::semicolon);
    }
    put(Word::program_begin);
    only_java(Word::main_begin, Word::block_begin);
    for (const Function& function : functions_) {
      if (!java_ && !rekarel_) {
        heading(Word::prototype_void, function);
        put(Word::semicolon);
      }
    }
    for (const Function& function : functions_) {
      define(function);
    }
    current_ = &main_;
    put(Word::main_begin);
    only_java(Word::left_paren, Word::right_paren, Word::block_begin);
    statements(3, 2 + tape_.below(5));
    put(java_ ? Word::block_end : Word::main_end, java_ ? Word::block_end : Word::program_end);
    return text_;
  }

 private:
  struct Function {
    std::string name;
    Word kind = Word::define_void;
    int arity = 0;
  };

  void write(std::string_view word) {
    text_.append(word).append(" ");
    if (style_.is_messy && tape_.one_in(12)) {
      const std::string note = "note" + std::to_string(++notes_);
      const std::string comment =
          java_ ? tape_.among<std::string>({"/* " + note + " */", "// " + note + " } *)\n", "/* a\n   " + note + " */"})
                : tape_.among<std::string>({"{ " + note + " }", "(* " + note + " */ } *)", "{a\n  " + note + "}"});
      text_ +=
          tape_.among<std::string>({"\n", comment, "\n\n", "\n" + comment, comment + "\n", "\n\n" + comment + "\n\n"});
    }
  }
  void write(Word word) { write(spelling_of(word, style_.syntax)); }
  template <typename... Words>
  void put(const Words&... words) {
    (write(words), ...);
  }
  template <typename... Words>
  void only_java(Words... words) {
    if (java_) {
      put(words...);
    }
  }

  void plan_functions() {
    const std::vector<std::string> awkward = java_ ? std::vector<std::string>{"avanza", "Paso", "paso", "fin"}
                                                   : std::vector<std::string>{"move", "da-paso", "da_paso", "_año"};
    functions_.resize(tape_.below(5));
    for (std::size_t index = 0; index < functions_.size(); ++index) {
      functions_[index] = {
          style_.is_messy ? awkward[index] : "f" + std::to_string(index),
          rekarel_ ? tape_.among({Word::define_void, Word::define_int, Word::define_bool}) : Word::define_void,
          tape_.below(rekarel_ ? 4 : 2)};
    }
  }

  std::string parameter(int index) const {
    if (!style_.is_messy) {
      return "p" + std::to_string(index);
    }
    return (java_ ? std::array{"y", "N", "n"} : std::array{"if", "n-1", "true"}).at(index);
  }

  template <typename Item>
  void list(int count, Item item) {
    for (int index = 0; index < count; ++index) {
      put(index == 0 ? Word::left_paren : Word::comma);
      item(index);
    }
    if (count > 0) {
      put(Word::right_paren);
    } else {
      only_java(Word::left_paren, Word::right_paren);
    }
  }

  void heading(Word keyword, const Function& function) {
    put(keyword, function.name);
    list(function.arity, [this](int index) { put(parameter(index)); });
  }

  void define(const Function& function) {
    current_ = &function;
    heading(function.kind, function);
    put(Word::as, Word::block_begin);
    statements(2, 1 + tape_.below(3));
    if (function.kind != Word::define_void) {
      leave();
    }
    put(Word::block_end, java_ ? "" : ";");
  }

  void statements(int depth, int count) {
    for (int index = 0; index < count; ++index) {
      statement(depth);
      put(java_ ? "" : ";");
    }
  }

  void statement(int depth) {
    switch (tape_.below(depth > 0 ? 16 : 8)) {
      case 0: action(Word::turn_left); break;
      case 1: guarded(Word::front_clear, Word::move); break;
      case 2: guarded(Word::on_beeper, Word::pick); break;
      case 3: guarded(Word::bag_has_beepers, Word::drop); break;
      case 4: jump(); break;
      case 5:
      case 6:
      case 7:
        if (call(std::nullopt, 2)) {
          only_java(Word::semicolon);
        } else {
          action(Word::turn_left);
        }
        break;
      case 8:
      case 9:
      case 10:
        header(Word::when, Word::then);
        statement(depth - 1);
        if (tape_.one_in(2)) {
          put(Word::otherwise);
          statement(depth - 1);
        }
        break;
      case 11: loop(Word::while_loop, Word::perform, depth); break;
      case 12:
      case 13: loop(Word::repeat, Word::times, depth); break;
      default:
        put(Word::block_begin);
        only_java(Word::semicolon);
        statements(depth - 1, tape_.below(5));
        put(Word::block_end);
    }
  }

  void action(Word word) {
    put(word);
    only_java(Word::left_paren, Word::right_paren, Word::semicolon);
  }

  /// Most actions test first, so that runs last.
  void guarded(Word sensor, Word word) {
    if (!tape_.one_in(6)) {
      put(Word::when, Word::left_paren, sensor, Word::right_paren, Word::then);
    }
    action(word);
  }

  void jump() {
    if (rekarel_ && loops_ > 0 && !tape_.one_in(4)) {
      put(tape_.among({Word::break_loop, Word::continue_loop}));
      only_java(Word::semicolon);
    } else if (tape_.one_in(8)) {
      action(Word::stop);
    } else if (current_ != &main_ || tape_.one_in(8)) {
      leave();
    } else {
      action(Word::turn_left);
    }
  }

  void leave() {
    if (current_->kind == Word::define_void) {
      action(Word::leave);
      return;
    }
    put(Word::leave);
    current_->kind == Word::define_int ? integer(2) : condition(2);
    only_java(Word::semicolon);
  }

  void header(Word keyword, Word after) {
    put(keyword);
    only_java(Word::left_paren);
    keyword == Word::repeat ? integer(2) : condition(2);
    put(java_ ? Word::right_paren : after);
  }

  void loop(Word keyword, Word after, int depth) {
    header(keyword, after);
    ++loops_;
    statement(depth - 1);
    --loops_;
  }

  bool call(std::optional<Word> kind, int depth) {
    const int count = static_cast<int>(functions_.size());
    const Function* callee = count == 0 ? nullptr : &functions_[tape_.below(count)];
    if (callee == nullptr || (kind && callee->kind != kind)) {
      return false;
    }
    put(callee->name);
    list(callee->arity, [&](int /*index*/) { integer(depth - 1); });
    return true;
  }

  void integer(int depth) {
    const int choice = tape_.below(depth > 0 ? 8 : 4);
    if (choice >= 6 || choice == 4) {
      put(choice == 4 ? Word::succ : Word::pred, Word::left_paren);
      integer(depth - 1);
      if (rekarel_ && tape_.one_in(3)) {
        put(Word::comma, tape_.among({"2", "0", "999999999"}));
      }
      put(Word::right_paren);
    } else if ((choice == 1 || choice == 2) && current_->arity > 0) {
      put(parameter(tape_.below(current_->arity)));
    } else if (choice == 3 && rekarel_) {
      put(global_names(style_.syntax)[tape_.below(4)]);
    } else if (choice != 5 || !call(Word::define_int, depth)) {
      put(tape_.among({"1", "0", "2", "3", "4", "5", "9", "70", rekarel_ ? "999999999" : "2147483647"}));
    }
  }

  void condition(int depth) {
    const int choice = tape_.below(depth <= 0 ? 3 : rekarel_ ? 11 : 7);
    if (choice == 2 || choice == 7) {
      put(choice == 2 ? Word::is_zero : Word::is_infinite, Word::left_paren);
      integer(depth - 1);
      put(Word::right_paren);
    } else if (choice == 3) {
      put(Word::negate, Word::left_paren);
      condition(depth - 1);
      put(Word::right_paren);
    } else if (choice == 4 || choice == 5) {
      condition(depth - 1);
      put(choice == 4 ? Word::both : Word::either);
      condition(depth - 1);
    } else if (choice == 8 || choice == 9) {
      integer(depth - 1);
      put(tape_.among({Word::less, Word::less_equal, Word::equal}));
      integer(depth - 1);
    } else if (choice != 10 || !call(Word::define_bool, depth)) {
      put(static_cast<Word>(static_cast<int>(Word::front_clear) + tape_.below(18)));
    }
  }

  Tape& tape_;
  SourceStyle style_;
  bool java_;
  bool rekarel_;
  std::vector<Function> functions_;
  Function main_;
  const Function* current_ = nullptr;
  int loops_ = 0;
  int notes_ = 0;
  std::string text_;
};

Beepers random_beepers(Tape& tape, Dialect dialect) {
  const Beepers largest = dialect == Dialect::rekarel ? kRekarelLargest : 2'147'483'647;
  return tape.among<Beepers>({0, 1, 2, 3, 7, 100, 65'536, kInfinite, kInfinite, largest - 1, largest});
}

Limits random_limits(Tape& tape, Dialect dialect) {
  Limits limits{.steps = tape.among<std::uint64_t>({0, 0, 100, 700, 5'000, 5'000}) + tape.below(200)};
  const auto maybe_lower = [&](std::uint64_t& limit, int below) { limit = tape.one_in(6) ? tape.below(below) : limit; };
  maybe_lower(limits.depth, 30);
  if (dialect == Dialect::rekarel) {
    maybe_lower(limits.memory, 40);
    maybe_lower(limits.arguments, 6);
  }
  for (const Action action : kActions) {
    maybe_lower(limits.caps[action], 40);
  }
  return limits;
}

}  // namespace

std::string random_source(Tape& tape, SourceStyle style) { return Author(tape, style).program(); }

World random_world(Tape& tape, Dialect dialect) {
  // In a large world Karel starts beside the corner of four of the machine's tiles.
  const int offset = tape.one_in(5) ? 61 : 0;
  World world{.width = offset > 0 ? 400 : 1 + tape.below(7), .height = offset > 0 ? 400 : 1 + tape.below(7)};
  const auto cell = [&] {
    return Cell{offset + 1 + tape.below(std::min(world.width, 7)), offset + 1 + tape.below(std::min(world.height, 7))};
  };
  const auto direction = [&] { return kDirections.at(tape.below(4)); };
  world.limits = random_limits(tape, dialect);
  world.karel = {cell(), direction(), random_beepers(tape, dialect)};
  for (int count = tape.below(10); count > 0; --count) {
    world.piles.push_back({cell(), random_beepers(tape, dialect)});
    world.walls.push_back({cell(), direction()});
    world.marks.push_back(cell());
  }
  world.dumps = {tape.one_in(2), tape.one_in(3), tape.one_in(2), tape.one_in(2), tape.one_in(2)};
  world.dumps.counts[kActions.at(tape.below(4))] = tape.one_in(2);
  world.prints_whole_piles = dialect == Dialect::rekarel && tape.one_in(2);
  world.normalize();
  return world;
}

void check_on_tapes(int tapes, const Claim& property) {
  constexpr int kTapeLength = 1'500;
  const auto trial = [&] {
    const auto byte = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>());
    Tape tape(*rc::gen::resize(kTapeLength, rc::gen::container<std::vector<std::uint8_t>>(byte)));
    if (const std::optional<std::string> fault = property(tape)) {
      RC_FAIL(*fault);
    }
  };
  rc::detail::TestParams parameters;
  parameters.seed = 2010;
  parameters.maxSuccess = tapes;
  const rc::detail::TestResult result = rc::detail::checkTestable(trial, rc::detail::TestMetadata(), parameters);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace jugada::karel
