#!/usr/bin/env python3
"""Check the layout of every source, and lint it. Any finding fails.

    lint.py BUILD [PATH...]    BUILD is a finished Ninja build with the tests on; PATHs narrow clang-tidy's work
    lint.py --format           rewrite the C++ sources in the project's layout

clang-tidy reads the sources in the groups in which they are compiled (cmake/Unity.cmake). A clean result is remembered
in the user's cache folder. Its key covers the tool, its configuration, the command line and every included file.
"""

import argparse
import functools
import hashlib
import itertools
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "jugada" / "clang-tidy"
CLANG_FORMAT = "clang-format-16"
CLANG_TIDY = "clang-tidy-16"
GCC_ONLY = ("-fno-crossjumping", "--param=ggc-min-heapsize=400000")  # Flags that clang refuses.
PRECOMPILED = re.compile(r" -Winvalid-pch -include .*?cmake_pch\.hxx\"?")  # Clang cannot read what GCC precompiled.
WINDOWS_SOURCES = ROOT / "apps" / "cli" / "windows"
SHORTHAND = re.compile(r"^ *(?:using [\w:]+::(\w+);|namespace (\w+) = )", re.MULTILINE)


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def project_files(*patterns: str) -> list[str]:
    listed = output_of("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *patterns)
    return [name for name in listed.split("\0") if (ROOT / name).is_file()]


def passes(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


@functools.cache
def digest(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()


def included_files(build: Path) -> dict[Path, list[Path]]:
    """For each compiled source, itself and all that it includes, as the compiler told Ninja."""
    found = {}
    for record in output_of("ninja", "-C", str(build), "-t", "deps").split("\n\n"):
        if paths := [(build / line.strip()).resolve() for line in record.splitlines()[1:]]:
            found[paths[0]] = paths
    return found


def compile_commands(build: Path) -> dict[Path, str]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {Path(entry["file"]).resolve(): PRECOMPILED.sub("", entry["command"]) for entry in entries}


@functools.cache
def windows_flags() -> str:
    """Clang does not find the C++ headers of Debian's mingw-w64, so it is told where that compiler looks."""
    compiler = "x86_64-w64-mingw32-g++-posix"
    headers = Path(output_of(compiler, "-print-file-name=include").strip()) / "c++"
    return f" --target=x86_64-w64-mingw32 -isystem {headers} -isystem {headers}/x86_64-w64-mingw32"


def add_windows_sources(commands: dict[Path, str], includes: dict[Path, list[Path]]) -> None:
    """No target builds them here. They take the flags of their POSIX twins, and may include any header of the shell."""
    for source in WINDOWS_SOURCES.glob("*.cpp"):
        twin = WINDOWS_SOURCES.with_name("posix") / source.name
        commands[source] = commands[twin].replace(str(twin), str(source)) + windows_flags()
        includes[source] = [source, *sorted(WINDOWS_SOURCES.glob("*.hpp")), *includes[twin][1:]]


def tidy(build: Path, sources: list[str]) -> bool:
    commands, includes = compile_commands(build), included_files(build)
    add_windows_sources(commands, includes)
    setup = output_of(CLANG_TIDY, "--version").encode() + digest(ROOT / ".clang-tidy")
    CACHE.mkdir(parents=True, exist_ok=True)

    unit_of = {path: unit for unit in commands for path in includes.get(unit, []) if path.suffix == ".cpp"}
    if unbuilt := [name for name in sources if ROOT / name not in unit_of]:
        print(f"No target builds these files: {' '.join(unbuilt)}", flush=True)
        return False

    def check(source: Path) -> bool:
        key = hashlib.sha256(setup + commands[source].replace(str(ROOT), "").replace(" -Werror", "").encode())
        for path in includes[source]:
            key.update(b"" if "cmake_pch" in path.name else digest(path))
        stamp = CACHE / key.hexdigest()
        if stamp.exists():
            return True
        flags = [flag for flag in shlex.split(commands[source])[1:] if flag not in (*GCC_ONLY, str(source))]
        done = subprocess.run([CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", source, "--", *flags],
                              cwd=build, capture_output=True, text=True)
        if done.returncode != 0:
            print(done.stdout or done.stderr, end="", flush=True)
            return False
        stamp.touch()
        return True

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return all(list(pool.map(check, sorted({unit_of[ROOT / name] for name in sources}))))


def uses_its_shorthands(name: str) -> bool:
    """Finds an unused `using` or namespace alias, which clang-tidy looks for only in a file that is compiled alone."""
    text = (ROOT / name).read_text(encoding="utf-8")
    rest = re.sub(r"//.*", "", SHORTHAND.sub("", text))
    shorthands = [declared or alias for declared, alias in SHORTHAND.findall(text)]
    unused = [word for word in shorthands if not re.search(rf"(?<!\w::)\b{word}\b", rest)]
    for word in unused:
        print(f"{name}: {word} is declared and never used", flush=True)
    return not unused


def by_import_root(names: list[str]) -> list[list[str]]:
    """Scripts in different top folders may share a name, so mypy sees each folder alone."""
    return [list(group) for _, group in itertools.groupby(sorted(names), lambda name: Path(name).parts[0])]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--format", action="store_true")
    parser.add_argument("build", nargs="?", type=Path, default=ROOT / "build")
    parser.add_argument("paths", nargs="*", default=[""])
    options = parser.parse_args()
    cpp = project_files("*.cpp", "*.hpp")
    if options.format:
        return 0 if passes(CLANG_FORMAT, "-i", *cpp) else 1

    python = project_files("*.py")
    typed = [name for name in python if "tests" not in Path(name).parts]
    os.environ["MYPYPATH"] = str(ROOT / "areas" / "karel" / "setting" / "python")  # A generator imports karelgen.
    sources = [name for name in cpp if name.endswith(".cpp") and name.startswith(tuple(options.paths))]
    results = {
        "clang-format": passes(CLANG_FORMAT, "--dry-run", "--Werror", *cpp),
        "flake8": passes("flake8", *python),
        "mypy": all([passes("mypy", *group) for group in by_import_root(typed)]),
        "shellcheck": passes("shellcheck", "--external-sources", *project_files("*.sh", ".ci/run")),
        "shorthands": all([uses_its_shorthands(name) for name in sources]),
        "clang-tidy": tidy(options.build.resolve(), sources),
    }
    for tool, is_clean in results.items():
        print(f"{tool}: {'clean' if is_clean else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
