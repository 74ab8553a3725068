"""driver.py FILE KIND quiet|loud some|most NAME...: for Python 2 and 3, hence the type comments."""

import ast
import io
import numbers
import os
import sys
import traceback
import types

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List, Optional, Set, Tuple

    Maker = Callable[[], Any]

PATH, KIND, VOLUME, TRIMMING = sys.argv[1:5]
NAMES = sys.argv[5:]
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
REQUESTS = os.fdopen(3, "r")
REPLIES = os.fdopen(4, "wb", 0)


def reply(kind, text=""):
    # type: (str, str) -> None
    line = kind + " " + text[-8000:].rstrip().replace("\n", "\x1f") + "\n"
    REPLIES.write(line if isinstance(line, bytes) else line.encode("utf-8", "replace"))


def describe_error():
    # type: () -> str
    kind, error, trace = sys.exc_info()
    frames = [frame for frame in traceback.extract_tb(trace) if frame[0] != __file__]
    lines = traceback.format_list(frames[-4:])
    return "".join(lines + traceback.format_exception_only(kind, error))


def called_names(node):
    # type: (ast.AST) -> Set[str]
    calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    return {getattr(call, "id", "") or getattr(call, "attr", "") for call in calls}


def without_test_calls(tree):
    # type: (ast.Module) -> List[ast.stmt]
    """The top-level statements, less those that try the solution out."""
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    own = {function.name for function in functions}
    testing = set(NAMES)
    for _ in functions:
        testing |= {each.name for each in functions if called_names(each) & testing}

    def is_test(statement):
        # type: (ast.stmt) -> bool
        if any(isinstance(node, DEFINITIONS) for node in ast.walk(statement)):
            return False
        calls = called_names(statement)
        shows = "print" in calls or type(statement).__name__ in ("Assert", "Print")
        if TRIMMING == "most" and not isinstance(statement, ast.Assign):
            return bool(calls) or isinstance(statement, (ast.While, ast.For))
        return bool(calls & (own if shows or TRIMMING == "most" else testing))

    return [statement for statement in tree.body if not is_test(statement)]


def run_top_level(tree, space):
    # type: (ast.Module, Dict[str, Any]) -> Optional[str]
    """Goes on after a statement that fails, as a leftover test may. Returns the first error."""
    first_error, features = None, 0
    for statement in without_test_calls(tree):
        tree.body = [statement]
        try:
            code = compile(tree, PATH, "exec", features, True)
            features |= code.co_flags & 0x1FFE000  # what "from __future__" has switched on
            exec(code, space)
        except BaseException:
            if isinstance(statement, DEFINITIONS):
                raise
            first_error = first_error or describe_error()
    return first_error


def takes_the_arguments(function, extra):
    # type: (Any, int) -> bool
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & 4:  # *arguments
        return callable(function)
    given = extra + 1 + (KIND == "numbers")
    return bool(code.co_argcount - len(function.__defaults__ or ()) <= given <= code.co_argcount)


def find_function(space):
    # type: (Dict[str, Any]) -> Optional[Tuple[str, Maker]]
    """Its name in a call, and what gives it afresh for each case. One that fits comes first."""
    found = []  # type: List[Tuple[bool, str, Maker]]
    classes = [each for each in space.values() if type(each).__name__ in ("type", "classobj", "ABCMeta")]
    for name in NAMES:
        if callable(space.get(name)) and space[name] not in classes:
            found.append((takes_the_arguments(space[name], 0), name, free_function(space, name)))
        for owner in classes:
            if callable(getattr(owner, name, None)):
                fits = any(takes_the_arguments(getattr(owner, name), extra) for extra in (1, 0))
                found.append((fits, owner.__name__ + "()." + name, method(owner, name)))
    found.sort(key=lambda each: not each[0])
    return found[0][1:] if found else None


def free_function(space, name):
    # type: (Dict[str, Any], str) -> Maker
    return lambda: space[name]


def method(owner, name):
    # type: (Any, str) -> Maker
    is_static = isinstance(vars(owner).get(name), (staticmethod, classmethod))
    return lambda: getattr(owner if is_static else owner(), name)


def needs_arguments(make):
    # type: (Maker) -> bool
    """An error inside the constructor is another matter, and will come up with a case to show."""
    try:
        make()
    except Exception as error:
        frames = traceback.extract_tb(sys.exc_info()[2])
        return isinstance(error, TypeError) and all(frame[0] == __file__ for frame in frames)
    return False


def import_as_leetcode(space):
    # type: (Dict[str, Any]) -> None
    for library in ("typing", "collections", "functools", "itertools", "heapq", "math"):
        exec("try: import {0}; from {0} import *\nexcept ImportError: pass".format(library), space)
    space.pop("pow", None)


def raise_recursion_limit(tree):
    # type: (ast.Module) -> None
    """The file may do so in its own main, which is not run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and called_names(node) - {"int"} == {"setrecursionlimit"}:
            try:
                limit = eval(compile(ast.Expression(node.args[0]), PATH, "eval"), {})
                sys.setrecursionlimit(max(limit, sys.getrecursionlimit()))
            except Exception:
                pass  # it is no constant


def load():
    # type: () -> Optional[Maker]
    module = sys.modules["__solution__"] = types.ModuleType("__solution__")
    module.__file__ = PATH
    sys.argv, sys.path[0] = [PATH], os.path.dirname(PATH)
    folder, module.__package__ = os.path.split(sys.path[0])  # for "from .helper import ..."
    sys.path.append(folder)
    if VOLUME == "quiet":
        module.__dict__["print"] = lambda *_, **__: None
    with io.open(PATH, "rb") as file:
        source = file.read()
    try:
        compile(source, PATH, "exec", 0, True)
        tree = ast.parse(source, PATH)
    except (SyntaxError, ValueError):
        reply("syntax", "".join(traceback.format_exception_only(*sys.exc_info()[:2])))
        return None
    imports = any(isinstance(node, (ast.Import, ast.ImportFrom)) for node in ast.walk(tree))
    if b"class Solution" in source and not imports:
        import_as_leetcode(module.__dict__)
    raise_recursion_limit(tree)
    try:
        error = run_top_level(tree, module.__dict__)
    except BaseException:
        reply("error", describe_error())
        return None
    found = find_function(module.__dict__)
    if not found:
        reply("error" if error else "missing", error or "")
        return None
    if needs_arguments(found[1]):
        reply("missing", "its class cannot be made without arguments: " + found[0])
        return None
    reply("ready", found[0])
    return found[1]


def read_arguments(header):
    # type: (str) -> List[Any]
    count, _, amount = map(int, header.split())
    rows = [REQUESTS.readline().strip() for _ in range(count)]
    if KIND == "numbers":
        return [amount, [[int(cell) for cell in row.split()] for row in rows]]
    return [rows[0] if KIND == "string" else rows]


def show(value):
    # type: (Any) -> str
    whole = isinstance(value, numbers.Integral) or isinstance(value, float) and value.is_integer()
    return str(int(value)) if whole and not isinstance(value, bool) else repr(value)[:200]


def serve(make):
    # type: (Maker) -> None
    for header in iter(REQUESTS.readline, ""):
        arguments = read_arguments(header)
        try:
            outcome = "=", show(make()(*arguments))
        except BaseException:
            outcome = "error", describe_error()
        if VOLUME == "loud":
            sys.stdout.flush()
        reply(*outcome)


if __name__ == "__main__":
    maker = load()
    if maker:
        serve(maker)
