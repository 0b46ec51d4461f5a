"""What docs/compatibility.md promises of the command line: nothing in the fixtures goes away or changes its type.

    JUGADA=build/jugada python3 tests/compatibility_test.py [--extend]

--extend adds to the fixtures what is new in the binary. It refuses while a promise is broken.

Each line of calls.jsonl has a shell line to `run`, its `exit` code, and either the shape of its `json` or, optionally,
a text that it `prints`. They run in order, in one folder, which starts with examples/ and compatibility/files/.
"""

import json
import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.insert(0, "tests/tools")
from help_pages import DROP_IN_NAMES, Checkout, help_pages, lacks_studio  # noqa: E402

FIXTURES = Path("tests/compatibility")
COMMANDS = json.loads((FIXTURES / "commands.json").read_text(encoding="utf-8"))
CALLS = [json.loads(line) for line in (FIXTURES / "calls.jsonl").read_text(encoding="utf-8").splitlines()]
TYPES = {dict: "object", list: "list", str: "string", bool: "boolean", int: "number", float: "number",
         type(None): "null"}
# The keys whose strings are fixed words, which a script compares.
WORDS = set("""action arrow by code dialect direction kind level move outcome reason regime result side status theorem
    validator verdict what winner""".split())


def kinds_in(value, path=""):
    """Each path of a JSON value, with the type found there. A fixed word stands for itself, in quotes."""
    is_word = isinstance(value, str) and path.rpartition(".")[2] in WORDS
    yield path, f"'{value}'" if is_word else TYPES[type(value)]
    if isinstance(value, dict):
        for key, item in value.items():
            yield from kinds_in(item, f"{path}.{'N' if key.isdigit() else key}")
    elif isinstance(value, list):
        for item in value:
            yield from kinds_in(item, f"{path}[]")


def shape_of(text):
    shape = {}
    for path, kind in kinds_in(json.loads(text)):
        shape.setdefault(path, set()).add(kind)
    return shape


def frozen(shape):
    """As a fixture has it: without the lists and objects that a longer path implies."""
    return {path: "|".join(sorted(kinds)) for path, kinds in shape.items()
            if len(kinds) > 1 or not any(other.startswith((f"{path}.", f"{path}[")) for other in shape)}


def surface():
    """Each command, with its Spanish name and the options that its help adds to those of every command."""
    def described(option):
        return [word for word in [option.short, option.value and "VALUE", *option.choices] if word]

    english, spanish = help_pages("en"), help_pages("es")
    return {name: {"spanish": alias,
                   "options": {flag: described(option) for flag, option in english[name].options.items()
                               if not name or option != english[""].options.get(flag)}}
            for name, alias in zip(["", *english[""].commands], ["", *spanish[""].commands])}


def surface_faults(before, now):
    for name, command in before.items():
        if name not in now or now[name]["spanish"] != command["spanish"]:
            yield f"`{name}`, or its Spanish name `{command['spanish']}`, is gone"
            continue
        options = now[""]["options"] | now[name]["options"]
        for flag, words in command["options"].items():
            present = options.get(flag)
            if present is None or not set(words) <= set(present) or ("VALUE" in words) != ("VALUE" in present):
                yield f"`{name} {flag}` was {words}, and is {present}"


def call_faults(call, done):
    if done.returncode != call["exit"]:
        yield f"exit {call['exit']} is now {done.returncode}: {done.stderr}"
    elif "json" in call:
        shape = shape_of(done.stdout)
        for path, kinds in call["json"].items():
            before, now = set(kinds.split("|")), shape.get(path, set())
            if before - now or any(not kind.startswith("'") for kind in now - before):
                yield f"{path} was {kinds}, and is {'|'.join(sorted(now)) or 'gone'}"
    elif call.get("prints", "") not in done.stdout:
        yield f"it prints {done.stdout!r}, without {call['prints']!r}"


