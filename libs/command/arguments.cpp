#include "arguments.hpp"

#include <algorithm>
#include <utility>

#include "common_options.hpp"
#include "jugada/core/nearest.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

bool looks_like_option(std::string_view word) {
  const std::size_t dashes = word.starts_with("--") ? 2 : 1;
  return word.starts_with('-') && word.size() > dashes && is_ascii_letter(word[dashes]);
}

class ArgumentReader {
 public:
  /// With `expected`, only the options of that command are known.
  ArgumentReader(const std::vector<std::string>& words, CommandTable table, const Command* expected)
      : words_(words), expected_(expected), result_{.table = table} {}

  Arguments read() && {
    bool options_ended = false;
    while (at_ < words_.size()) {
      const std::string& word = words_[at_++];
      if (word == "--" && !options_ended) {
        options_ended = true;
      } else if (looks_like_option(word) && !options_ended) {
        option(word);
      } else {
        plain_word(word);
      }
    }
    check_options();
    count_operands();
    return std::move(result_);
  }

 private:
  void complain(const Message& mistake) {
    if (result_.mistake.empty()) {
      result_.mistake = mistake;
    }
  }

  /// Returns the commands that the words so far could still become.
  std::vector<const Command*> candidates() const {
    std::vector<const Command*> found;
    for (const Command& command : result_.table) {
      if (is_settled_ ? &command == result_.command : !result_.area || command.area.is(result_.area->english)) {
        found.push_back(&command);
      }
    }
    return found;
  }

  void plain_word(const std::string& word) {
    if (!result_.area && (word == "help" || word == "ayuda")) {
      result_.options[common_option::kHelp.name];
    } else if (is_settled_ || !name_word(word)) {
      is_settled_ = true;
      result_.operands.push_back(word);
    }
  }

  /// Returns whether the word names an area or a command.
  bool name_word(const std::string& word) {
    const bool wants_area = !result_.area;
    NearestName nearest(word);
    // These names have an accent in Spanish.
    const std::string plain = word == "sucesión" ? "sucesion" : word == "patrón" ? "patron" : word;
    bool is_name = false;
    for (const Command* command : candidates()) {
      const Name& name = wants_area ? command->area : command->name;
      if (name.is(plain)) {
        is_name = true;
        result_.area = command->area;
        result_.command = !wants_area || command->name.english.empty() ? command : result_.command;
      }
      if (!command->is_private()) {
        nearest.offer(name.english);
        nearest.offer(name.spanish);
      }
    }
    is_settled_ = is_name && !wants_area;
    // An area that is a command itself takes numbers, so a word near a name is still a slip.
    if (!is_name && (result_.command == nullptr || (!nearest.best().empty() && is_ascii_letter(word.front())))) {
      const bool lacks_hint = !wants_area && nearest.best().empty();
      complain(say::unknown_command(shortened(word)) +
               (lacks_hint ? say::needs_command(result_.area->english) : nearest.question()));
    }
    return is_name;
  }

  /// Returns the options of the command, or of every command that it may yet turn out to be.
  std::vector<const Option*> known_options() const {
    std::vector<const Option*> known;
    for (const Command* command : expected_ != nullptr ? std::vector{expected_} : candidates()) {
      for (const Option& option : command->options) {
        known.push_back(&option);
      }
    }
    for (const Option& option : common_option::kAll) {
      known.push_back(&option);
    }
    return known;
  }

  const Option* find_option(std::string_view word) const {
    const std::string_view name = word.substr(0, word.find('='));
    const std::vector<const Option*> known = known_options();
    const auto found = std::ranges::find_if(known, [&](const Option* option) {
      return !name.empty() && (option->name == name || option->short_name == name);
    });
    return found == known.end() ? nullptr : *found;
  }

  void reject_option(std::string_view name) {
    NearestName nearest(name.substr(name.find_first_not_of('-')));
    for (const Option* option : known_options()) {
      if (option->help != nullptr) {
        nearest.offer(option->name.substr(2));
      }
    }
    complain(say::unknown_option(shortened(name)) +
             (nearest.best().empty() ? Message() : say::nearest_option(nearest.best())));
  }

  void option(const std::string& word) {
    const std::size_t equals = word.find('=');
    const Option* option = find_option(word);
    if (option == nullptr) {
      reject_option(std::string_view(word).substr(0, equals));
      return;
    }
    std::string value;
    if (equals != std::string::npos) {
      value = word.substr(equals + 1);
      if (option->value.empty()) {
        complain(say::takes_no_value(option->name));
      }
    } else if (!option->value.empty()) {
      if (at_ == words_.size() || find_option(words_[at_]) != nullptr) {
        complain(say::needs_value(option->name, value_name(*option)));
        return;
      }
      value = words_[at_++];
    }
    store(*option, value);
  }

  void store(const Option& option, const std::string& value) {
    if (option.may_repeat) {
      result_.options[option.name];
      result_.repeated.emplace(option.name, value);
    } else if (!result_.options.emplace(option.name, value).second && result_.options[option.name] != value) {
      complain(say::given_twice(option.name));
    }
  }

  /// An option read before the command was known may belong to another, or take other values there.
  void check_options() {
    is_settled_ = is_settled_ || result_.command != nullptr;
    for (const auto& [name, value] : result_.options) {
      const Option* option = find_option(name);
      const std::vector<std::string_view> choices =
          option == nullptr ? std::vector<std::string_view>() : choices_of(*option);
      if (option == nullptr) {
        reject_option(name);
      } else if (!choices.empty() && std::ranges::find(choices, value) == choices.end()) {
        std::vector<Message> allowed(choices.size());
        std::ranges::transform(choices, allowed.begin(), [](std::string_view choice) { return verbatim(choice); });
        complain(say::bad_choice(name, any_of(allowed), shortened(value)));
      }
    }
  }

  void count_operands() {
    const Command* command = result_.command;
    if (command == nullptr) {
      return;
    }
    if (result_.operands.size() > command->most_operands) {
      complain(say::extra_operand(shortened(result_.operands[command->most_operands])));
    } else if (result_.operands.size() < command->least_operands &&
               !result_.options.contains(common_option::kHelp.name)) {
      complain(say::missing_operand(command->is_private() ? verbatim("FILE") : command->operands()));
    }
  }

  const std::vector<std::string>& words_;
  const Command* expected_;
  std::size_t at_ = 0;
  bool is_settled_ = false;  // No further word can name a command.
  Arguments result_;
};

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words, CommandTable table) {
  Arguments arguments = ArgumentReader(words, table, nullptr).read();
  if (arguments.mistake.empty()) {
    return arguments;
  }
  // An option before the command may have been taken for another command's, as `--to` and `--first` can be.
  for (const Command& command : table) {
    if (Arguments other = ArgumentReader(words, table, &command).read(); other.command == &command) {
      if (other.mistake.empty()) {
        return other;
      }
      arguments = std::move(other);
    }
  }
  return arguments;
}

std::string full_name(const Command& command, Language language) {
  std::string name = "jugada " + std::string(command.area.in(language));
  return command.name.english.empty() ? name : name.append(" ").append(command.name.in(language));
}

}  // namespace jugada::commands
