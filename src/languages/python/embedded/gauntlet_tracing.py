"""Records what a person's code does on one case, and lays that out in about a screen."""

import ast
import linecache
import sys
from itertools import islice

from gauntlet_nodes import in_level_order, kind_of, value_name

MYPY = False
if MYPY:
    from types import FrameType
    from typing import Any, Callable, Dict, List, Optional, Set

MOST_EVENTS = 3000
MOST_LINES_RUN = 100000  # in one case, when only coverage is wanted
MOST_SHOWN = 34
WIDTH = 76
LARGEST_COPIED = 200
MOST_NODES = 15


class Enough(BaseException):
    """Stops code that has run for longer than a trace could show."""


class Shown(str):
    """Stands for a value that is kept only as its text."""

    def __repr__(self):
        # type: () -> str
        return str(self)


def show_nodes(root, kind):
    # type: (Any, str) -> str
    nodes = list(islice(in_level_order(root, kind), MOST_NODES + 1))
    is_cut = len(nodes) > MOST_NODES
    while nodes[-1] is None:
        nodes.pop()
    values = ["null" if node is None else repr(getattr(node, value_name(root))) for node in nodes]
    return "%s[%s]" % (kind[:4].lower(), ",".join(values + ["..."] * is_cut))


def snapshot(value, depth=0):
    # type: (Any, int) -> Any
    """A copy that later changes do not reach."""
    if isinstance(value, (list, dict, set, tuple)) and (len(value) > LARGEST_COPIED or depth > 3):
        return Shown("<%s of %d>" % (type(value).__name__, len(value)))
    if isinstance(value, list):
        return [snapshot(item, depth + 1) for item in value]
    if isinstance(value, dict):
        return {key: snapshot(item, depth + 1) for key, item in value.items()}
    try:
        if kind_of(value):
            return Shown(show_nodes(value, kind_of(value)))
        return Shown("<%s>" % type(value).__name__ if " at 0x" in repr(value) else repr(value))
    except Exception:
        return Shown("<%s>" % type(value).__name__)


def variables_of(frame):
    # type: (FrameType) -> Dict[str, Any]
    fields = getattr(frame.f_locals.get("self"), "__dict__", {})
    variables = list(frame.f_locals.items()) + [("self.%s" % name, fields[name]) for name in fields]
    return {name: snapshot(value) for name, value in variables
            if not name.startswith("__") and not callable(value) and not isinstance(value, type(sys))}


def describe_change(name, old, new):
    # type: (str, Any, Any) -> str
    """Names the one item that changed, if only one did."""
    keys = []  # type: List[Any]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        keys = [key for key in range(len(new)) if old[key] != new[key]]
    elif isinstance(old, dict) and isinstance(new, dict) and len(new) >= len(old):
        keys = [key for key in new if key not in old or old[key] != new[key]]
        old = {key: old.get(key) for key in keys}
    if len(keys) == 1:
        return describe_change("%s[%r]" % (name, keys[0]), old[keys[0]], new[keys[0]])
    return "%s = %r" % (name, new)


def shorten(text, width):
    # type: (str, int) -> str
    return text if len(text) <= width else text[:max(width - 3, 8)] + "..."


def with_branches_noted(source, path):
    # type: (bytes, str) -> Any
    """The file's tree, in which the condition of each `if` and `while` goes through __branch__. Lines
    alone would not tell the way, since a body may share the line of its condition."""
    tree = ast.parse(source, path)
    for node in ast.walk(tree):
        if isinstance(node, (ast.If, ast.While)):
            condition = ast.unparse(node.test) if hasattr(ast, "unparse") else "..."
            title = "line %d: %s %s" % (node.lineno, type(node).__name__.lower(), condition)
            call = ast.parse("__branch__(%r)" % shorten(title, WIDTH - 20), mode="eval").body  # type: Any
            for part in ast.walk(call):
                ast.copy_location(part, node.test)
            call.args.append(node.test)
            node.test = call
    return tree


def ignore_branch(title, condition):
    # type: (str, Any) -> Any
    return condition


BUILTINS = vars(sys.modules[len.__module__])
BUILTINS["__branch__"] = ignore_branch


