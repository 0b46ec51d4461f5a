"""What must work wherever jugada has been put. install_test.py and dist_check.py mix it into their tests."""

import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
FROG_LINE = "The frog reaches 1373 points.\n"


def run(*words, **options):
    """Returns the output of a command that has to work."""
    done = subprocess.run(list(map(str, words)), capture_output=True, **options)
    assert done.returncode == 0, f"{words} gave {done.returncode}:\n{(done.stdout + done.stderr).decode()[-3000:]}"
    return done.stdout.decode()


def build_example(folder, *definitions):
    """Builds a copy of examples/api, as a project of its own, and returns what its program prints."""
    source = shutil.copytree(ROOT / "examples" / "api", folder / "api")
    run("cmake", "-G", "Ninja", "-S", source, "-B", source / "build", *definitions)
    run("cmake", "--build", source / "build", "-j", os.cpu_count())
    return run(source / "build" / "three_problems")


class Installed:
    """`put_in(folder)` installs it, and sets `command` and `documents`."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="año ñandú ")
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.put_in(cls.folder)

    def jugada(self, *words, **options):
        return run(*self.command, *words, cwd=self.folder, **options)

    def package_with(self, validator):
        package = shutil.copytree(self.documents / "examples" / "cosecha", self.folder / "piña", dirs_exist_ok=True)
        (package / "validator.py").write_text(validator, encoding="utf-8")

    def test_the_demo_runs(self):
        self.assertIn("1373", self.jugada("demo"))

    def test_a_custom_validator_judges(self):
        self.package_with("import libkarel\nprint(0.25 if libkarel.load_dict()['case_input'].w > 0 else 0)")
        answer = json.loads(self.jugada("karel", "judge", "piña", "piña/solutions/solution.kp", "--json"))
        self.assertEqual((answer["validator"], answer["results"][0]["score_exact"]), ("custom-py3", "25"))


class InstalledOnLinux(Installed):
    """`unpack(folder)` installs it, and returns the prefix."""

    @classmethod
    def put_in(cls, folder):
        cls.prefix = cls.unpack(folder)
        cls.command = [cls.prefix / "bin" / "jugada"]
        cls.documents = cls.prefix / "share" / "doc" / "jugada"

    def test_the_drop_in_names_are_off_the_path(self):
        tools = self.prefix / "libexec" / "jugada"
        self.assertEqual(os.listdir(self.prefix / "bin"), ["jugada"])
        self.assertEqual(sorted(os.listdir(tools)), ["karel", "karel.wasm", "kareljs", "rekarel"])
        examples = self.documents / "examples"
        run(tools / "kareljs", "compile", examples / "rebelde.kp", "-o", self.folder / "a.kx")
        result = run(tools / "karel", self.folder / "a.kx", input=(examples / "rebelde.in").read_bytes())
        self.assertIn("FIN PROGRAMA", result)

    def test_bash_completes(self):
        script = self.prefix / "share" / "bash-completion" / "completions" / "jugada"
        ask = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _jugada; echo "${COMPREPLY[@]}"'
        for words, expected in [(["karel", "ejec"], "ejecuta"), (["nim", "--lang", "="], "en es"),
                                (["nim", "--lang", "=", "es", "--mis"], "--misere"), (["karel", "run", ""], "")]:
            self.assertEqual(run("bash", "-c", ask, script, *self.command, *words).strip(), expected)

    def test_there_is_a_man_page_in_each_language(self):
        pages = [page.relative_to(self.prefix) for page in sorted(self.prefix.glob("share/man/**/jugada.1*"))]
        self.assertEqual([str(page.parent) for page in pages], ["share/man/es/man1", "share/man/man1"])

    def test_another_project_finds_the_libraries(self):
        self.assertIn(FROG_LINE, build_example(self.folder, f"-DCMAKE_PREFIX_PATH={self.prefix}"))
