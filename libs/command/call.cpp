#include "call.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "jugada/core/number.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::cli;

constexpr std::string_view kClearLine = "\r\x1b[K";

Message describe(const std::system_error& error) {
  const std::error_code code = error.code();
  if (code == std::errc::no_such_file_or_directory || code == std::errc::not_a_directory) {
    return say::file_missing();
  }
  if (code == std::errc::permission_denied || code == std::errc::read_only_file_system) {
    return say::file_forbidden();
  }
  if (code == std::errc::is_a_directory) {
    return say::file_is_folder();
  }
  return code == std::errc::no_space_on_device ? say::disk_full() : verbatim(code.message());
}

}  // namespace

Call::Call(Arguments arguments, Host& host, Language language)
    : arguments_(std::move(arguments)), host_(host), language_(choice(common_option::kLang).value_or(language)) {}

Call::Call(Arguments arguments, Call& whole)
    : arguments_(std::move(arguments)), host_(whole.host_), language_(whole.language_), whole_(&whole) {}

std::vector<std::string> Call::values(const ListOption& option) const {
  std::vector<std::string> all;
  for (auto [value, end] = arguments_.repeated.equal_range(option.name); value != end; ++value) {
    all.push_back(value->second);
  }
  return all;
}

Source Call::option_source(const TextOption& option) const {
  return {Source::Kind::option, std::string(option.name), decode_text(value(option)).text};
}

std::optional<Int> Call::number_from(const TextOption& option, int least) const {
  if (!has(option)) {
    return std::nullopt;
  }
  return option_source(option).read([&](std::string_view text) {
    Int given = parse_integer(text);
    if (given < least) {
      throw InputError(say::number_too_small(least), SourceRange::between(0, text.size()));
    }
    return given;
  });
}

std::optional<std::size_t> Call::index_of_choice(const TextOption& option) const {
  const std::vector<std::string_view> choices = choices_of(option);
  const auto found = std::ranges::find(choices, value(option));
  return found == choices.end() ? std::nullopt : std::optional<std::size_t>(found - choices.begin());
}

void Call::refuse_together(const Option& first, const Option& second) const {
  if (has(first) && has(second)) {
    throw InputError(say::not_together(first.name, second.name));
  }
}

Budget::Seconds Call::timeout() const {
  if (!has(common_option::kTimeout)) {
    return Budget::Seconds(arguments_.command->default_timeout);
  }
  const Rational seconds = option_source(common_option::kTimeout).read(parse_rational);
  if (seconds < 0) {
    throw InputError(say::bad_timeout(shortened(value(common_option::kTimeout))));
  }
  // GMP rounds a fraction down, so 0.1 would be shown as 0.09999999999999999. A division of doubles does not.
  constexpr int kBillion = 1'000'000'000;
  const Int nanoseconds = round_up(std::min<Rational>(seconds, kBillion) * kBillion);
  return Budget::Seconds(nanoseconds.get_d() / kBillion);
}

Budget& Call::budget() {
  if (whole_ != nullptr || budget_) {
    return budget_ ? *budget_ : whole_->budget();
  }
  Budget& budget = budget_.emplace(timeout());
  // The time of a command that waits for the user is no sign of work.
  const Command& command = *arguments_.command;
  if (host_.terminal_columns(Stream::error) > 0 && (command.default_timeout > 0 || command.is_batch)) {
    budget.on_progress([this](Budget::Seconds elapsed) {
      write(Stream::error, text_of(say::working(static_cast<std::int64_t>(elapsed.count()))));
      shows_progress_ = true;
    });
  }
  return budget;
}

std::string Call::read_bytes(const std::string& path, std::size_t enough) {
  if (path == "-" && host_.terminal_columns(Stream::input) > 0 && host_.terminal_columns(Stream::error) > 0) {
    write(Stream::error, text_of(say::reading_keyboard()) + "\n");
  }
  try {
    return path == "-" ? host_.read_input(enough) : host_.read_file(path, enough);
  } catch (const std::system_error& error) {
    throw InputError(say::cannot_read(name_of(path), describe(error)));
  }
}

std::string Call::read_whole(const std::string& path, std::size_t most) {
  std::string bytes = read_bytes(path, most);
  if (bytes.size() > most) {
    throw InputError(say::file_too_large(name_of(path), most >> 20));
  }
  return bytes;
}

std::optional<std::string> Call::read_line() try {
  std::optional<std::string> line = host_.read_line(kMostInputBytes);
  if (line && line->size() > kMostInputBytes) {
    throw InputError(say::file_too_large(name_of("-"), kMostInputBytes >> 20));
  }
  return line ? std::optional(decode_text(std::move(*line)).text) : std::nullopt;
} catch (const std::system_error& error) {
  throw InputError(say::cannot_read(name_of("-"), describe(error)));
}

Source Call::read_text(const std::string& path) {
  Source source{Source::Kind::data, name_of(path), read_whole(path, kMostInputBytes)};
  source.read(require_utf8);
  return source;
}

void Call::write_file(const std::string& path, std::string_view contents) {
  try {
    host_.write_file(path, contents);
  } catch (const std::system_error& error) {
    throw InputError(say::cannot_write(path, describe(error)));
  }
}

void Call::remove_file(const std::string& path) {
  try {
    host_.remove_file(path);
  } catch (const std::system_error& error) {
    throw InputError(say::cannot_write(path, describe(error)));
  }
}

void Call::make_folder(const std::string& path) {
  try {
    host_.make_folder(path);
  } catch (const std::system_error& error) {
    throw InputError(say::cannot_write(path, describe(error)));
  }
}

bool Call::has_colour(Stream stream) const {
  return host_.terminal_columns(stream) > 0 && host_.variable("NO_COLOR").empty() && host_.variable("TERM") != "dumb";
}

std::string Call::render(const report::Document& document, Stream stream) const {
  return report::render(document, report::Format::text, language_,
                        {host_.terminal_columns(stream), has_colour(stream)});
}

std::string Call::render(const Complaint& complaint) const {
  const std::string heading = text_of(complaint.heading);
  return (has_colour(Stream::error) ? "\x1b[1m" + heading + "\x1b[0m" : heading) + "\n" + complaint.excerpt;
}

void Call::write(Stream stream, std::string_view text) {
  if (whole_ != nullptr) {
    return whole_->write(stream, text);
  }
  try {
    if (std::exchange(shows_progress_, false)) {
      host_.write(Stream::error, kClearLine);
    }
    host_.write(stream, text);
  } catch (const std::system_error& error) {
    // With standard error broken there is nowhere to complain, and the answer may still get out.
    if (stream == Stream::output) {
      throw InputError(say::cannot_write("<stdout>", describe(error)));
    }
  }
}

void Call::warn(const std::vector<Complaint>& warnings) {
  for (const Complaint& warning : warnings) {
    write(Stream::error, render(warning));
  }
}

Language default_language(const Host& host) {
  if (const std::string chosen = to_lower(host.variable("JUGADA_LANG")); chosen.starts_with("e")) {
    return chosen.starts_with("en") ? Language::en : Language::es;
  }
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"}) {
    if (const std::string locale = host.variable(name); !locale.empty()) {
      return locale.starts_with("en") ? Language::en : Language::es;
    }
  }
  return Language::es;
}

std::vector<Complaint> as_warnings(const Source& source, std::vector<Diagnostic> diagnostics) {
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.message = say::warning(diagnostic.message);
  }
  return source.locate(diagnostics);
}

}  // namespace jugada::commands
