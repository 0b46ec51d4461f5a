"""Runs one script many times for jugada, with one start of Python. It is valid Python 2.7 and Python 3.

    keeper        file descriptor 3; gets the files, and cleans up when jugada closes it or dies
     +- lane      file descriptors 4, 5...; answers one request at a time
         +- run   a fresh fork in an empty folder, so no case sees what another did

src/script_server.cpp is the other end, and describes the messages. Only a run executes the package's code, once
confinement.py has confined it. Without fork, a lane is a thread, and spawning.py makes the runs.
"""

import gc
import sys

gc.disable()  # Starting makes little garbage, and each run turns this on again.

if sys.path[0] == "":  # The user's current folder is no place to import from.
    del sys.path[0]

import errno  # noqa: E402
import os  # noqa: E402
import re  # noqa: E402

if os.name == "posix":
    import resource

MYPY = False
if MYPY or sys.version_info < (3, 5):
    import signal
else:
    import _signal as signal  # The wrappers of `signal` make enums, and a fork pays for each page that they touch.
if MYPY:
    from types import CodeType  # noqa: F401
    from typing import Dict, List, NoReturn, Optional  # noqa: F401
    from confinement import Confinement  # noqa: F401

KEEPER = 3
LENGTH_DIGITS = 10
MOST_FILE_BYTES = 1 << 28
MOST_ERROR_BYTES = 1 << 20
NEW_FILE = os.O_RDWR | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0)
LACK_OF_ROOM = (errno.ENOMEM, errno.ENOSPC, errno.EFBIG)
# Importing these has no effect that a script could tell from its own import, so it is done once for all runs.
PRELOADED = set("""bisect collections copy dataclasses decimal enum fractions functools heapq itertools json kareltest
    libkarel libkarel.kareltest logging math operator string traceback typing unittest xml.etree.ElementTree""".split())


def read_exactly(descriptor, count):  # type: (int, int) -> bytes
    parts = []
    while count > 0:
        parts.append(os.read(descriptor, count))
        if not parts[-1]:
            raise EOFError
        count -= len(parts[-1])
    return b"".join(parts)


def receive(descriptor):  # type: (int) -> List[bytes]
    body = read_exactly(descriptor, int(read_exactly(descriptor, LENGTH_DIGITS)))
    fields, end = [], 0
    while end < len(body):
        start = end + LENGTH_DIGITS
        end = start + int(body[end:start])
        fields.append(body[start:end])
    return fields


def write_all(descriptor, data):  # type: (int, bytes) -> None
    while data:
        data = data[os.write(descriptor, data):]


def send(descriptor, *fields):  # type: (int, *bytes) -> None
    def framed(data):  # type: (bytes) -> bytes
        return str(len(data)).rjust(LENGTH_DIGITS).encode() + data

    write_all(descriptor, framed(b"".join(framed(field) for field in fields)))


def native(data):  # type: (bytes) -> str
    return data.decode("utf-8", "surrogateescape") if sys.version_info[0] > 2 else str(data)


def write_file(path, data):  # type: (str, bytes) -> None
    descriptor = os.open(path, NEW_FILE, 0o600)
    write_all(descriptor, data)
    os.close(descriptor)


def nameless_file(folder):  # type: (str) -> int
    if hasattr(os, "memfd_create"):
        return os.memfd_create("stream", 0)
    descriptor = os.open(folder + "/stream", NEW_FILE, 0o600)
    os.remove(folder + "/stream")
    return descriptor


def read_end(descriptor, most):  # type: (int, int) -> bytes
    size = os.lseek(descriptor, 0, os.SEEK_END)
    return read_exactly(descriptor, size - os.lseek(descriptor, max(size - most, 0), os.SEEK_SET)) if size else b""


def random_name():  # type: () -> str
    return "".join("%02x" % byte for byte in bytearray(os.urandom(8)))


def empty(top):  # type: (str) -> None
    """Empties a folder. Each inner folder moves to the top first, so that no depth is too much."""
    pending = [top]
    while pending:
        folder = pending.pop()
        for name in os.listdir(folder):
            path = folder + os.sep + name
            try:
                os.remove(path)
            except OSError:
                if not os.path.isdir(path):
                    raise
                pending.append(os.path.join(top, random_name()))
                os.chmod(path, 0o700)
                os.rename(path, pending[-1])
        if folder != top:
            os.rmdir(folder)


