"""Starts a new Python for each run where there is no fork, as on Windows. It is valid Python 2.7 and Python 3."""

import itertools
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading

MYPY = False
if MYPY:
    from typing import Dict, List, Set, Tuple  # noqa: F401

# These failures are no verdict. Each is known by how the last line of its traceback starts.
EXCUSES = {"import": b"ImportError|ModuleNotFoundError", "starved": br"MemoryError|\w+Error: \[Errno (12|27|28)\]"}


def kill(run):  # type: (subprocess.Popen[bytes]) -> None
    """Kills the run and whatever it started."""
    for attempt in (lambda: subprocess.call(["taskkill", "/F", "/T", "/PID", str(run.pid)]), run.kill):
        try:
            attempt()
        except OSError:
            pass


class Spawner(object):
    """Any thread may ask it for a run."""

    def __init__(self, root, script, seconds):  # type: (str, str, int) -> None
        self.root, self.seconds = root, seconds
        self.command = [sys.executable, "-B", script]
        paths = [os.path.join(root, "library")] + [path for path in [os.environ.get("PYTHONPATH")] if path]
        self.environment = dict(os.environ, PYTHONPATH=os.pathsep.join(paths), PYTHONUTF8="1", PYTHONHASHSEED="0")
        self.numbers = itertools.count()
        self.lock = threading.Lock()
        self.running = set()  # type: Set[subprocess.Popen[bytes]]
        self.stopped = False

    def stop(self):  # type: () -> None
        with self.lock:
            self.stopped = True
            for run in self.running:
                kill(run)

    def answer(self, arguments, given, files, most_output_bytes, most_error_bytes):
        # type: (List[str], bytes, Dict[str, bytes], int, int) -> Tuple[str, bytes, bytes]
        """Returns how the run ended, the start of its output, and the end of its errors."""
        folder = os.path.join(self.root, "run%d" % next(self.numbers))
        os.mkdir(folder)
        streams = [tempfile.TemporaryFile(dir=self.root) for _ in range(3)]
        try:
            for name, data in files.items():
                with open(os.path.join(folder, name), "wb") as file:
                    file.write(data)
            streams[0].write(given)
            streams[0].seek(0)
            ending = self.run(arguments, folder, [stream.fileno() for stream in streams])
            streams[1].seek(0)
            streams[2].seek(max(os.fstat(streams[2].fileno()).st_size - most_error_bytes, 0))
            output, errors = streams[1].read(most_output_bytes), streams[2].read().replace(b"\r\n", b"\n")
            last_line = errors.rstrip().rpartition(b"\n")[2] if ending == "1" else b""
            return next((key for key in EXCUSES if re.match(EXCUSES[key], last_line)), ending), output, errors
        finally:
            for stream in streams:
                stream.close()
            shutil.rmtree(folder, ignore_errors=True)

    def run(self, arguments, folder, streams):  # type: (List[str], str, List[int]) -> str
        with self.lock:
            if self.stopped:
                raise EOFError
            run = subprocess.Popen(self.command + arguments, cwd=folder, env=self.environment, stdin=streams[0],
                                   stdout=streams[1], stderr=streams[2])
            self.running.add(run)
        hung = threading.Event()

        def give_up():  # type: () -> None
            hung.set()
            kill(run)

        timer = threading.Timer(self.seconds, give_up)
        timer.start()
        status = run.wait()
        timer.cancel()
        with self.lock:
            self.running.remove(run)
        return "hung" if hung.is_set() else str(status)
