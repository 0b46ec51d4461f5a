"""The manual tells the truth: its commands run and print what it shows, its programs compile and its links lead on.

    JUGADA=build/jugada python3 tests/docs_test.py [--update]

--update rewrites the outputs that no longer match. Read the difference before you commit it.

Each page runs from top to bottom in a folder of its own, in its own language.

- In a `console` block, `$ ` starts a shell command, and the lines under it are its output and its errors. A line `...`
  stands for one or more lines. A command that exits with anything but 0 must be followed by `$ echo $?`.
- A `pascal` or `java` block is a Karel program. If it opens with a comment that names a file, it is saved as that file.
- `jugada ...` in running text is the name of a command, or else a whole command, which must succeed.
- No other block may hold a `jugada` command. Its `make` targets must exist, and are not run.
"""

import functools
import re
import sys
import unittest
from pathlib import Path

sys.path.insert(0, "tests/tools")
from help_pages import DROP_IN_NAMES, Checkout, help_pages, lacks_studio  # noqa: E402
from manual_page import Page, lines_of, refreshed, shows  # noqa: E402

LANGUAGES = ("en", "es")
PAGES = [Page(path) for path in sorted([*Path().glob("*.md"), *Path("docs").glob("**/*.md")])]
TARGETS = set(re.findall(r"^([\w-]+):(?!=)", Path("Makefile").read_text(encoding="utf-8"), re.MULTILINE))
COMMAND_START = r"(?:^|[|;&]|\$\()\s*(?:\$ |sudo |taskset -c \d+ |\w+=\S* )*"
OURS = re.compile(COMMAND_START + r"(?:[^\s=]*/)?jugada(?:\.exe)? +\S")
A_TOOL = re.compile(COMMAND_START + rf"(?:[^\s=]*/)?(?:{'|'.join(map(re.escape, DROP_IN_NAMES))}) +\S")
MAKE = re.compile(COMMAND_START + r"make ([^#|;&]*)")
FILE_COMMENT = re.compile(r"(?:\{|//) ([\w-]+\.k[pj])\b")

help_of = functools.cache(help_pages)


def session_faults(block, checkout):
    """Leaves the true outputs in the block."""
    steps, status, block.lines = block.session(), 0, []
    for (line, shown), following in zip(steps, [line for line, _ in steps[1:]] + [""]):
        done = checkout.run(f"(exit {status}); {line}")
        status, actual = done.returncode, lines_of(done.stdout)
        if not lacks_studio(line, done):
            if not shows(shown, actual):
                shown = refreshed(shown, actual)
                yield "\n".join([f"`{line}` now prints:", *shown])
            if status != 0 and following != "echo $?":
                yield f"`{line}` exits with {status}, and the page does not show it"
        block.lines += [f"$ {line}", *shown]


def program_faults(block, checkout):
    named = FILE_COMMENT.match(block.lines[0])
    name = named[1] if named else "shown.k"
    (checkout.folder / name).write_text("\n".join(block.lines) + "\n", encoding="utf-8")
    done = checkout.run(f"jugada karel compile {name} -o shown.kx")
    if done.returncode != 0:
        yield f"a program does not compile: {done.stdout}"


def mention_faults(span, checkout):
    name = span.partition("jugada ")[2]
    if OURS.search(span) and not any(name in help_of(language) for language in LANGUAGES):
        done = checkout.run(span)
        if done.returncode != 0 and not lacks_studio(span, done):
            yield f"`{span}` exits with {done.returncode}: {done.stdout}"


def command_faults(page):
    unrun = [line for line in page.prose.splitlines() if line.startswith(("    ", "\t", "$ "))]
    with Checkout(page.language) as checkout:
        for block in page.blocks:
            if block.kind == "console":
                yield from session_faults(block, checkout)
            elif block.kind in ("pascal", "java"):
                yield from program_faults(block, checkout)
            else:
                unrun += block.lines
        for span in page.spans():
            yield from mention_faults(span, checkout)
    yield from (f"`{line}` is not in a console block" for line in unrun if OURS.search(line) or A_TOOL.search(line))
    for line in unrun + page.spans():
        for words in MAKE.findall(re.sub(r'"[^"]*"|(?<= )-[jC] *\S+', "", line)):
            targets = [word for word in words.split() if re.fullmatch(r"\w[\w-]*", word)]
            yield from (f"the Makefile has no target {target}" for target in targets if target not in TARGETS)


def link_faults(page):
    for path, anchor in page.links():
        if not path.exists():
            yield f"there is no {path}"
        elif anchor and anchor not in Page(path).anchors():
            yield f"{path} has no heading #{anchor}"


def keywords():
    """Each word of Karel, and whether only ReKarel has it."""
    source = Path("areas/karel/lang/src/words.cpp").read_text(encoding="utf-8")
    spellings = re.findall(r'\{\w+, "([^"]+)"(, kRekarel)?\}', source)
    imported = re.findall(r'"([^"]+)"', "".join(re.findall(r"Globals = .*?;", source, re.DOTALL)))
    return [(word, bool(mark)) for word, mark in spellings if word[0].isalpha()] + [(word, True) for word in imported]


