"""The commands, options and examples that the binary's --help shows, and a folder to run them in."""

import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

OPTION = re.compile(r"^  (?:(-\w), )?(--[\w-]+)(?: (\S+))?  ", re.MULTILINE)
COMMAND = re.compile(r"^  jugada ((?:[a-z]+ )+) ", re.MULTILINE)
DROP_IN_NAMES = ("karel", "karel.wasm", "kareljs", "rekarel")


@dataclass
class Option:
    short: str
    value: str  # Empty for a flag.

    @property
    def choices(self):
        return self.value.split("|") if "|" in self.value else []


class Checkout:
    """A temporary folder with examples/ and build/jugada. It is its own HOME, and has no desktop or browser."""

    def __init__(self, language):
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        shutil.copytree("examples", self.folder / "examples")
        self.binary = self.folder / "build" / "jugada"
        self.binary.parent.mkdir()
        self.binary.symlink_to(Path(os.environ["JUGADA"]).resolve())
        self.environment = {name: value for name, value in os.environ.items()
                            if name not in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")}
        self.environment.update(JUGADA_LANG=language, HOME=str(self.folder),
                                PATH=f"{self.binary.parent}{os.pathsep}{os.environ['PATH']}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.temporary.cleanup()

    def run(self, line, stderr=subprocess.STDOUT):
        return subprocess.run(["sh", "-c", line], cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=stderr, encoding="utf-8", timeout=300)


def lacks_studio(line, done):
    """Whether `jugada studio` failed only because this binary was built without the page."""
    return bool(re.search(r"jugada (studio|estudio)\b", line)) and done.returncode == 3


@dataclass
class HelpPage:
    commands: list
    options: dict
    example: str


def read_help(name, language):
    text = subprocess.run([os.environ["JUGADA"], *name.split(), "--help", "--lang", language], check=True,
                          capture_output=True, encoding="utf-8").stdout
    options = {}
    for short, option, value in OPTION.findall(text):
        options.setdefault(option, Option(short, value))  # A command's own --format hides the common one.
    return HelpPage([found.strip() for found in COMMAND.findall(text)], options, text.splitlines()[-1].strip())


def help_pages(language):
    """The help of the binary (under the name ""), of each area and of each command."""
    top = read_help("", language)
    names = dict.fromkeys([command.split()[0] for command in top.commands] + top.commands)
    return {"": top} | {name: read_help(name, language) for name in names}
