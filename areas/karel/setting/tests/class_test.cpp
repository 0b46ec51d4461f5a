#include <gmock/gmock.h>

#include <numeric>

#include "jugada/karel_judge/zip.hpp"
#include "jugada/karel_lang/compile.hpp"
#include "jugada/karel_lang/rewrite.hpp"
#include "jugada/karel_setting/similarity.hpp"
#include "jugada/karel_setting/submissions.hpp"
#include "packages.hpp"
#include "random_karel.hpp"

namespace jugada::karel {
namespace {

using testing::ElementsAre;

/// Returns `PUPIL/PROBLEM` for each program, and then `?PATH` for each file that is left.
std::vector<std::string> placed(const std::vector<std::string>& paths, std::map<std::string, std::string> files = {}) {
  for (const std::string& path : paths) {
    files[path] = path.ends_with(".png") ? "PNG" : java_program("");
  }
  const std::vector<ProblemName> words = {{"Suma", "OMI-la-gran-suma"}, {"Camión", ""}, {"Mario", ""}, {"b", ""}};
  const Submissions sorted = sort_submissions(FolderOfStrings(files), words);
  std::vector<std::string> places;
  places.reserve(sorted.programs.size() + sorted.unmatched.size());
  for (const Submission& program : sorted.programs) {
    places.push_back(sorted.pupils[program.pupil] + "/" + words[program.problem].word);
  }
  for (const UnmatchedFile& file : sorted.unmatched) {
    places.push_back("?" + file.path);
  }
  return places;
}

TEST(Submissions, AreSortedFromFilesNamedAfterPupilAndProblem) {
  EXPECT_THAT(placed({"Mesa Uno - CAMION (1).kp.txt", "mario-suma.kp", "mesa_uno-suma v2.kj", "mesa2Suma", "mesa3-b.kp",
                      "suma-mesa4.kp"}),
              ElementsAre("Mesa Uno/Camión", "mario/Suma", "mesa2/Suma", "mesa3/b", "Mesa Uno/Suma", "mesa4/Suma"));
  EXPECT_THAT(placed({"._a-suma.kp", "Thumbs.db", "a-suma.png", "bab.kp", "suma.kp"}),
              ElementsAre("?a-suma.png", "?bab.kp", "?suma.kp"));
}

TEST(Submissions, AreSortedFromAFolderOrAZipForEachPupil) {
  EXPECT_THAT(
      placed({"3A/entregas/mario/mario-suma.kp", "3A/entregas/mario/mario.kp", "3A/entregas/suma.kp",
              "3A/entregas/x/camio\u0301n/main.kp", "3A/entregas/x/misumafinal.kp", "3A/entregas/x/suma y camion.kp",
              "3A/entregas/y_123_assignsubmission_file_/suma.kp", "3A/lista.png"},
             {{"3A/entregas/z.zip", write_zip({{"tests/b.kj", java_program("")}})}, {"3A/entregas/roto.zip", "PK"}}),
      ElementsAre("mario/Suma", "mario/Mario", "x/Camión", "x/Suma", "y/Suma", "z/b", "?3A/entregas/roto.zip",
                  "?3A/entregas/suma.kp", "?3A/entregas/x/suma y camion.kp", "?3A/lista.png"));
  EXPECT_THAT(placed({"sola/suma.kp", "sola/camion.kp"}), ElementsAre("sola/Camión", "sola/Suma"));
}

TEST(Submissions, AreSortedFromAFolderForEachProblem) {
  EXPECT_THAT(placed({"todo/camion/x.kp", "todo/suma/X-suma.kp", "todo/suma/y/a.kp"}),
              ElementsAre("x/Camión", "x/Suma", "y/Suma"));
}

TEST(Submissions, NeverMixTwoPupilsNorSplitOne) {
  EXPECT_THAT(placed({"ana-la-gran-suma.kp", "ana-camion.kp", "gala-gran-suma.kp", "m1-1-b.kp", "m11-b.kp"}),
              ElementsAre("ana/Camión", "ana/Suma", "gala/Suma", "m1-1/b", "m11/b"));
  EXPECT_THAT(placed({"entregas/x/suma.kp", "entregas/y/suma.kp", "enunciados/a.png"}),
              ElementsAre("x/Suma", "y/Suma", "?enunciados/a.png"));
  EXPECT_THAT(placed({"3A/x/suma.kp", "3A/y/suma.kp", "3C/x-suma.kp"}),
              ElementsAre("3A/x/Suma", "3A/y/Suma", "3C/x/Suma"));
  EXPECT_THAT(placed({"x/v1/suma.kp", "x/v2/suma.kp", "y/suma.kp"}), ElementsAre("x/Suma", "x/Suma", "y/Suma"));
  EXPECT_THAT(placed({"x/x-suma.kp", "y/nueva-suma.kp", "y/y-suma.kp"}), ElementsAre("x/Suma", "y/Suma", "y/Suma"));
}

TEST(Submissions, TakeTheProblemFromAnyFolderAbove) {
  EXPECT_THAT(placed({"tarea suma/x/a.kp", "tarea suma/y/a.kp"}), ElementsAre("x/Suma", "y/Suma"));
  EXPECT_THAT(placed({"tarea suma/x.kp", "tarea suma/y.kp"}), ElementsAre("x/Suma", "y/Suma"));
  EXPECT_THAT(placed({"x-camion/main.kp", "x-suma/main.kp", "y mario/suma.kp"}),
              ElementsAre("x/Camión", "x/Suma", "y mario/Suma"));
}

TEST(Submissions, GoByTheLastWordOfAPackage) {
  EXPECT_EQ(problem_word("OMIPS-2021-Camión"), "Camión");
  EXPECT_EQ(problem_word("la_suma "), "suma");
  EXPECT_EQ(problem_word("--"), "");
}

Fingerprint fingerprint_of_text(const std::string& text) { return fingerprint_of(compile(text).program.value()); }

TEST(Similarity, IgnoresTheLanguageTheLayoutAndTheNames) {
  std::size_t runs = 0;
  check_on_tapes(200, [&](Tape& tape) -> std::optional<std::string> {
    const Dialect dialect = tape.among({Dialect::classic, Dialect::rekarel});
    const Compilation source = compile(random_source(tape, {Syntax::pascal, dialect, true}), {dialect});
    const Fingerprint own = fingerprint_of(source.program.value());
    runs += own.size();
    const Compilation translated = compile(translate(source, Syntax::java), {dialect});
    return fingerprint_of(translated.program.value()) == own ? std::nullopt : std::optional(source.text);
  });
  EXPECT_GT(runs, 200);
}

TEST(Similarity, CountsRunsOfFivePiecesThatCanBeReachedWithinOneFunction) {
  const std::string four = "move(); turnleft(); pickbeeper(); putbeeper();";
  EXPECT_EQ(fingerprint_of_text(java_program(four)).size(), 1);  // The fifth piece is the end.
  EXPECT_EQ(fingerprint_of_text(java_program(four + "turnoff();" + four, "void f() {" + four + four + "}")).size(), 1);
  EXPECT_EQ(fingerprint_of_text(java_program("f();", "void f() { move(); move(); move(); }")).size(), 0);
}

TEST(Similarity, NeedsTwentyRunsAndThreeFifthsOfTheSmallerSet) {
  const auto from = [](std::uint64_t first, std::size_t count) {
    Fingerprint runs(count);
    std::iota(runs.begin(), runs.end(), first);
    return runs;
  };
  EXPECT_FALSE(likeness_of(from(0, 19), from(0, 19)));
  EXPECT_TRUE(likeness_of(from(0, 20), from(0, 900)));
  EXPECT_EQ(likeness_of(from(0, 50), from(20, 70)).value().shared, 30);
  EXPECT_FALSE(likeness_of(from(0, 50), from(21, 70)));
}

}  // namespace
}  // namespace jugada::karel