class Manual(unittest.TestCase):
    def assert_none(self, faults):
        if listed := list(faults):
            self.fail("\n" + "\n\n".join(listed))

    def test_commands_print_what_is_shown(self):
        self.assert_none(f"{page.path}: {fault}" for page in PAGES for fault in command_faults(page))

    def test_links_lead_somewhere(self):
        self.assert_none(f"{page.path}: {fault}" for page in PAGES for fault in link_faults(page))

    def test_each_readme_lists_the_pages_of_its_language(self):
        for readme, folder in [("README.md", "docs"), ("README.es.md", "docs/es")]:
            linked = {path for path, _ in Page(readme).links()}
            self.assertEqual({path.resolve() for path in Path(folder).glob("*.md")} - linked, set(), readme)

    def test_each_spanish_page_and_its_twin_link_each_other(self):
        english = {page.path.resolve(): page for page in PAGES if page.language == "en"}
        for page in (page for page in PAGES if page.language == "es"):
            twins = [path for path, _ in page.links()
                     if path in english and (page.path.resolve(), "") in english[path].links()]
            self.assertNotEqual(twins, [], page.path)

    def test_every_example_of_the_help_runs(self):
        for language in LANGUAGES:
            examples = {page.example for page in help_of(language).values()}
            self.assertEqual(len(examples), len(help_of(language)[""].commands))
            with Checkout(language) as checkout:
                for line in sorted(examples):
                    done = checkout.run(line)
                    self.assertRegex(line, "^jugada ")
                    self.assertTrue(done.returncode == 0 or lacks_studio(line, done), f"{line}\n{done.stdout}")

    def test_every_command_and_option_is_in_the_manual(self):
        for language in LANGUAGES:
            text = "".join(page.text for page in PAGES if page.language == language)
            options = {option for page in help_of(language).values() for option in page.options}
            self.assertEqual([name for name in help_of(language) if f"jugada {name}" not in text], [], language)
            self.assertEqual(options - set(re.findall(r"--[\w-]+", text)), set(), language)

    def test_every_keyword_is_in_a_table_with_its_dialect(self):
        words = keywords()
        self.assertLessEqual({("avanza", False), ("break", True), ("currentRow", True)}, set(words))
        for name in ["docs/karel-language.md", "docs/es/lenguajes-de-karel.md"]:
            rows = "".join(line for line in Page(name).prose.splitlines() if line.startswith("|"))
            listed = {(word, bool(mark)) for word, mark in re.findall(r"`([^`]+)`( ?ᴿ)?", rows)}
            listed |= {(word.translate(str.maketrans("áéíóú", "aeiou")), mark) for word, mark in listed}
            self.assertEqual([word for word in words if word not in listed], [], name)


class Checker(unittest.TestCase):
    def faults(self, text):
        page = Page("docs/sample.md", text)
        return [*command_faults(page), *link_faults(page)]

    def test_a_true_page_passes(self):
        self.assertEqual(self.faults("```console\n$ seq 4; jugada nim x 2> errors\n1\n...\n4\n$ echo $?\n2\n```\n"
                                     "```sh\nmake -j 2 test JOBS=2  # no target\ntar xf jugada.tar.gz\n"
                                     "JUGADA=build/jugada python3 a.py\n```\n"
                                     "`jugada nim`, `jugada nim 1` and [a link](karel.md#outcomes)"), [])

    def test_each_kind_of_untruth_is_found(self):
        for text in ["```console\n$ jugada --version\njugada 0.0\n```", "```console\n$ jugada --version\n```",
                     "```console\n$ seq 2\n1\n...\n2\n```", "```console\n$ jugada nim x\n...\n```",
                     "```sh\njugada demo\n```", "```\ncat a | build/jugada nim -\n```", "    jugada demo",
                     "```sh\n./kareljs run a.kx\n```", "`jugada nim --mizere 1`", "`jugada karel walk`", "`make tea`",
                     "```java\nclass program { program() { fly(); } }\n```", "[a](no.md)", "[a](karel.md#no)"]:
            self.assertEqual(len(self.faults(text)), 1, text)

    def test_an_update_keeps_the_cuts(self):
        actual = ["one", "two", "three!", "four", "five", "six"]
        self.assertEqual(refreshed(["1", "...", "three", "...", "6"], actual), ["one", "...", "three!", "...", "six"])
        self.assertEqual(refreshed(["1", "..."], actual), ["one", "..."])
        self.assertEqual(refreshed(["1"], actual), actual)


def update():
    for page in PAGES:
        if faults := list(command_faults(page)):
            page.save()
            print(*(f"{page.path}: {fault.splitlines()[0].removesuffix(':')}" for fault in faults), sep="\n")


if __name__ == "__main__":
    update() if sys.argv[1:] == ["--update"] else unittest.main()
