"""Runs a person's file for its definitions, and leaves out the statements that try them."""

import ast
import sys
import types

from gauntlet_errors import describe_error

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Set, Tuple

MODULE = "__solution__"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
FUTURE_FLAGS = 0x1FFE000  # of a code object: what "from __future__" has switched on
LEETCODE_MODULES = "string re bisect copy math random operator itertools functools collections heapq typing"


def called_names(node):
    # type: (ast.AST) -> Set[str]
    calls = [each.func for each in ast.walk(node) if isinstance(each, ast.Call)]
    return {getattr(call, "id", "") or getattr(call, "attr", "") for call in calls}


def without_test_calls(tree, names, trims_more):
    # type: (ast.Module, Set[str], bool) -> List[ast.stmt]
    functions = [(node.name, called_names(node)) for node in ast.walk(tree)
                 if isinstance(node, ast.FunctionDef)]
    own = {name for name, _ in functions}
    testing = set(names)
    for _ in functions:
        testing |= {name for name, calls in functions if calls & testing}

    def is_test(statement):
        # type: (ast.stmt) -> bool
        if any(isinstance(node, DEFINITIONS) for node in ast.walk(statement)):
            return False
        calls = called_names(statement)
        if isinstance(statement, ast.Assign):
            if isinstance(statement.value, ast.Lambda):
                return False
            if getattr(statement.targets[0], "id", "") in names - own:
                return bool(calls & names & own)  # Otherwise it may make the function itself.
        elif trims_more:
            return bool(calls) or isinstance(statement, (ast.While, ast.For))
        shows = "print" in calls or type(statement).__name__ in ("Assert", "Print")
        return bool(calls & testing or (shows or trims_more) and calls & own)

    return [statement for statement in tree.body if not is_test(statement)]


def import_as_leetcode(code, space):
    # type: (types.CodeType, Dict[str, Any]) -> None
    """Gives the file what LeetCode would have imported for it. A built-in name keeps its meaning."""
    wanted, codes = set(), [code]  # type: Set[str], List[types.CodeType]
    for each in codes:
        wanted.update(each.co_names)
        codes.extend(inner for inner in each.co_consts if isinstance(inner, types.CodeType))
    wanted -= set(dir(sys.modules[int.__module__]))
    space["sys"] = sys
    for name in LEETCODE_MODULES.split():
        try:
            module = space[name] = __import__(name)
        except ImportError:
            continue  # Python 2 has no typing.
        public = getattr(module, "__all__", [key for key in dir(module) if key[0] != "_"])
        space.update({key: getattr(module, key) for key in wanted.intersection(public)})
    # These are more often meant as modules than as the functions of the same names.
    space.update({name: sys.modules[name] for name in ("bisect", "copy", "random")})


def raise_recursion_limit(tree, space):
    # type: (ast.Module, Dict[str, Any]) -> None
    """The file may do so in its own main, which is not run."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and called_names(node) - {"int", "pow"} == {"setrecursionlimit"}:
            try:
                limit = eval(compile(ast.Expression(node.args[0]), "<limit>", "eval"), space)
                sys.setrecursionlimit(max(limit, sys.getrecursionlimit()))
            except Exception:
                pass  # The limit depends on something that only its main knows.


def load(source, task):
    # type: (bytes, Dict[str, Any]) -> Tuple[Dict[str, Any], Optional[List[Any]]]
    """Gives the file's names, and the reply for the first statement that failed. It goes on after
    such a statement, which may be a leftover test, unless that is a definition."""
    path = task["path"]
    whole = compile(source, path, "exec", 0, True)
    tree = ast.parse(source, path)
    module = sys.modules[MODULE] = types.ModuleType(MODULE)
    module.__file__, module.__package__ = path, task.get("package")
    space = vars(module)
    if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        import_as_leetcode(whole, space)
    raise_recursion_limit(tree, space)

    first_error = None
    for statement in without_test_calls(tree, set(task["names"]), task["trims_more"]):
        part = ast.parse("")
        part.body = [statement]
        try:
            exec(compile(part, path, "exec", whole.co_flags & FUTURE_FLAGS, True), space)
        except BaseException:
            if isinstance(statement, DEFINITIONS):
                raise
            first_error = first_error or describe_error(path)
    raise_recursion_limit(tree, space)  # The limit may be one of the file's constants.
    return space, first_error
