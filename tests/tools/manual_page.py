"""A Markdown page of the manual: its blocks of code, the commands that it shows, its links and its anchors."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path

FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)
SPAN = re.compile(r"(`+)(.+?)\1", re.DOTALL)
OMITTED = "..."


@dataclass
class Block:
    kind: str
    lines: list
    indent: str
    span: tuple

    def session(self):
        """Of a `console` block: each command, with the lines shown under it."""
        if not self.lines[0].startswith("$ "):
            raise ValueError(f"a console block must start with '$ ', not with {self.lines[0]!r}")
        steps = []
        for line in self.lines:
            if line.startswith("$ "):
                steps.append((line[2:], []))
            else:
                steps[-1][1].append(line)
        return steps


class Page:
    def __init__(self, path, text=None):
        self.path = Path(path)
        self.text = self.path.read_text(encoding="utf-8") if text is None else text
        self.language = "es" if self.path.parent.name == "es" or self.path.name.endswith(".es.md") else "en"
        self.blocks = [Block(found[2], [line.removeprefix(found[1]) for line in found[3].splitlines()], found[1],
                             found.span(3)) for found in FENCE.finditer(self.text)]
        self.prose = FENCE.sub("", self.text)

    def spans(self):
        return [" ".join(code.replace("\\|", "|").split()) for _, code in SPAN.findall(self.prose)]

    def headings(self):
        return re.findall(r"^#+ (.*)$", self.prose, re.MULTILINE)

    def anchors(self):
        """As GitHub makes them."""
        slugs = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in self.headings()]
        return {f"{slug}-{slugs[:at].count(slug)}" if slug in slugs[:at] else slug for at, slug in enumerate(slugs)}

    def links(self):
        """The file and the anchor of each relative link."""
        targets = re.findall(r"\]\(([^)\s]+)\)", SPAN.sub("", self.prose))
        parts = [target.partition("#") for target in targets if not re.match(r"\w+:", target)]
        return [((self.path.parent / name if name else self.path).resolve(), anchor) for name, _, anchor in parts]

    def save(self):
        """Writes the page with the present lines of its blocks."""
        text = self.text
        for block in reversed(self.blocks):
            body = "".join((block.indent + line).rstrip() + "\n" for line in block.lines)
            text = text[:block.span[0]] + body + text[block.span[1]:]
        self.path.write_text(text, encoding="utf-8")


def lines_of(output):
    """A page cannot show spaces at the end of a line, nor empty lines at the end of an output."""
    return [line.rstrip() for line in output.rstrip().splitlines()]


def shows(shown, actual):
    pattern = "".join(r"(?:.*\n)+" if line == OMITTED else re.escape(line.rstrip() + "\n") for line in shown)
    return re.fullmatch(pattern, "".join(line + "\n" for line in actual)) is not None


def refreshed(shown, actual):
    """`actual`, cut as `shown` is: each run of shown lines gives way to the most similar run of the same length."""
    runs = [[]]
    for line in shown:
        if line == OMITTED:
            runs.append([])
        else:
            runs[-1].append(line)
    if len(runs) == 1 or len(shown) >= len(actual):
        return actual
    result, start = actual[:len(runs[0])], len(runs[0]) + 1
    for number, run in enumerate(runs[1:-1], 1):
        last = len(actual) - sum(len(later) + 1 for later in runs[number:]) + 1
        at = max(range(start, last + 1), key=lambda at: difflib.SequenceMatcher(
            None, "\n".join(run), "\n".join(actual[at:at + len(run)])).ratio())
        result += [OMITTED, *actual[at:at + len(run)]]
        start = at + len(run) + 1
    return [*result, OMITTED, *actual[len(actual) - len(runs[-1]):]]