def wait_for(pid):  # type: (int) -> int
    while True:
        try:
            return os.waitpid(pid, 0)[1]
        except OSError as error:
            if error.errno != errno.EINTR:
                raise


def lower_limit(kind, most):  # type: (int, int) -> None
    now = resource.getrlimit(kind)[0]
    resource.setrlimit(kind, (now, now) if 0 <= now <= most else (most, most))


class Script(object):
    def __init__(self, root, name, most_output_bytes):  # type: (str, str, int) -> None
        self.name, self.most_output_bytes = name, most_output_bytes
        self.path = os.path.join(root, "script", name)
        with open(self.path, "rb") as file:
            self.source = file.read()
        self.code = None  # type: Optional[CodeType]
        self.syntax_error = ""
        try:
            self.code = self.compile()
        except (SyntaxError, ValueError, TypeError) as error:
            self.syntax_error = str(error)
        except MemoryError:  # Each run compiles it again, and reports that.
            pass
        self.folder = os.path.dirname(self.path)

    def compile(self):  # type: () -> CodeType
        code = compile(self.source, self.name, "exec", 0, True)  # type: CodeType
        return code

    def preload(self):  # type: () -> None
        beside = set(os.path.splitext(name)[0] for name in os.listdir(self.folder))
        if beside & set(name.split(".")[0] for name in PRELOADED):
            return
        for package, names in re.findall(r"(?m)^(?:from +([\w.]+) +)?import +([\w., *]+)", native(self.source)):
            words = names.replace(",", " ").split()
            for name in [package] + [package + "." + word for word in words] if package else words:
                if name in PRELOADED:
                    try:
                        __import__(name)
                    except Exception:  # The script meets the same error, and it is reported then.
                        pass

    def execute(self, arguments, excuse):  # type: (List[str], int) -> int
        """Runs the script as `python SCRIPT ARGUMENTS` would, and returns the exit status."""
        module = type(sys)("__main__")
        module.__file__ = self.path
        sys.modules["__server__"], sys.modules["__main__"] = sys.modules["__main__"], module
        sys.argv = [self.path] + arguments
        sys.path.insert(0, self.folder)
        gc.enable()
        try:
            exec(self.code or self.compile(), module.__dict__)
        except SystemExit as stop:
            if stop.code is None or isinstance(stop.code, int):
                return stop.code or 0
            sys.stderr.write("%s\n" % (stop.code,))
            return 1
        except BaseException as error:
            if isinstance(error, ImportError):
                os.write(excuse, b"import")
            elif isinstance(error, MemoryError) or getattr(error, "errno", None) in LACK_OF_ROOM:
                os.write(excuse, b"starved")
            self.report(error)
            return 1
        return 0

    def report(self, error):  # type: (BaseException) -> None
        import traceback
        os.chdir(self.folder)  # The traceback finds the script's lines there.
        trace = sys.exc_info()[2]
        traceback.print_exception(type(error), error, trace.tb_next if trace else None)


