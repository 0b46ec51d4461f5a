#pragma once

#include "jugada/karel_lang/words.hpp"
#include "jugada/karel_vm/run.hpp"
#include "jugada/messages/judge_command.hpp"
#include "jugada/messages/karel_command.hpp"
#include "jugada/messages/setting_command.hpp"
#include "option.hpp"

namespace jugada::commands::karel_option {

namespace say = messages::karel_command;
namespace judging = messages::judge_command;
namespace setting = messages::setting_command;

inline constexpr ChoiceOption<karel::Dialect> kDialect{"--dialect", "classic|rekarel", say::help_dialect};
inline constexpr Flag kShow{"--show", say::help_show};
inline constexpr ChoiceOption<karel::Tier> kEngine{"--engine", "plain|fused|native", say::help_engine};
inline constexpr TextOption kOutput{"--output", "FILE", say::help_text_output, "-o"};
inline constexpr TextOption kRun{"--run", "PROGRAM", say::help_run};
inline constexpr Flag kAscii{"--ascii", setting::help_ascii};
inline constexpr Flag kWrite{"--write", say::help_write};
inline constexpr Flag kCheck{"--check", say::help_check};
inline constexpr ChoiceOption<karel::Syntax> kTo{"--to", "pascal|java", say::help_to};
inline constexpr TextOption kReference{"--reference", "FILE", judging::help_reference};
inline constexpr NumberOption<1> kJobs{"--jobs", "N", judging::help_jobs};
inline constexpr Flag kTrust{"--trust", judging::help_trust};
inline constexpr Flag kCsv{"--csv", judging::help_csv};
inline constexpr Flag kStrict{"--strict", judging::help_strict};

inline constexpr TextOption kCase{"--case", "NAME", setting::help_case};
inline constexpr Flag kNoValidator{"--no-validator", setting::help_no_validator};
inline constexpr NumberOption<1> kWorlds{"--worlds", "N", setting::help_worlds};
inline constexpr NumberOption<0> kSeed{"--seed", "N", setting::help_seed};
inline constexpr ChoiceOption<karel::Syntax> kSyntax{"--language", "pascal|java", setting::help_language};
inline constexpr ListOption kTemplate{"--template", "FILE", setting::help_template};
/// For the benchmark, it puts in the JSON one of every so many worlds that `stress` tries.
inline constexpr NumberOption<1> kSample{"--sample", "N"};

// Only the judges' tools take the rest.
inline constexpr TextOption kInput{"--input", "WORLD", nullptr, "-i"};
inline constexpr TextOption kDump{"--dump", "world|result", nullptr, "-d"};
inline constexpr TextOption kExpectVersion{"--expect-version", "M.N", nullptr, "-e"};
inline constexpr TextOption kExpectedVersion{"--expected-version", "M.N", nullptr, "-e"};
inline constexpr TextOption kLanguage{"--language", "java|pascal", nullptr, "-l"};
inline constexpr TextOption kWidth{"--width", "N", nullptr, "-w"};
inline constexpr TextOption kHeight{"--height", "N", nullptr, "-h"};
inline constexpr Flag kDebug{"--debug"};

}  // namespace jugada::commands::karel_option