def finished_calls():
    with Checkout("en") as checkout:
        shutil.copytree(FIXTURES / "files", checkout.folder, dirs_exist_ok=True)
        for name in DROP_IN_NAMES:
            (checkout.binary.parent / name).symlink_to(checkout.binary)
        results = [(call, checkout.run(call["run"], stderr=subprocess.PIPE)) for call in CALLS]
    return [(call, done) for call, done in results if not lacks_studio(call["run"], done)]


def broken_calls(results):
    return [f"{call['run']}: {fault}" for call, done in results for fault in call_faults(call, done)]


class Promises(unittest.TestCase):
    maxDiff = None

    def test_commands_and_options_stay(self):
        self.assertEqual(list(surface_faults(COMMANDS, surface())), [])

    def test_calls_keep_their_exit_codes_and_their_json(self):
        self.assertEqual(broken_calls(finished_calls()), [])

    def test_the_calls_cover_every_frozen_command_and_option(self):
        for name, command in COMMANDS.items():
            calls = [call for call in CALLS if f"jugada {name}" in call["run"]]
            self.assertTrue(any("json" in call and call["exit"] == 0 for call in calls), name)
            used = {word for call in calls for word in re.findall(r"--[\w-]+", call["run"])}
            self.assertEqual(command["options"].keys() - used, set(), name)


class Checker(unittest.TestCase):
    def test_a_key_may_come_but_not_go_or_change(self):
        def faults(answer, status=0):
            return len(list(call_faults(call, subprocess.CompletedProcess([], status, json.dumps(answer), ""))))

        old = {"count": "5", "moves": [{"heap": 1}], "findings": [{"code": "a"}], "warnings": []}
        call = {"exit": 0, "json": frozen(shape_of(json.dumps(old)))}
        self.assertEqual(faults({"count": "6", "moves": [{"heap": 2, "take": 1}], "warnings": ["b"], "new": None,
                                 "findings": [{"code": "a"}, {"code": "b"}]}), 0)
        for change in [{"count": 5}, {"moves": [{"row": 1}]}, {"moves": [{"heap": 1}, {"heap": "2"}]},
                       {"findings": [{"code": "b"}]}, {"warnings": None}]:
            self.assertEqual(faults(old | change), 1, change)
        self.assertEqual(faults(old, status=1), 1)

    def test_an_option_may_come_but_not_go_or_change(self):
        def table(spanish="rana", **options):
            return {"": {"spanish": "", "options": {}}, "frog": {"spanish": spanish, "options": options}}

        old = table(to=["-t", "VALUE", "a", "b"], list=[])
        self.assertEqual(list(surface_faults(old, table(to=["-t", "VALUE", "a", "b", "c"], list=["-l"], new=[]))), [])
        for new in [table("sapo", to=["-t", "VALUE", "a", "b"], list=[]), table(to=["-t", "VALUE", "a", "b"]),
                    table(to=["VALUE", "a", "b"], list=[]), table(to=["-t", "VALUE", "a"], list=[]),
                    table(to=["-t", "VALUE", "a", "b"], list=["VALUE"])]:
            self.assertEqual(len(list(surface_faults(old, new))), 1, new)


def extend():
    now, results = surface(), finished_calls()
    if faults := [*surface_faults(COMMANDS, now), *broken_calls(pair for pair in results if "exit" in pair[0])]:
        sys.exit("\n".join(faults))
    for call, done in results:
        call["exit"] = done.returncode
        if "--json" in call["run"]:
            call["json"] = frozen(shape_of(done.stdout))
    lines = [json.dumps(call, ensure_ascii=False) + "\n" for call in CALLS]
    (FIXTURES / "calls.jsonl").write_text("".join(lines), encoding="utf-8")
    rows = [f"  {json.dumps(name)}: {json.dumps(command)}" for name, command in now.items()]
    (FIXTURES / "commands.json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    extend() if sys.argv[1:] == ["--extend"] else unittest.main()
