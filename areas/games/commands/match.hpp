#pragma once

#include <functional>
#include <string_view>
#include <variant>

#include "call.hpp"
#include "json_reply.hpp"
#include "written_argument.hpp"

namespace jugada::commands {

/// Plays a game against the engine, as a dialogue. A subclass holds the position and knows the moves.
class Match {
 public:
  explicit Match(Call& call);
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;
  virtual ~Match() = default;

  Reply play();

 protected:
  /// Holds the sentence of a move that was made, and its record but for who made it.
  struct Made {
    Message sentence;
    JsonObject record;
    bool keeps_turn = false;
  };

  struct Ending {
    Message sentence;
    std::optional<std::string_view> winner;  // It is "human", "engine" or "draw".
  };

  /// Returns the ending of a game in which whoever cannot move loses, or wins with `--misere`.
  Ending by_last_move(bool is_humans_turn, const Message& if_human_wins, const Message& if_engine_wins) const;

  /// Tells the player to move the answer and its idea, with the argument's first table if it starts with one.
  static report::Document hint_from(games::Outcome outcome, const WrittenArgument& argument);

  Call& call_;

 private:
  /// The player may ask for these in place of a move.
  enum class Request : std::uint8_t { undo, quit };

  virtual report::Document introduction() = 0;
  /// Returns a function that brings the game back to where it is now.
  virtual std::function<void()> bookmark() = 0;
  virtual report::Document board() = 0;
  virtual report::Document hint() = 0;
  virtual bool is_over() = 0;
  virtual Ending ending(bool is_humans_turn) = 0;
  virtual Made make_engines_move() = 0;
  /// Throws `InputError`, and changes nothing, unless the line is a legal move.
  virtual Made make_typed_move(std::string_view line) = 0;

  void show(const report::Document& document);
  void tell(const Message& message) { show({{report::Paragraph{{message}}}}); }
  void show_help();
  /// The end of the input quits.
  std::variant<Made, Request> ask();

  Stream dialogue_;
  int rejected_ = 0;
};

}  // namespace jugada::commands
