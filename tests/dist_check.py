"""The files of `make dist`, used outside the checkout. `make test-dist` runs this; it takes minutes, so CI does not.

The Windows binary runs under Wine. Its validators are tried if WINDOWS_PYTHON is the path of a python.exe.
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from tools.installed import FROG_LINE, ROOT, Installed, InstalledOnLinux, build_example, run


def released(pattern):
    (file,) = (ROOT / "build" / "dist").glob(pattern)
    return file


class Released:
    def test_the_binary_holds_the_studio(self):
        self.jugada("studio", "--out", "página.html")
        self.assertEqual((self.folder / "página.html").read_bytes(), released("*.html").read_bytes())


class Sources(unittest.TestCase):
    def test_they_hold_jugada_and_each_lgpl_library(self):
        with tarfile.open(released("*-sources.tar")) as archive:
            names = " ".join(Path(name).name for name in archive.getnames())
        for pattern in [r"jugada-\S+\.tar\.gz", r"gmp_\S+\.orig", r"glibc_\S+\.orig", r"libseccomp_\S+\.orig"]:
            self.assertRegex(names, pattern)


class Tarball(Released, InstalledOnLinux, unittest.TestCase):
    @staticmethod
    def unpack(folder):
        shutil.unpack_archive(released("*.tar.gz"), folder)
        return next(folder.glob("jugada-*"))


class Deb(Released, InstalledOnLinux, unittest.TestCase):
    @staticmethod
    def unpack(folder):
        run("dpkg-deb", "--extract", released("*.deb"), folder)
        return folder / "usr"


class Windows(Released, Installed, unittest.TestCase):
    @classmethod
    def put_in(cls, folder):
        shutil.unpack_archive(released("*.zip"), folder)
        cls.documents = next(folder.glob("jugada-*"))
        (folder / "wine").mkdir()
        # TMPDIR puts accents in the cases' paths. Wine finds its server through it, so it is the same for all.
        settings = mock.patch.dict(os.environ, WINEPREFIX=str(folder / "wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                                   TMPDIR=str(folder))
        settings.start()
        cls.addClassCleanup(settings.stop)
        # Wine's own processes stay, so that each command starts fast, and they must not hold a test's pipes.
        for words in (["wineserver", "--persistent"], ["wineboot", "--init"]):
            subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        cls.addClassCleanup(subprocess.run, "wineserver --kill; wineserver --wait", shell=True)
        cls.command = [folder / "jugada"]
        cls.command[0].write_text(f'#!/bin/sh\nexec wine "{cls.documents}/jugada.exe" "$@"\n')
        cls.command[0].chmod(0o700)

    def test_every_case_passes(self):
        print(run(sys.executable, ROOT / "tests" / "tools" / "run_cases.py", *self.command,
                  *sorted(ROOT.glob("tests/cases/*.jsonl"))))

    def test_the_output_is_that_of_linux_byte_for_byte(self):
        for words in (["rana", "cuenta", "--jumps", "(±1,±2) (3,0)", "--region", "x²+y² ≤ 99", "--explain"],
                      ["rebelde", "genera", "--size", "9x7", "--exits", "3", "--seed", "5"],
                      ["nim", "3", "5", "--format", "svg"]):
            words += ["--lang", "es"]
            self.assertEqual(self.jugada(*words), run(ROOT / "build" / "jugada", *words))

    def test_paths_have_accents_backslashes_and_wildcards(self):
        package = shutil.copytree(self.documents / "examples" / "cosecha", self.folder / "olimpiada" / "niño")
        shutil.copy(package / "solutions" / "una-fila.kj", package / "solutions" / "José 山.kj")
        self.jugada("karel", "pack", "olimpiada\\niño", "-o", "olimpiada\\añejo.zip")
        answer = self.jugada("karel", "judge", "olimpiada\\añejo.zip", "olimpiada\\*\\solutions\\*", "--json")
        self.assertEqual([result["score_exact"] for result in json.loads(answer)["results"]], ["40", "100", "40"])
        self.assertIn("José 山", answer)
        with self.assertRaisesRegex(AssertionError, "inside"):
            self.jugada("karel", "pack", "olimpiada\\niño", "-o", "OLIMPIADA\\niño\\a.zip", "--lang", "en")
        self.jugada("karel", "compile", "olimpiada/niño/solutions/solution.kp", "-o", "NUL")

    def test_a_star_between_numbers_multiplies(self):
        (self.folder / "2023").touch()
        self.assertEqual(self.jugada("nim", "2*3"), self.jugada("nim", "6"))

    def test_a_copy_under_a_tools_name_is_that_tool(self):
        self.assertEqual(run("wine", shutil.copy(self.documents / "jugada.exe", self.folder / "Karel.EXE"), "-v"),
                         "2.3.1\n")

    def test_wine_cannot_confine_a_validator(self):
        self.package_with("print(1)")
        with self.assertRaisesRegex(AssertionError, "cannot confine.*--trust"):
            self.jugada("karel", "judge", "piña", "piña/solutions/solution.kp", "--lang", "en")

    @unittest.skipUnless(os.environ.get("WINDOWS_PYTHON"), "there is no Python for Windows")
    def test_a_custom_validator_judges(self):
        os.environ["JUGADA_PYTHON3"] = "Z:" + os.environ["WINDOWS_PYTHON"].replace("/", "\\")
        self.addCleanup(os.environ.pop, "JUGADA_PYTHON3")
        self.package_with("import libkarel\nprint(0.25 if libkarel.load_dict()['case_input'].w > 0 else 0)")
        answer = json.loads(self.jugada("karel", "judge", "piña", "piña/solutions/solution.kp", "--trust", "--json"))
        self.assertEqual((answer["validator"], answer["results"][0]["score_exact"]), ("custom-py3", "25"))
        self.assertEqual(list(self.folder.glob("jugada-" + "?" * 16)), [])


class Source(unittest.TestCase):
    def test_another_project_fetches_and_builds_the_libraries(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertIn(FROG_LINE, build_example(Path(folder), f"-DJUGADA_GIT={ROOT.as_uri()}"))
            self.assertEqual(list(Path(folder).glob("**/libjugada_commands.a")), [])


if __name__ == "__main__":
    unittest.main()
