"""Runs a whole program for one case after another, as gauntlet_repeater.py does for the command.
There is no fork here, so each run gets new streams and a new module."""

import atexit
import builtins
import contextlib
import json
import os
import sys
import types
from typing import Iterator, List, Optional

from gauntlet_depth import parse
from gauntlet_errors import describe_error
from gauntlet_tracing import trace_of, with_branches_noted

INPUT = "/work/input"


@contextlib.contextmanager
def standard_streams(text: str) -> Iterator[None]:
    """The input is a file on descriptor 0, so that every way of reading it works."""
    if os.path.realpath("/dev/stdin") != INPUT:
        os.remove("/dev/stdin")
        os.symlink(INPUT, "/dev/stdin")
    with open(INPUT, "w") as file:
        file.write(text)
    usual = sys.stdin, sys.stdout, sys.stderr
    kept = [os.dup(number) for number in range(3)]
    with open(INPUT) as file:
        os.dup2(file.fileno(), 0)
    own = open(0, closefd=False), open(1, "w", closefd=False)
    vars(sys).update(stdin=own[0], __stdin__=own[0], stdout=own[1], __stdout__=own[1])
    try:
        yield
    finally:
        with contextlib.suppress(OSError, ValueError):  # The program may have closed it.
            own[1].close()
        vars(sys).update(stdin=usual[0], stdout=usual[1], __stdout__=usual[1], stderr=usual[2])
        for number, copy in enumerate(kept):
            os.dup2(copy, number)
            os.close(copy)


class Program:
    def __init__(self, path: str) -> None:
        self.path = path

    def greet(self, source: bytes) -> str:
        self.source = source
        try:
            self.code = compile(parse(source, self.path), self.path, "exec", 0, True)
        except Exception:
            return json.dumps(describe_error(self.path))
        return '["ready"]'

    def execute(self, module: types.ModuleType, traces: bool) -> None:
        if traces:
            code = compile(with_branches_noted(self.source, self.path), self.path, "exec", 0, True)
            print("\n".join(trace_of(self.path, lambda: eval(code, vars(module)))), file=sys.stderr)
            return
        try:
            exec(self.code, vars(module))
        except SystemExit as stop:
            if stop.code:
                raise
        atexit._run_exitfuncs()
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()

    def run(self, words: List[str], text: str, traces: bool) -> Optional[str]:
        """Gives the reply for the error that ends it, if any."""
        module = sys.modules["__main__"] = types.ModuleType("__main__")
        module.__file__, sys.argv = self.path, [self.path] + words
        names = dict(vars(builtins))
        with standard_streams(text):
            try:
                self.execute(module, traces)
                return None
            except (Exception, SystemExit):
                return json.dumps(describe_error(self.path))
            finally:
                atexit._clear()
                vars(builtins).update(names)
                vars(module).clear()  # This flushes a file that it opened for its output.
