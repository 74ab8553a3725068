"""Turns the requests of judge/protocol.h into calls, and their results into replies. It uses no
descriptors, so it serves wherever Python runs."""

import json
import sys
import time

from gauntlet_errors import as_text
from gauntlet_finding import list_functions
from gauntlet_loading import Module

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List

IS_PYTHON_2 = sys.version_info[0] == 2
DEEPEST = 8
LONGEST_SHOWN = 200
WHOLE = (int, type(2 ** 64))
TEXT = (str, type(u""))
processor_time = getattr(time, "process_time", None) or getattr(time, "clock")


class NotPlain(Exception):
    """JSON cannot hold the value."""


def with_native_strings(value):
    # type: (Any) -> Any
    """Python 2 reads JSON's strings as unicode."""
    if isinstance(value, list):
        return [with_native_strings(item) for item in value]
    return str(value) if isinstance(value, TEXT) else value


def read_request(line):
    # type: (str) -> Any
    return with_native_strings(json.loads(line)) if IS_PYTHON_2 else json.loads(line)


def plain(value, depth=0):
    # type: (Any, int) -> Any
    """The value as lists, strings and numbers. This runs a generator to its end."""
    if hasattr(value, "tolist"):  # as numpy's arrays and scalars have
        value = value.tolist()
    if isinstance(value, WHOLE + TEXT + (float,)):
        return as_text(value) if isinstance(value, str) else value
    if hasattr(value, "denominator") or hasattr(value, "as_tuple"):  # a Fraction or a Decimal
        return int(value) if value % 1 == 0 else float(value)
    if depth == DEEPEST or isinstance(value, (dict, type)) or not hasattr(value, "__iter__"):
        raise NotPlain
    items = list(value)
    if not set(map(type, items)) <= {int, float, bool, type(u"")}:
        items = [plain(item, depth + 1) for item in items]
    # A set's own order may differ from one process to the next.
    is_set = isinstance(value, (set, frozenset))
    return sorted(items, key=lambda item: (type(item) is list, type(item) in TEXT, item)) if is_set else items


def shown(value):
    # type: (Any) -> Any
    try:
        return as_text(repr(value))[:LONGEST_SHOWN]
    except ValueError:
        return "a number with too many digits to show"


def reply_for(seconds, result, result_type):
    # type: (float, Any, str) -> str
    if isinstance(result, WHOLE) and not -2 ** 63 <= result < 2 ** 63 and result_type != "float":
        return json.dumps(["other", seconds, shown(result)])  # The judge would round it.
    try:
        value = plain(result)
    except NotPlain:
        return json.dumps(["other", seconds, shown(result)])
    try:
        return json.dumps(["value", seconds, value], allow_nan=False)
    except ValueError:
        return json.dumps(["other", seconds, shown(value)])


class Solution(object):
    """`task` is as languages/task.h describes it."""

    def __init__(self, task):
        # type: (Dict[str, Any]) -> None
        self.task = task
        self.module = Module(task)
        self.is_ready = False

    def greet(self, source):
        # type: (bytes) -> str
        try:
            self.module.load(source)
        except BaseException:
            return json.dumps(self.module.describe_error())
        self.functions = list_functions(self.module.space, self.task["names"])
        self.is_ready = True
        return json.dumps(["ready", [each.describe() for each in self.functions], self.module.note()])

    def action_for(self, request):
        # type: (List[Any]) -> Callable[[], Any]
        """Each call gets a copy of the arguments, since it may change them."""
        return lambda: self.functions[request[0]].fresh()(*read_request(json.dumps(request[2])))

    def trace(self, request):
        # type: (str) -> str
        from gauntlet_tracing import describe_suspects, run_under, trace_of

        calls, passing, failing = ([self.action_for(case) for case in cases] for cases in json.loads(request))
        for earlier in calls[:-1]:
            run_under(None, earlier)
        lines = trace_of(self.task["path"], calls[-1])
        # Where calls depend on earlier ones, so does the way that each takes through the code.
        lines += describe_suspects(self.task["path"], passing, failing) if len(calls) == 1 else []
        return json.dumps(["value", 0, "\n".join(map(as_text, lines))])

    def answer(self, request):
        # type: (str) -> str
        index, changed, arguments = read_request(request)
        try:
            start = processor_time()
            result = self.functions[index].fresh()(*arguments)
            if hasattr(result, "__next__") or hasattr(result, "gi_frame"):
                result = list(result)  # A generator does its work only now.
            seconds = processor_time() - start
            return reply_for(seconds, arguments[changed] if changed >= 0 else result, self.task["result"])
        except BaseException:
            return json.dumps(self.module.describe_error())
