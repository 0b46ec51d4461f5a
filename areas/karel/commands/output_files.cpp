#include "output_files.hpp"

#include <algorithm>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/folder.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_world/legacy.hpp"
#include "jugada/karel_world/text_world.hpp"
#include "jugada/messages/karel_command.hpp"
#include "karel_options.hpp"
#include "paths.hpp"

namespace jugada::commands {
namespace {

namespace say = messages::karel_command;

bool has_ending(const std::string& path, std::initializer_list<std::string_view> endings) {
  return std::ranges::any_of(endings, [name = to_lower(path)](std::string_view end) { return name.ends_with(end); });
}

/// Whether the words are near the start, where only a name or a comment may come before them.
bool opens_with(std::string_view text, std::string_view words) {
  constexpr std::size_t kNear = 1000;
  return to_lower(text.substr(0, kNear)).find(words) != std::string::npos;
}

bool is_program(const std::string& path, std::string_view text) {
  return has_ending(path, {".kp", ".kj", ".rk", ".pas", ".java", ".py", ".py2", ".py3"}) || karel::syntax_of(text) ||
         opens_with(text, "iniciar-programa") || opens_with(text, "class program");
}

bool is_world(const std::string& path, std::string_view text) {
  return has_ending(path, {".in", ".mundo", ".mdo", ".kec"}) || opens_with(text, "<ejecucion") ||
         text.find_first_not_of("01234Xx^>v< \t\r\n") == std::string_view::npos;  // Such a text is a grid of Rebelde.
}

/// Throws if the file is an input of the command, or a program or a world that writing would change.
void refuse_to_lose(Call& call, const std::string& path, std::string_view contents) {
  std::vector<std::string> inputs = call.operands();
  inputs.insert(inputs.end(), {call.value(karel_option::kRun), call.value(karel_option::kReference),
                               call.value(karel_option::kInput)});
  if (std::ranges::any_of(inputs, [&](const std::string& input) { return call.host().is_same_file(input, path); })) {
    throw InputError(say::would_overwrite(path));
  }
  const std::string old = call.read_bytes(path, std::max(contents.size(), karel::kMostSourceBytes));
  if (old.empty() || old == contents) {
    return;
  }
  // Without its zeros and its high bytes, a file in UTF-16 starts as it would in UTF-8.
  std::string text = old;
  std::erase_if(text, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
  if (is_program(path, text)) {
    throw InputError(say::would_overwrite_program(path));
  }
  if (is_world(path, text) || karel::reads_as_text_world(decode_text(old).text) || karel::has_mdo_signature(old)) {
    throw InputError(say::would_overwrite_world(path));
  }
}

}  // namespace

std::string bytecode_name(const std::string& source) {
  return source == "-" ? "-" : karel::stem_of(base_name(source)) + ".kx";
}

void write_beside(Call& call, const std::string& path, std::string_view contents) {
  if (call.host().is_stored_file(path)) {
    refuse_to_lose(call, path, contents);
  }
  call.write_file(path, contents);
}

bool write_output(Call& call, std::string_view contents) {
  const bool has_file = call.has(karel_option::kOutput) && call.value(karel_option::kOutput) != "-";
  if (has_file) {
    write_beside(call, call.value(karel_option::kOutput), contents);
  }
  return has_file;
}

}  // namespace jugada::commands
