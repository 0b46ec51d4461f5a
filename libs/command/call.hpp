#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "arguments.hpp"
#include "common_options.hpp"
#include "json.hpp"
#include "jugada/commands/host.hpp"
#include "jugada/core/budget.hpp"
#include "jugada/core/int.hpp"
#include "jugada/report/render.hpp"
#include "source.hpp"

namespace jugada::commands {

namespace exit_code {
inline constexpr int kCompileError = 1;
inline constexpr int kBadInput = 2;
inline constexpr int kLimit = 3;
inline constexpr int kBug = 70;
}  // namespace exit_code

/// Holds a handler's answer. Nothing of it is printed until the handler has returned it whole.
struct Reply {
  std::string text;                          // It goes to standard output as it is, as the XML of Karel does.
  std::vector<TextPiece> json;               // It follows the text, with a line end.
  std::optional<report::Document> document;  // It goes to standard output, in the format asked for.
  std::string remarks;                       // They go to standard error, afterwards.
  int exit = 0;
  /// They are the answer in brief, each with its heading, for a table of several answers.
  std::vector<std::pair<Message, Message>> figures;

  std::string whole_text() const { return text + joined(json) + (json.empty() ? "" : "\n"); }
};

/// Holds one use of a command: its arguments, and the host as a handler sees it.
class Call {
 public:
  static constexpr std::size_t kMostInputBytes = std::size_t{256} << 20;

  /// `language` applies unless the arguments name one.
  Call(Arguments arguments, Host& host, Language language);
  /// Makes a call with other arguments that shares the budget of `whole`, which must outlive it.
  Call(Arguments arguments, Call& whole);

  const Arguments& arguments() const { return arguments_; }
  const std::vector<std::string>& operands() const { return arguments_.operands; }
  bool has(const Option& option) const { return arguments_.options.contains(option.name); }
  /// Returns an empty text if the option is absent.
  std::string value(const TextOption& option) const { return has(option) ? arguments_.options.at(option.name) : ""; }
  std::vector<std::string> values(const ListOption& option) const;
  Source option_source(const TextOption& option) const;
  template <int kLeast>
  std::optional<Int> number(const NumberOption<kLeast>& option) const {
    return number_from(option, kLeast);
  }
  template <typename Enum>
  std::optional<Enum> choice(const ChoiceOption<Enum>& option) const {
    const std::optional<std::size_t> index = index_of_choice(option);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  /// Throws if both options are present.
  void refuse_together(const Option& first, const Option& second) const;

  Language language() const { return language_; }
  report::Format format() const { return choice(common_option::kFormat).value_or(report::Format::text); }
  bool wants_json() const { return has(common_option::kJson); }
  /// The studio's page wants an answer twice over: its JSON, for the picture, and its document.
  bool is_for_page() const { return has(common_option::kPage); }
  /// Returns what `as_json` or `as_document` returns, whichever is wanted.
  template <typename AsJson, typename AsDocument>
  Reply reply(AsJson as_json, AsDocument as_document) const {
    Reply answer = wants_json() || is_for_page() ? as_json() : Reply();
    if (!wants_json()) {
      answer.document = as_document();
    }
    return answer;
  }
  std::string text_of(const Message& message) const { return to_text(message, language_); }

  /// Throws if `--timeout` is no number of seconds.
  Budget::Seconds timeout() const;
  /// The time counts from the first use, so that waiting for input spends none.
  Budget& budget();

  Host& host() { return host_; }
  /// Returns a file's bytes, or standard input's for `-`. It may stop after more than `enough`.
  std::string read_bytes(const std::string& path, std::size_t enough);
  /// More than `most` bytes is bad input.
  std::string read_whole(const std::string& path, std::size_t most);
  /// Reads a whole file as text. More than `kMostInputBytes`, or any encoding but UTF-8, is bad input.
  Source read_text(const std::string& path);
  /// Returns a line of standard input, decoded and without its end, or nothing once the input ends.
  std::optional<std::string> read_line();
  static std::string name_of(const std::string& path) { return path == "-" ? "<stdin>" : path; }
  void write_file(const std::string& path, std::string_view contents);
  void remove_file(const std::string& path);
  void make_folder(const std::string& path);

  /// Renders it as the stream should get it: coloured and wrapped on a terminal.
  std::string render(const report::Document& document, Stream stream) const;
  std::string render(const Complaint& complaint) const;
  /// Writes at once, having cleared the progress line.
  void write(Stream stream, std::string_view text);
  void warn(const std::vector<Complaint>& warnings);

 private:
  std::optional<Int> number_from(const TextOption& option, int least) const;
  std::optional<std::size_t> index_of_choice(const TextOption& option) const;
  bool has_colour(Stream stream) const;

  Arguments arguments_;
  Host& host_;
  Language language_;
  Call* whole_ = nullptr;
  std::optional<Budget> budget_;
  bool shows_progress_ = false;
};

/// Returns the language that the environment asks for.
Language default_language(const Host& host);

/// Marks diagnostics as warnings, and places them.
std::vector<Complaint> as_warnings(const Source& source, std::vector<Diagnostic> diagnostics);

}  // namespace jugada::commands
