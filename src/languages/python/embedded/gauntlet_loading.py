"""Runs a person's file as it is written. An error ends the loading, unless its statement only tries
the solution out or deals with the input: such a trial is left out, and the report says so."""

import ast
import sys
import types

from gauntlet_errors import describe_error
from gauntlet_nodes import LINKS, VALUE_NAMES, define_nodes
from gauntlet_site import allow_depth, supply_names

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Iterator, List, Set, Tuple

MODULE = "__solution__"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
FUTURE_FLAGS = 0x1FFE000  # of a code object: what "from __future__" has switched on
PROGRAM_WORDS = set("input raw_input stdin fileinput open argv parse_args exit quit SystemExit "
                    "unittest pytest doctest timeit cProfile".split())
parse = ast.parse  # type: Callable[[Any, str], Any]  # The playground has its own.


def words_in(node):
    # type: (ast.AST) -> Set[str]
    return {getattr(each, "id", "") or getattr(each, "attr", "") for each in ast.walk(node)} - {""}


def kinds_of_own_node(tree):
    # type: (ast.Module) -> List[str]
    """A file that never uses LeetCode's `val` expects its own Node, if that has the links."""
    return [kind for node in tree.body if isinstance(node, ast.ClassDef) and node.name == "Node"
            for kind in LINKS if words_in(node) >= set(LINKS[kind]) and words_in(node) & set(VALUE_NAMES)
            and all(getattr(each, "attr", "") != "val" for each in ast.walk(tree))]


def names_set_by(node):
    # type: (ast.AST) -> Set[str]
    return {each.id for each in ast.walk(node)
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)}


def names_in_functions(code):
    # type: (types.CodeType) -> Set[str]
    """The global names and the attributes that they use."""
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return {name for each in inner for name in names_in_functions(each).union(each.co_names)}


def marked_statements(tree, names):
    # type: (ast.Module, Set[str]) -> Iterator[Tuple[ast.stmt, bool]]
    """Each with whether it is a trial: it leads to the solution or the input, uses a trial's
    variables, or prints or asserts what a function of the file gives."""
    functions = [(node.name, words_in(node)) for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    own = {node.name for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.ClassDef))}
    # If nothing has the expected name, any function may be the solution.
    tried = PROGRAM_WORDS | (names if names & (own | words_in(tree)) else own)
    for _ in functions:
        tried |= {name for name, words in functions if words & tried}
    variables = set()  # type: Set[str]
    for statement in tree.body:
        words = words_in(statement)
        shows = "print" in words or type(statement).__name__ in ("Assert", "Print")
        is_trial = not isinstance(statement, DEFINITIONS) and bool(words & tried or shows and words & own)
        variables |= set() if isinstance(statement, DEFINITIONS) else names_set_by(statement)
        tried |= words & variables if is_trial else set()
        yield statement, is_trial


class Module(object):
    """`task` is as languages/task.h describes it."""

    def __init__(self, task):
        # type: (Dict[str, Any]) -> None
        self.task, self.path = task, task["path"]
        self.left_out = []  # type: List[str]
        self.unset = {}  # type: Dict[str, List[Any]]

    def load(self, source):
        # type: (bytes) -> None
        task = self.task
        whole = compile(source, self.path, "exec", 0, True)
        tree = parse(source, self.path)
        module = sys.modules[MODULE] = types.ModuleType(MODULE)
        module.__file__, module.__package__ = self.path, task.get("package")
        self.space = vars(module)
        used = names_in_functions(whole)
        self.nodes = define_nodes()
        self.class_lines = {node.name: node.lineno for node in tree.body if isinstance(node, ast.ClassDef)}
        if task["is_problems_own"] or task["is_class"] or task["has_nodes"] or "Solution" in self.class_lines:
            read = {node.id for node in ast.walk(tree)
                    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
            supply_names(read & used.union(whole.co_names) - set(self.class_lines), self.nodes, self.space)
            allow_depth(task["deepest_recursion"])
        self.raise_recursion_limit(tree)

        needed = used.union(task["names"])
        for statement, is_trial in marked_statements(tree, set(task["names"])):
            if is_trial and task["skips_trials"] and not names_set_by(statement) & needed:
                self.left_out.append("line %d, to let the file load" % statement.lineno)
            else:
                self.run(statement, is_trial, whole.co_flags & FUTURE_FLAGS)
        self.raise_recursion_limit(tree)  # The limit may be one of the file's constants.
        self.nodes.update((kind, self.space["Node"]) for kind in kinds_of_own_node(tree))

    def run(self, statement, is_trial, flags):
        # type: (ast.stmt, bool, int) -> None
        part = ast.parse("")
        part.body = [statement]
        try:
            exec(compile(part, self.path, "exec", flags, True), self.space)
        except BaseException:
            if not is_trial:
                raise
            reply = self.describe_error()
            self.left_out.append("line %d, which failed with %s" % (statement.lineno, reply[3]))
            self.unset.update(dict.fromkeys(names_set_by(statement), reply))

    def describe_error(self):
        # type: () -> List[Any]
        """If a name is missing because a trial failed, that first error is the one to tell."""
        error = sys.exc_info()[1]
        name = str(error).split("'")[1:2] if type(error) is NameError else []
        return self.unset.get("".join(name)) or describe_error(self.path)

    def note(self):
        # type: () -> str
        more = " (and %d more)" % (len(self.left_out) - 1) if self.left_out[1:] else ""
        return "Left out: " + self.left_out[0] + more if self.left_out else ""

    def raise_recursion_limit(self, tree):
        # type: (ast.Module) -> None
        """The file may do so in its own main, which is not run."""
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and "setrecursionlimit" in words_in(node.func):
                try:
                    allow_depth(eval(compile(ast.Expression(node.args[0]), "<limit>", "eval"), self.space))
                except Exception:
                    pass  # The limit depends on something that only its main knows.
