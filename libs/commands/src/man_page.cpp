#include "man_page.hpp"

#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/man_page.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::man_page;

std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char byte : text) {
    switch (byte) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '\'': roff += "\\(aq"; break;
      case '"': roff += "\\(dq"; break;
      case '^': roff += "\\(ha"; break;
      default: roff += byte;
    }
  }
  return roff;
}

class Page {
 public:
  explicit Page(Language language) : language_(language) {}

  /// A request, and then a line of text.
  void add(std::string_view request, const Message& text) {
    roff.append(request).append("\n").append(escaped(to_text(text, language_))).append("\n");
  }
  void entry(std::string_view term, const Message& meaning) { add(".TP\n.B " + escaped(term), meaning); }

  void options(const std::vector<Option>& list) {
    for (const Option& option : list) {
      if (option.help != nullptr) {
        entry(spelled(option, language_), option.help());
      }
    }
  }

  void command(const Command& command) {
    const std::string name = full_name(command, language_);
    const std::string alias = full_name(command, language_ == Language::es ? Language::en : Language::es);
    add(".SS", verbatim(name) + (command.operands == nullptr ? Message() : command.operands()));
    add(".PP", command.summary() + (alias == name ? Message() : messages::cli::alias(alias)));
    options(command.options);
    add(".PP", messages::cli::example());
    add(".RS\n.EX", verbatim(trim(name + " " + std::string(command.example))));
    roff += ".EE\n.RE\n";
  }

  std::string roff = ".TH JUGADA 1 \"\" \"jugada " JUGADA_VERSION "\"\n.nh\n.ad l\n";

 private:
  Language language_;
};

}  // namespace

Reply man_page(Call& call) {
  Page page(call.language());
  page.add(".SH", say::name());
  page.add(".PP", say::one_line());
  page.add(".SH", say::synopsis());
  page.add(".PP", say::usage());
  page.add(".SH", say::description());
  page.add(".PP", messages::cli::about() + messages::cli::more_help());
  page.add(".SH", say::options());
  page.options(common_options());
  page.add(".SH", say::commands());
  for (const Command& command : command_table()) {
    if (!command.is_private()) {
      page.command(command);
    }
  }
  page.add(".SH", say::exit_status());
  page.entry("0", say::answered());
  page.entry("1", say::found_errors());
  page.entry("2", say::bad_input());
  page.entry("3", say::limit());
  page.entry("16-52", say::karel_stopped());
  page.entry("70", say::bug());
  page.add(".SH", say::environment());
  page.entry("JUGADA_LANG", say::language());
  page.entry("JUGADA_PYTHON3, JUGADA_PYTHON2", say::python());
  page.entry("NO_COLOR", say::no_colour());
  page.entry("BROWSER", say::browser());
  page.add(".SH", say::files());
  page.entry("PREFIX/share/doc/jugada", say::manual());
  page.entry("PREFIX/libexec/jugada", say::drop_ins());
  return {.text = page.roff};
}

}  // namespace jugada::commands
