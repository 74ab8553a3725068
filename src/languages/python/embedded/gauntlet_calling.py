"""Turns the requests of judge/protocol.h into calls, and their results into replies. It uses no
descriptors, so it serves wherever Python runs."""

import json
import sys
import time

from gauntlet_errors import Refusal, as_text, describe_error
from gauntlet_finding import find_function
from gauntlet_loading import load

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


def at_depth(depth, change, value):
    # type: (int, Callable[[Any], Any], Any) -> Any
    return [at_depth(depth - 1, change, item) for item in value] if depth else change(value)


def argument_for(parameter, passing, value):
    # type: (Dict[str, Any], str, Any) -> Any
    if passing == "length":
        return len(value)
    if passing == "width":
        return len(value[0]) if value else 0
    if IS_PYTHON_2 and parameter["element"] in ("char", "string"):
        value = at_depth(parameter["depth"], str, value)  # Python 2 reads JSON's strings as unicode.
    if passing == "letters":
        return at_depth(parameter["depth"], list, value)
    if passing == "strings":
        return at_depth(parameter["depth"] - 1, "".join, value)
    return value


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


def reply_for(seconds, result, element):
    # type: (float, Any, str) -> str
    if isinstance(result, WHOLE) and not -2 ** 63 <= result < 2 ** 63 and element != "float":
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
        self.is_ready = False

    def greet(self, source):
        # type: (bytes) -> str
        first_error = None
        try:
            space, first_error = load(source, self.task)
            self.found, self.entries = find_function(space, self.task)
        except BaseException as error:
            # A statement that failed may be the one that would have made the function.
            is_missing = isinstance(error, Refusal) and error.args[0] == "no-function"
            return json.dumps(is_missing and first_error or describe_error(self.task["path"]))
        self.is_ready = True
        return json.dumps(["ready", self.call_form(), self.found.name not in self.task["names"]])

    def call_form(self):
        # type: () -> List[Any]
        form = [self.found.callee]  # type: List[Any]
        for index, passing in self.entries:
            parameter = self.task["parameters"][index]
            has_bools = parameter["element"] == "bool" and passing == "value"
            form.append([index, passing] + (["[", "]"] * parameter["depth"] + ["True", "False"]) * has_bools)
        return form

    def arguments_for(self, values):
        # type: (List[Any]) -> List[Any]
        return [argument_for(self.task["parameters"][i], passing, values[i]) for i, passing in self.entries]

    def action_for(self, values):
        # type: (List[Any]) -> Callable[[], Any]
        return lambda: self.found.fresh()(*self.arguments_for(values))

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
        parameters, changed = self.task["parameters"], self.task["changed"]
        arguments = self.arguments_for(json.loads(request))
        try:
            start = processor_time()
            result = self.found.fresh()(*arguments)
            if hasattr(result, "__next__") or hasattr(result, "gi_frame"):
                result = list(result)  # A generator does its work only now.
            seconds = processor_time() - start
            if changed >= 0:
                result = arguments[changed]
                if self.entries[changed][1] == "letters":
                    result = at_depth(parameters[changed]["depth"], "".join, result)
            return reply_for(seconds, result, self.task["result"])
        except BaseException:
            return json.dumps(describe_error(self.task["path"]))