def finish(status):  # type: (int) -> NoReturn
    """Does what Python does when a script ends, but it frees only the script's own variables."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        if "atexit" in sys.modules:
            sys.modules["atexit"]._run_exitfuncs()
        vars(sys.modules["__main__"]).clear()  # This closes the files that the script left open.
        for stream in (sys.stdout, sys.stderr, sys.__stdout__):
            if not stream.closed:
                stream.flush()
    finally:
        os._exit(status & 0xFF)


def case_files(world, expected):  # type: (bytes, bytes) -> Dict[str, bytes]
    return {"data.in": world, "data.out": expected, "meta.in": b"status:0\n"}


def reply(ending, output, errors):  # type: (str, bytes, bytes) -> List[bytes]
    return [ending.encode(), output, errors]


class Lane(object):
    def __init__(self, script, folder, channel, seconds, confinement):
        # type: (Script, str, int, int, Optional[Confinement]) -> None
        self.script, self.folder, self.channel, self.seconds = script, folder, channel, seconds
        self.confinement = confinement
        self.running = 0
        self.hung = False

    def serve(self):  # type: () -> NoReturn
        signal.signal(signal.SIGALRM, self.interrupt)
        signal.signal(signal.SIGTERM, self.interrupt)
        try:
            os.mkdir(self.folder)
            if self.confinement:
                self.confinement.prepare(self.folder)
            while True:
                send(self.channel, *self.answer(receive(self.channel)))
        finally:
            os._exit(0)

    def interrupt(self, number, frame):  # type: (int, object) -> None
        self.hung = True
        self.kill_run()

    def kill_run(self):  # type: () -> None
        """Kills the run and whatever it started."""
        try:
            if self.running:
                os.killpg(self.running, signal.SIGKILL)
        except OSError:
            pass

    def answer(self, request):  # type: (List[bytes]) -> List[bytes]
        name, language, given, world, expected = request
        # These are the three standard streams, and one for a failure that is no verdict.
        streams = [nameless_file(self.folder) for _ in range(4)]
        write_all(streams[0], given)
        os.lseek(streams[0], 0, os.SEEK_SET)
        for file, data in case_files(world, expected).items():
            write_file(self.folder + "/" + file, data)

        status = self.run([native(name), native(language)], streams)
        is_killed = os.WIFSIGNALED(status) and os.WTERMSIG(status) in (signal.SIGKILL, signal.SIGXFSZ)
        ending = "hung" if self.hung else "starved" if is_killed else native(read_end(streams[3], 16)) or str(status)
        size = min(os.lseek(streams[1], 0, os.SEEK_END), self.script.most_output_bytes)
        os.lseek(streams[1], 0, os.SEEK_SET)
        fields = reply(ending, read_exactly(streams[1], size), read_end(streams[2], MOST_ERROR_BYTES))
        for stream in streams:
            os.close(stream)
        empty(self.folder)
        return fields

    def run(self, arguments, streams):  # type: (List[str], List[int]) -> int
        self.hung = False
        pid = os.fork()
        if pid == 0:
            try:
                self.isolate(streams)
            except BaseException:  # It worked at the start, so the system has run short of something.
                os.kill(os.getpid(), signal.SIGKILL)
            status = 1
            try:
                status = self.script.execute(arguments, streams[3])
            finally:
                finish(status)
        try:
            os.setpgid(pid, pid)  # Both do this, so that it holds whichever goes on first.
        except OSError:
            pass
        self.running = pid
        signal.alarm(self.seconds)
        if self.hung:
            self.kill_run()
        status = wait_for(pid)
        signal.alarm(0)
        self.kill_run()
        self.running = 0
        return status

    def isolate(self, streams):  # type: (List[int]) -> None
        os.setpgid(0, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        os.close(self.channel)
        for number in range(3):
            os.dup2(streams[number], number)
        os.chdir(self.folder)
        if self.confinement:
            self.confinement.enter()


def wait_for_the_end(syntax_error, obstacle=""):  # type: (str, str) -> None
    """`obstacle` is what keeps the runs from being confined."""
    send(KEEPER, syntax_error.encode("ascii", "replace"), obstacle.encode("ascii", "replace"))
    os.read(KEEPER, 1)


def adopt_orphans():  # type: () -> None
    """On Linux, a process that left its run's group becomes the keeper's child once its parent ends."""
    set_child_subreaper = 36
    try:
        import ctypes
        ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)
    except (ImportError, AttributeError, OSError):
        pass


def parent_of(pid):  # type: (str) -> int
    try:
        with open("/proc/%s/stat" % pid, "rb") as file:
            return int(file.read().rpartition(b") ")[2].split()[1])
    except (EnvironmentError, IndexError):
        return 0


def kill_orphans():  # type: () -> None
    """Each orphan that dies may leave more."""
    try:
        while True:
            os.waitpid(-1, os.WNOHANG)
            orphans = [int(pid) for pid in os.listdir("/proc") if pid.isdigit() and parent_of(pid) == os.getpid()]
            if not orphans:
                return
            for pid in orphans:
                os.kill(pid, signal.SIGKILL)
                wait_for(pid)
    except OSError:  # This usually means that there is no child.
        pass


def keep_forks(root, script, channels, seconds, confinement):
    # type: (str, Script, List[int], int, Optional[Confinement]) -> None
    lower_limit(resource.RLIMIT_CORE, 0)
    lower_limit(resource.RLIMIT_FSIZE, MOST_FILE_BYTES)
    if script.code:
        script.preload()
    if hasattr(gc, "freeze"):  # Or each run's first collection would copy every page.
        gc.freeze()
    pids = []
    try:
        for channel in channels:
            pids.append(os.fork())
            if pids[-1] == 0:
                os.close(KEEPER)
                os.closerange(channel + 1, channels[-1] + 1)
                Lane(script, os.path.join(root, "lane%d" % channel), channel, seconds, confinement).serve()
            os.close(channel)
        if not confinement:  # A confined run starts no process.
            adopt_orphans()
        wait_for_the_end(script.syntax_error)
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGTERM)
        for pid in pids:
            wait_for(pid)
        kill_orphans()


def keep_threads(root, script, channels, seconds):  # type: (str, Script, List[int], int) -> None
    import threading
    gc.enable()
    sys.path.append(root)
    from spawning import Spawner
    spawner = Spawner(root, script.path, seconds)

    def serve(channel):  # type: (int) -> None
        try:
            while True:
                name, language, given, world, expected = receive(channel)
                send(channel, *reply(*spawner.answer([native(name), native(language)], given,
                                                     case_files(world, expected), script.most_output_bytes,
                                                     MOST_ERROR_BYTES)))
        finally:
            os.close(channel)

    threads = [threading.Thread(target=serve, args=[channel]) for channel in channels]
    for thread in threads:
        thread.start()
    try:
        wait_for_the_end(script.syntax_error)
    finally:
        spawner.stop()
        for thread in threads:
            thread.join()


def confine(root, memory, call_filter, own_process):  # type: (str, int, bytes, int) -> Optional[Confinement]
    """Returns what each run has still to enter. On Windows, jugada has confined this whole process already."""
    confinement = None
    if os.name != "nt":
        lower_limit(resource.RLIMIT_AS, memory)  # Even compiling a script can take any amount.
        # A thread's stack counts towards that limit, and would otherwise be as large as the user's `ulimit -s`.
        __import__("_thread" if sys.version_info[0] > 2 else "thread").stack_size(8 << 20)
        sys.path.insert(0, root)
        from confinement import Confinement  # noqa: F811
        del sys.path[0]
        sys.modules["__confinement__"] = sys.modules.pop("confinement")  # A script's module may have that name.
        confinement = Confinement([os.path.join(root, "script"), os.path.join(root, "library")], call_filter,
                                  own_process)
    for name in list(os.environ):
        if name != "SYSTEMROOT":  # Python does not start on Windows without it.
            del os.environ[name]
    return confinement


def keep(root, setup):  # type: (str, List[bytes]) -> None
    lanes, seconds, name, memory = int(setup[0]), int(setup[1]), native(setup[2]), int(setup[3])
    for file, data in zip(setup[7::2], setup[8::2]):
        path = os.path.join(root, native(file))
        if not os.path.isdir(os.path.dirname(path)):
            os.makedirs(os.path.dirname(path))
        write_file(path, data)
    try:
        confinement = confine(root, memory, setup[4], int(setup[5])) if memory else None
    except Exception as error:
        wait_for_the_end("", str(error) or repr(error))
        return
    sys.path.append(os.path.join(root, "library"))
    channels = list(range(KEEPER + 1, KEEPER + 1 + lanes))
    if confinement or hasattr(os, "fork"):
        keep_forks(root, Script(root, name, int(setup[6])), channels, seconds, confinement)
    else:
        keep_threads(root, Script(root, name, int(setup[6])), channels, seconds)


def main():  # type: () -> None
    setup = receive(KEEPER)
    temporary = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"
    root = os.path.abspath(os.path.join(temporary, "jugada-" + random_name()))
    # On Windows the temporary folder is private already, and 0o700 would shut a confined Python out of its own folder.
    os.mkdir(root, 0o777 if os.name == "nt" else 0o700)
    try:
        keep(root, setup)
    finally:
        empty(root)
        os.rmdir(root)
    os._exit(0)


main()
