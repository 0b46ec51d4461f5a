jugada_area(karel
  SOURCES check.cpp commands.cpp compile.cpp drop_in.cpp facilities.cpp figure.cpp host_folder.cpp input.cpp judge.cpp
          output.cpp pack.cpp packages.cpp paths.cpp rewrite.cpp run.cpp standings.cpp standings_json.cpp story.cpp
          tool_line.cpp upload_form.cpp worlds.cpp
  MESSAGES judge_command karel_command
  TESTS judge_test.cpp karel_test.cpp karel_files_test.cpp karel_tools_test.cpp)
