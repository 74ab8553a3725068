"""Serves solutions in Pyodide, as gauntlet_driver.py does for the command. An interpreter takes
seconds to start, so one stands for many processes, each a fresh load of its file."""

import json
import linecache
import os
import sys
from typing import Dict, Optional

import gauntlet_depth
import gauntlet_errors
import gauntlet_loading
from gauntlet_calling import Solution
from gauntlet_site import MODULES
from gauntlet_whole import Program

# What is imported now is in the snapshot, which has no files, and costs later runs no time.
for name in sys.stdlib_module_names.intersection(MODULES):
    __import__(name)

USUAL_RECURSION_LIMIT = sys.getrecursionlimit()
gauntlet_errors.MODULE_ADVICE = "the page has only the standard library"
gauntlet_errors.PYTHON_2_ADVICE = " (the page has only Python 3)"

solutions: Dict[str, Solution] = {}
programs: Dict[str, Program] = {}
recursion_limits: Dict[str, int] = {}


def finish(process: str, reply: str) -> str:
    recursion_limits[process] = sys.getrecursionlimit()
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    for stream in (sys.__stdout__, sys.__stderr__):
        if stream and not stream.closed:
            stream.flush()
    return reply


def start(process: str, task_json: str, source: str, is_whole: bool) -> str:
    task = json.loads(task_json)
    code = source.encode("utf-8", "replace")
    os.makedirs(task["folder"], exist_ok=True)
    with open(task["path"], "wb") as file:  # A traceback reads its lines from here.
        file.write(code)
    linecache.clearcache()
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    if is_whole:
        programs[process] = Program(task["path"])
        return programs[process].greet(code)
    solutions[process] = Solution(task)
    return finish(process, solutions[process].greet(code))


def call(process: str, request: str, traces: bool) -> str:
    solution = solutions[process]
    sys.setrecursionlimit(recursion_limits[process])
    return finish(process, (solution.trace if traces else solution.answer)(request))


def run(process: str, words: str, text: str, traces: bool) -> Optional[str]:
    sys.setrecursionlimit(USUAL_RECURSION_LIMIT)
    return programs[process].run(words.split(), text, traces)


gauntlet_depth.use_plain_cache()
gauntlet_depth.ignore_requests_for_stack()
gauntlet_loading.parse = gauntlet_depth.parse
sys.maxsize = 2 ** 63 - 1  # Solutions take it for infinity, and here it has only 32 bits.
setattr(os, "_exit", sys.exit)  # Otherwise each case would cost a new interpreter.
