#include "man_page.hpp"

#include "common_options.hpp"
#include "jugada/core/text.hpp"
#include "jugada/messages/cli.hpp"
#include "jugada/messages/man_page.hpp"
#include "option_text.hpp"

namespace jugada::commands {
namespace {

namespace man = messages::man_page;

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

  /// Adds a request, and then a line of text.
  void add(std::string_view request, const Message& text) {
    roff.append(request).append("\n").append(escaped(to_text(text, language_))).append("\n");
  }
  void entry(std::string_view term, const Message& meaning) { add(".TP\n.B " + escaped(term), meaning); }

  void options(std::span<const Option> list) {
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
  page.add(".SH", man::name());
  page.add(".PP", man::one_line());
  page.add(".SH", man::synopsis());
  page.add(".PP", man::usage());
  page.add(".SH", man::description());
  page.add(".PP", messages::cli::about() + messages::cli::more_help());
  page.add(".SH", man::options());
  page.options(common_option::kAll);
  page.add(".SH", man::commands());
  for (const Command& command : call.arguments().table) {
    if (!command.is_private()) {
      page.command(command);
    }
  }
  page.add(".SH", man::exit_status());
  page.entry("0", man::answered());
  page.entry("1", man::found_errors());
  page.entry("2", man::bad_input());
  page.entry("3", man::limit());
  page.entry("16-52", man::karel_stopped());
  page.entry("70", man::bug());
  page.add(".SH", man::environment());
  page.entry("JUGADA_LANG", man::language());
  page.entry("JUGADA_PYTHON3, JUGADA_PYTHON2", man::python());
  page.entry("NO_COLOR", man::no_colour());
  page.entry("BROWSER", man::browser());
  page.add(".SH", man::files());
  page.entry("PREFIX/share/doc/jugada", man::manual());
  page.entry("PREFIX/libexec/jugada", man::drop_ins());
  return {.text = page.roff};
}

}  // namespace jugada::commands
