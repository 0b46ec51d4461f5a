"""Real seccomp filters for the process under test, through libseccomp."""

import ctypes
import functools

ALLOW, KILL, ERROR = 0x7FFF0000, 0x80000000, 0x50000
EQUALS = 4

library = ctypes.CDLL("libseccomp.so.2")
library.seccomp_init.restype = ctypes.c_void_p


class Condition(ctypes.Structure):
    _fields_ = [("argument", ctypes.c_uint), ("comparison", ctypes.c_int), ("value", ctypes.c_uint64),
                ("unused", ctypes.c_uint64)]


def loader(default, rules):
    """Returns a function that filters the process that calls it. A rule is an action, a call, and any conditions."""
    context = ctypes.c_void_p(library.seccomp_init(ctypes.c_uint32(default)))
    for action, name, *conditions in rules:
        array = (Condition * len(conditions))(*conditions)
        number = library.seccomp_syscall_resolve_name(name.encode())
        assert library.seccomp_rule_add_array(context, ctypes.c_uint32(action), number, len(conditions), array) == 0
    return functools.partial(library.seccomp_load, context)
