"""Turns the requests of judge/protocol.h into calls, and their results into replies. It uses no
descriptors, so it serves wherever Python runs."""

import gc
import json
import sys
import time

from gauntlet_errors import as_text
from gauntlet_finding import list_functions
from gauntlet_loading import Module
from gauntlet_nodes import LINKS, Cycle, build, flatten, kind_of, maker_of

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List, Tuple

IS_PYTHON_2 = sys.version_info[0] == 2
DEEPEST = 8
LONGEST_SHOWN = 200
WHOLE = (int, type(2 ** 64))
SCALARS = {"int", "long", "bool"}
TEXT = (str, type(u""))
processor_time = getattr(time, "process_time", None) or getattr(time, "clock")
# These skip what json.loads and json.dumps do anew for each case, which outweighs a small one.
decode, encode = json.JSONDecoder().raw_decode, json.JSONEncoder(allow_nan=False).encode


class NotPlain(Exception):
    """JSON cannot hold the value. Once it has left as_answer, its argument is the whole answer."""


def with_native_strings(value):
    # type: (Any) -> Any
    """Python 2 reads JSON's strings as unicode."""
    if isinstance(value, list):
        return [with_native_strings(item) for item in value]
    return str(value) if isinstance(value, TEXT) else value


def read_request(line):
    # type: (str) -> Any
    request = decode(line)[0]
    return with_native_strings(request) if IS_PYTHON_2 else request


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
    if kind_of(value):
        return "a " + kind_of(value)
    try:
        return as_text(repr(value))[:LONGEST_SHOWN]
    except ValueError:
        return "a number with too many digits to show"


def as_answer(value, kind):
    # type: (Any, Any) -> Any
    """`kind` is a type, or from a generator a list of them. A generator may write nodes as lists."""
    if isinstance(value, WHOLE) and not -2 ** 63 <= value < 2 ** 63 and kind != "float":
        raise NotPlain(value)  # The judge would round it.
    if type(value) in (int, bool) and isinstance(kind, TEXT) and kind in SCALARS:
        return value
    try:
        if "Node" not in str(kind):
            return plain(value)
        if isinstance(kind, list):
            if len(value) != len(kind):
                raise NotPlain
            return [item if each in LINKS and isinstance(item, list) else as_answer(item, each)
                    for item, each in zip(value, kind)]
        if kind in LINKS:
            return flatten(value, kind)
        return [as_answer(item, kind[:-2]) for item in value]
    except (AttributeError, TypeError, NotPlain):
        raise NotPlain(value)


def reply_for(seconds, answer):
    # type: (float, Any) -> str
    try:
        return '["value", %de-9, %s]' % (seconds * 1e9, answer if type(answer) is int else encode(answer))
    except ValueError:
        return json.dumps(["other", seconds, shown(answer)])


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
        self.functions = list_functions(self.module)
        self.is_ready = True
        lines = self.module.class_lines if self.task["is_class"] else {}
        described = [each.describe(lines.get(each.title, 0) * (each.name == "__init__"))
                     for each in self.functions]
        return json.dumps(["ready", described, self.module.note()])

    def as_argument(self, value, kind):
        # type: (Any, str) -> Any
        if kind in LINKS:
            return build(value, kind, maker_of(self.module.space.get(kind, self.module.nodes[kind]), kind))
        return [self.as_argument(item, kind[:-2]) for item in value] if "Node" in kind else value

    def call_function(self, index, changed, arguments):
        # type: (int, int, List[Any]) -> Tuple[Any, Any]
        result = self.functions[index].fresh()(*arguments)
        if hasattr(result, "__next__") or hasattr(result, "gi_frame"):
            result = list(result)  # A generator does its work only now.
        return arguments[changed] if changed >= 0 else result, []

    def call_methods(self, methods, calls):
        # type: (List[Any], List[Any]) -> Tuple[Any, Any]
        """Gives the results, and the places of the calls that were refused."""
        names = [self.functions[method[0]].name for method in methods]
        instance = self.functions[methods[0][0]].owner(*calls[0][1:])
        results, refused = [None], []  # type: List[Any], List[int]
        for call in calls[1:]:
            _, kind, may_refuse, _ = methods[call[0]]
            try:
                result = getattr(instance, names[call[0]])(*call[1:])
            except Exception as error:
                if not may_refuse or isinstance(error, (NameError, MemoryError)):
                    raise
                refused.append(len(results))
                kind = ""
            if not kind or (result is None and kind not in LINKS):
                results.append(None)
            elif kind in SCALARS and type(result) in (int, bool) and -2 ** 63 <= result < 2 ** 63:
                results.append(result)  # This is what most calls give, and as_answer is slow.
            else:
                results.append(as_answer(result, kind))
        return results, refused

    def action_for(self, request):
        # type: (List[Any]) -> Callable[[], Tuple[Any, Any]]
        """The arguments are made now, so that this is neither timed nor traced."""
        if request[0] != "calls":
            arguments = request[2]
            if self.task["has_nodes"]:
                arguments = [self.as_argument(*each) for each in zip(arguments, request[3])]
            return lambda: self.call_function(request[0], request[1], arguments)
        _, methods, calls = request
        for call in calls if self.task["has_nodes"] else []:
            call[1:] = [self.as_argument(*each) for each in zip(call[1:], methods[call[0]][3])]
        return lambda: self.call_methods(methods, calls)

    def trace(self, request):
        # type: (str) -> str
        from gauntlet_tracing import describe_suspects, run_under, trace_of, with_branches_noted

        with open(self.task["path"], "rb") as file:
            self.greet(with_branches_noted(file.read(), self.task["path"]))
        calls, passing, failing = (list(map(self.action_for, cases)) for cases in read_request(request))
        for earlier in calls[:-1]:
            run_under(None, earlier)
        lines = trace_of(self.task["path"], calls[-1])
        # Where calls depend on earlier ones, so does the way that each takes through the code.
        lines += describe_suspects(self.task["path"], passing, failing) if len(calls) == 1 else []
        return json.dumps(["value", 0, "\n".join(map(as_text, lines))])

    def answer(self, request):
        # type: (str) -> str
        gc.disable()  # It would search a large tree many times over while that is built.
        seconds = 0.0
        try:
            action = self.action_for(read_request(request))
            gc.enable()
            start = processor_time()
            result, refused = action()
            seconds = processor_time() - start
            if refused:
                return json.dumps(["refused", seconds, refused])
            answer = result if self.task["is_class"] else as_answer(result, self.task["result"])
            return reply_for(seconds, answer)
        except NotPlain as error:
            return json.dumps(["other", seconds, shown(error.args[0])])
        except Cycle as error:
            return json.dumps(["other", seconds, str(error)])
        except BaseException:
            return json.dumps(self.module.describe_error())
