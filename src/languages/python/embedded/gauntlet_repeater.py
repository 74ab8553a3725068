"""A fork server for a whole program, as run/repeater.h describes."""

import atexit
import os
import sys
from types import CodeType, ModuleType


def import_libraries(code, folder):
    # type: (CodeType, str) -> None
    """Imports, once for all runs, the libraries that the program may name. The person's own modules
    are left to each run, since they may read the input."""
    usual = ("array bisect collections copy decimal fractions functools heapq io itertools math numpy "
             "operator queue random re string threading time typing").split()
    for name in set(usual).intersection(code.co_names):
        if not any(os.path.exists(os.path.join(folder, name + ending)) for ending in ("", ".py")):
            try:
                __import__(name)
            except ImportError:
                pass


def run_and_exit(code, program):
    # type: (CodeType, ModuleType) -> None
    """Does only those parts of the interpreter's slow shutdown that can write output."""
    status = 1
    try:
        try:
            exec(code, vars(program))
        except SystemExit as stop:
            if stop.code:
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in sys.stdout, sys.stderr:
            if not getattr(stream, "closed", False):
                stream.flush()
        vars(program).clear()
        status = 0
    finally:
        os._exit(status)


def repeat(code, program, folder):
    # type: (CodeType, ModuleType, str) -> None
    import_libraries(code, folder)
    for request in iter(lambda: os.read(3, 4096), b""):
        if not os.fork():
            if "numpy.random" in sys.modules:  # Unlike random, it does not notice a fork.
                sys.modules["numpy.random"].seed()
            sys.argv += request.decode().split()
            run_and_exit(code, program)
        os.write(4, b"1\n" if os.wait()[1] else b"0\n")
