#pragma once

#include <span>
#include <string>
#include <vector>

#include "jugada/karel_judge/folder.hpp"

namespace jugada::karel {

struct Submission {
  std::string path;  // It is relative to the class's folder, and may lead into a zip.
  std::size_t pupil = 0;
  std::size_t problem = 0;
  std::string bytes;
};

struct UnmatchedFile {
  std::string path;
  Message reason;
};

struct Submissions {
  std::vector<std::string> pupils;  // A pupil who has a folder is here even with no program.
  std::vector<Submission> programs;
  std::vector<UnmatchedFile> unmatched;
};

struct ProblemName {
  std::string word;   // A file's name must have this.
  std::string title;  // It may have more of this, which is then no part of a pupil's name.
};

/// Returns the word that a package's files go by: the last of its name.
std::string problem_word(const std::string& package_name);
/// Whether no file's name could tell the two words apart.
bool is_same_word(const std::string& first, const std::string& second);

/// Sorts the files of a class, which has a folder or a zip for each pupil, files named PUPIL-PROBLEM, or a folder for
/// each problem. Every file is placed or listed, except those that a system leaves behind.
/// Throws `InputError` if there are too many.
Submissions sort_submissions(const Folder& folder, std::span<const ProblemName> problems);

}  // namespace jugada::karel