class Call(object):
    def __init__(self, frame, caller):
        # type: (FrameType, Optional[Call]) -> None
        code = frame.f_code
        self.variables = variables_of(frame)
        self.line = 0
        self.steps = []  # type: List[Any]
        self.result = " did not finish"
        # What a helper is handed on unchanged, such as the grid, would only fill the line.
        names = [name for name in code.co_varnames[:code.co_argcount]
                 if name in self.variables and name != "self"]
        inherited = list(caller.variables.values()) if caller else []
        values = [self.variables[name] for name in names]
        self.title = "%s(%s)" % (code.co_name, ", ".join(
            name if len(repr(value)) > 12 and value in inherited else "%s=%r" % (name, value)
            for name, value in zip(names, values)))

    def finish_line(self, frame):
        # type: (FrameType) -> None
        now, old = variables_of(frame), self.variables
        changes = [describe_change(name, old.get(name), now[name])
                   for name in now if name not in old or old[name] != now[name]]
        if changes and self.line:
            self.steps.append("line %d: %s" % (self.line, "; ".join(changes)))
        self.variables, self.line = now, frame.f_lineno

    def lay_out(self, lines_depth, calls_depth, depth=0):
        # type: (int, int, int) -> List[str]
        indent = "  " * min(depth, 12)
        has_hidden_calls = depth == calls_depth and any(isinstance(step, Call) for step in self.steps)
        result = shorten(self.result, WIDTH // 2) + (" (calls folded)" if has_hidden_calls else "")
        lines = [indent + shorten(self.title, WIDTH - len(indent) - len(result)) + result]
        for step in self.steps:
            if isinstance(step, Call) and depth < calls_depth:
                lines += step.lay_out(lines_depth, calls_depth, depth + 1)
            elif not isinstance(step, Call) and depth < lines_depth:
                lines.append(shorten(indent + "  " + step, WIDTH))
        return lines


class Recorder(object):
    DEEPEST = 40

    def __init__(self, path):
        # type: (str) -> None
        self.path, self.events = path, 0
        self.calls = []  # type: List[Call]
        self.stack = []  # type: List[Call]

    def follow(self, frame, event, value):
        # type: (FrameType, str, Any) -> Any
        name = frame.f_code.co_name
        if frame.f_code.co_filename != self.path or (name[0] == "<" and name != "<module>"):
            return None
        self.events += 1
        if self.events > MOST_EVENTS or len(self.stack) > self.DEEPEST:
            raise Enough
        if event == "call":
            call = Call(frame, self.stack[-1] if self.stack else None)
            (self.stack[-1].steps if self.stack else self.calls).append(call)
            self.stack.append(call)
        elif event == "exception":
            self.stack[-1].result = " raised %s on line %d" % (value[0].__name__, frame.f_lineno)
        else:
            call = self.stack[-1]
            call.finish_line(frame)
            if event == "line":
                call.result = " did not finish"
            elif not self.stack.pop().result.startswith(" raised"):
                call.result = "" if name == "<module>" else " -> %r" % (snapshot(value),)
        return self.follow

    def note_branch(self, title, condition):
        # type: (str, Any) -> bool
        holds = bool(condition)
        if self.stack:
            self.stack[-1].steps.append("%s -> %s" % (title, holds))
        return holds

    def lay_out(self):
        # type: () -> List[str]
        """Drops the deepest lines, and then the deepest calls, until it fits. What is still too long
        loses its middle."""
        def attempt(lines_depth, calls_depth):
            # type: (int, int) -> List[str]
            return [line for call in self.calls for line in call.lay_out(lines_depth, calls_depth)]

        deepest = self.DEEPEST + 1
        is_mostly_loops = len(attempt(0, deepest)) < MOST_SHOWN // 6
        details = [(depth, deepest) for depth in (deepest, 3, 2, 1, 0)]
        details += [(0, depth) for depth in range(deepest, 2, -1)]
        for detail in details[:1] if is_mostly_loops else details:
            lines = attempt(*detail)
            if len(lines) <= MOST_SHOWN:
                break
        if len(lines) > MOST_SHOWN:
            half = MOST_SHOWN // 2
            lines[half:-half] = ["  ... %d more steps ..." % (len(lines) - 2 * half)]
        return lines + ["... and there the trace was stopped."] * bool(self.stack)


def run_under(tracer, action):
    # type: (Any, Callable[[], Any]) -> None
    sys.settrace(tracer)
    try:
        action()
    except BaseException:
        pass  # The trace shows it.
    finally:
        sys.settrace(None)


def trace_of(path, action):
    # type: (str, Callable[[], Any]) -> List[str]
    recorder = Recorder(path)
    BUILTINS["__branch__"] = recorder.note_branch
    run_under(recorder.follow, action)
    BUILTINS["__branch__"] = ignore_branch
    return recorder.lay_out()


def lines_reached(path, actions):
    # type: (str, List[Callable[[], Any]]) -> Set[int]
    reached = set()  # type: Set[int]
    left = [0]

    def follow(frame, event, value):
        # type: (FrameType, str, Any) -> Any
        if frame.f_code.co_filename != path:
            return None
        left[0] -= 1
        if left[0] < 0:
            raise Enough
        if event == "line":
            reached.add(frame.f_lineno)
        return follow

    for action in actions:
        left[0] = MOST_LINES_RUN
        run_under(follow, action)
    return reached


def describe_suspects(path, passing, failing):
    # type: (str, List[Callable[[], Any]], List[Callable[[], Any]]) -> List[str]
    suspects = sorted(lines_reached(path, failing) - lines_reached(path, passing)) if passing else []
    return ["", "Lines that only failing cases reach:"] * bool(suspects) + [
        shorten("  line %d: %s" % (line, linecache.getline(path, line).strip()), WIDTH)
        for line in suspects[:6]]
