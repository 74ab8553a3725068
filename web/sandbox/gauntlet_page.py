"""Serves functions in Pyodide, as gauntlet_driver.py does for the command. An interpreter takes
seconds to start, so one stands for many processes, each a fresh load of its file."""

import functools
import json
import linecache
import os
import runpy
import sys
import threading
from typing import Any, Dict, List

import gauntlet_errors
from gauntlet_calling import Solution
from gauntlet_loading import MODULE
from gauntlet_site import MODULES

# What is imported now is in the snapshot, which has no files, and costs later runs no time.
for name in ["gauntlet_tracing"] + [name for name in MODULES if name in sys.stdlib_module_names]:
    __import__(name)

USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
gauntlet_errors.MODULE_ADVICE = "the page has only the standard library"
gauntlet_errors.PYTHON_2_ADVICE = " (the page has only Python 3)"

solutions: Dict[str, Solution] = {}
recursion_limits: Dict[str, int] = {}
unfreed: List[Dict[str, Any]] = []


def use_plain_cache() -> None:
    """Calls from Python to Python take none of the browser's small stack. Through the C code of
    lru_cache, it is full after 300 levels, so the standard library's own stand-in takes its place."""
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = type(sys)("_functools")
    plain = runpy.run_module("functools", run_name="functools")
    sys.modules["_functools"] = accelerator
    setattr(functools, "_lru_cache_wrapper", plain["_lru_cache_wrapper"])


def run_threads_at_once() -> None:
    """There are none here, and a solution starts one only to get a larger stack."""
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)


def free_in_turn(node: object) -> None:
    """Python frees a chain of objects by recursing in C, which a long list or a deep tree would take
    past the browser's stack. As their __del__, this leaves the links for the outermost call to drop."""
    fields = getattr(node, "__dict__", {})
    unfreed.append(fields.copy())
    fields.clear()
    if len(unfreed) == 1:
        try:
            unfreed[0].clear()  # It stays in the list, to show inner calls that they are inner.
            while len(unfreed) > 1:
                unfreed.pop()
        finally:
            unfreed.clear()


def protect_chains(solution: Solution) -> None:
    if solution.is_ready and (solution.task["has_nodes"] or solution.task["is_class"]):
        own = [each for each in solution.module.space.values()
               if isinstance(each, type) and each.__module__ == MODULE]
        for each in own + list(solution.module.nodes.values()):
            if not hasattr(each, "__del__"):
                setattr(each, "__del__", free_in_turn)


def finish(process: str, reply: str) -> str:
    recursion_limits[process] = sys.getrecursionlimit()
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    return reply


def start(process: str, task_json: str, source: str) -> str:
    task = json.loads(task_json)
    code = source.encode("utf-8", "replace")
    os.makedirs(task["folder"], exist_ok=True)
    with open(task["path"], "wb") as file:  # A traceback reads its lines from here.
        file.write(code)
    linecache.clearcache()
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    solutions[process] = Solution(task)
    greeting = solutions[process].greet(code)
    protect_chains(solutions[process])
    if "cache" in source:  # The plain cache adds a frame to each call, which the usual one does not.
        sys.setrecursionlimit(min(2 * sys.getrecursionlimit(), 2 ** 31 - 1))
    return finish(process, greeting)


def call(process: str, request: str, traces: bool) -> str:
    solution = solutions[process]
    sys.setrecursionlimit(recursion_limits[process])
    return finish(process, (solution.trace if traces else solution.answer)(request))


use_plain_cache()
run_threads_at_once()
setattr(os, "_exit", sys.exit)  # Otherwise each case would cost a new interpreter.
