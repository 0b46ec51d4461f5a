"""Confines the runs of a package's script on Linux. It is valid Python 2.7 and Python 3.

Landlock decides which files a run may open. jugada's seccomp program (apps/cli/posix/confinement.cpp) refuses what
Landlock does not cover in all of its versions: sockets, processes, signals, and changes to a file's attributes.
"""

import ctypes
import os
import struct
import sys

MYPY = False
if MYPY:
    from typing import Iterator, List, Tuple  # noqa: F401

# These numbers are those of <linux/landlock.h>, <linux/prctl.h> and <linux/seccomp.h>.
CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
ASK_VERSION, PATH_BENEATH = 1, 1
WRITE, READ, LIST, REMOVE_FOLDER, REMOVE_FILE, MAKE_FOLDER, MAKE_FILE, MOVE = (
    1 << bit for bit in (1, 2, 3, 4, 5, 7, 8, 13))
SET_DEATH_SIGNAL, SET_SECCOMP, SET_NO_NEW_PRIVILEGES, FILTER_MODE = 1, 22, 38, 2
INSTRUCTION_BYTES = 8
O_PATH, SIGKILL = 0o10000000, 9

OWN_FOLDER = WRITE | READ | LIST | REMOVE_FOLDER | REMOVE_FILE | MAKE_FOLDER | MAKE_FILE | MOVE
# Python's compiled modules load the system's libraries.
SYSTEM_FILES = """/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /nix/store /etc/ld.so.cache /etc/localtime
    /usr/share/zoneinfo /dev/random /dev/urandom /dev/zero""".split()
SINKS = ["/dev/null", "/dev/full"]

libc = ctypes.CDLL(None, use_errno=True)
syscall, prctl = libc.syscall, libc.prctl
syscall.argtypes = prctl.argtypes = [ctypes.c_long] * 5


def checked(call, result):  # type: (str, int) -> int
    if result < 0:
        raise OSError("%s: %s" % (call, os.strerror(ctypes.get_errno())))
    return result


def readable_places():  # type: () -> Iterator[Tuple[str, int]]
    """Yields Python's own files, each with the access that a run has to it and to all that is under it."""
    prefixes = set(getattr(sys, name, sys.prefix) for name in ("exec_prefix", "base_prefix", "real_prefix", "prefix"))
    whole = SYSTEM_FILES + [os.path.join(prefix, name) for prefix in prefixes for name in ("lib", "lib64")]
    whole.append(os.path.dirname(os.__file__))
    for path in whole:
        yield path, READ | LIST
    for path in sys.path + os.environ.get("LD_LIBRARY_PATH", "").split(":"):
        if any((path + "/").startswith(folder + "/") for folder in whole):
            continue
        if path.endswith(("/site-packages", "/dist-packages", ".egg", ".zip")):
            yield path, READ | LIST
        elif os.path.isdir(path) and os.access(path, os.R_OK):
            # A folder of PYTHONPATH may be the user's home, so only its modules and its packages count.
            yield path, LIST
            for name in os.listdir(path):
                is_module = name.endswith((".py", ".pyc", ".so")) or ".so." in name
                if is_module or os.path.isfile(os.path.join(path, name, "__init__.py")):
                    yield os.path.join(path, name), READ


class Confinement(object):
    """The keeper makes it, a lane prepares it, and each run enters it."""

    def __init__(self, folders, call_filter, own_process):  # type: (List[str], bytes, int) -> None
        """A run may also read `folders`. Raises an exception unless a trial run can enter."""
        version = checked("Landlock", syscall(CREATE_RULESET, 0, 0, ASK_VERSION, 0))
        # Landlock's first version has no right to move a file between folders, and always forbids it.
        self.governed = (MOVE << 1 if version > 1 else MOVE) - 1
        self.places = list(readable_places()) + [(path, READ | LIST) for path in folders]
        self.places += [(path, READ | WRITE) for path in SINKS]
        self.filter_parts = call_filter.split(struct.pack("I", own_process))
        self.filter = ctypes.create_string_buffer(call_filter)
        self.program = ctypes.create_string_buffer(
            struct.pack("HP", len(call_filter) // INSTRUCTION_BYTES, ctypes.addressof(self.filter)))
        self.ruleset = -1
        checked("prctl", prctl(SET_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
        self.rehearse()

    def rehearse(self):  # type: () -> None
        self.make_ruleset([])
        reader, writer = os.pipe()
        pid = os.fork()
        if pid == 0:
            try:
                self.enter()
                os._exit(0)
            except OSError as error:
                os.write(writer, str(error).encode())
            finally:
                os._exit(1)
        os.close(writer)
        obstacle = os.read(reader, 1 << 10).decode()
        os.close(reader)
        os.close(self.ruleset)
        if os.waitpid(pid, 0)[1] != 0:
            raise OSError(obstacle or "seccomp")

    def make_ruleset(self, places):  # type: (List[Tuple[str, int]]) -> None
        governed = ctypes.c_uint64(self.governed)
        self.ruleset = checked("Landlock", syscall(CREATE_RULESET, ctypes.addressof(governed), 8, 0, 0))
        for path, access in places:
            try:
                place = os.open(path, O_PATH)
            except OSError:  # No system has them all.
                continue
            access &= self.governed if os.path.isdir(path) else READ | WRITE
            rule = ctypes.create_string_buffer(struct.pack("=Qi", access, place))
            # A place that Landlock refuses stays closed to the run.
            syscall(ADD_RULE, self.ruleset, PATH_BENEATH, ctypes.addressof(rule), 0)
            os.close(place)

    def prepare(self, folder):  # type: (str) -> None
        """The runs that this process forks may write in `folder`."""
        self.make_ruleset(self.places + [(folder, OWN_FOLDER)])

    def enter(self):  # type: () -> None
        """Confines this process for good. Requires that it has one thread."""
        checked("prctl", prctl(SET_DEATH_SIGNAL, SIGKILL, 0, 0, 0))
        checked("Landlock", syscall(RESTRICT_SELF, self.ruleset, 0, 0, 0))
        os.close(self.ruleset)
        self.filter.raw = struct.pack("I", os.getpid()).join(self.filter_parts)
        checked("seccomp", prctl(SET_SECCOMP, FILTER_MODE, ctypes.addressof(self.program), 0, 0))
