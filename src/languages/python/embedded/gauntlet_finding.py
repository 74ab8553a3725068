"""Lists the functions among a file's names, and describes each for the judge to choose from."""

import re
import sys
import types

from gauntlet_errors import is_persons
from gauntlet_loading import MODULE, Module, names_in_functions
from gauntlet_nodes import LINKS

MYPY = False
if MYPY:
    from typing import Any, Dict, Iterator, List

TAKES_ANY_NUMBER = 4  # the flag of a code object with *arguments
KINDS = {"int": "long", "float": "float", "bool": "bool", "str": "string"}


def is_class(value):
    # type: (Any) -> bool
    return isinstance(value, (type, getattr(types, "ClassType", type)))


def is_from_library(value):
    # type: (Any) -> bool
    """Whether a module that is not the person's offers this very function or class."""
    module = sys.modules.get(getattr(value, "__module__", None) or "")
    is_offered = getattr(module, str(getattr(value, "__name__", "")), None) is value
    return is_offered and not is_persons(getattr(module, "__file__", None) or "<")


def undecorated(function):
    # type: (Any) -> Any
    """The outermost layer that lists its parameters, or else the innermost."""
    code = getattr(function, "__code__", None)
    if (code and not code.co_flags & TAKES_ANY_NUMBER) or not hasattr(function, "__wrapped__"):
        return function
    return undecorated(function.__wrapped__)


def annotations_of(function):
    # type: (Any) -> Any
    """From Python 3.14 they are worked out only now, and may name what was never imported."""
    if sys.version_info < (3, 14):
        return getattr(function, "__annotations__", {})
    library = __import__("annotationlib")
    return library.get_annotations(function, format=library.Format.STRING)


def describe_type(hint):
    # type: (Any) -> List[Any]
    spelling = hint.__name__ if type(hint) is type else str(hint).replace("typing.", "")
    sequence = re.match(r"[Ll]ist\[(.*)\]$", spelling)
    if sequence:
        return ["sequence", spelling, describe_type(sequence.group(1))]
    return [KINDS.get(spelling, "unknown"), spelling]


class Candidate(object):
    """A free function, or a method of the class `owner`, which the file calls `title`."""

    def __init__(self, name, function, title="", owner=None):
        # type: (str, Any, str, Any) -> None
        self.name, self.function, self.title, self.owner = name, function, title, owner
        declared = [vars(base).get(name) for base in getattr(owner, "__mro__", [owner]) if base]
        is_static = any(isinstance(each, (staticmethod, classmethod)) for each in declared)
        self.needs_object = owner is not None and not is_static

    def fresh(self):
        # type: () -> Any
        return getattr(self.owner(), self.name) if self.needs_object else self.function

    def lacks_object(self):
        # type: () -> bool
        maker = getattr(self.owner, "__init__", None)  # type: Any
        return bool(self.needs_object and hasattr(maker, "__code__")
                    and maker.__code__.co_argcount - len(maker.__defaults__ or ()) > 1)

    def describe(self, line):
        # type: (int) -> List[Any]
        """As judge/protocol.h asks. What does not list its parameters is said to take any."""
        inner = undecorated(self.function)
        code = getattr(inner, "__code__", None)
        parameters, body = [], set()
        if code:
            implicit = int(self.needs_object or getattr(self.function, "__self__", None) is not None)
            required, hints = code.co_argcount - len(inner.__defaults__ or ()), annotations_of(inner)
            parameters = [[name, describe_type(hints.get(name, "")), index >= required]
                          for index, name in enumerate(code.co_varnames[:code.co_argcount])][implicit:]
            body = names_in_functions(code).union(code.co_names)
        traits = {"hints": True,
                  "needs-types": True,
                  "constructor": self.name == "__init__",
                  "private": self.name.startswith("_"),
                  "imported": not code or getattr(self.function, "__module__", "") != MODULE,
                  "lacks-object": self.lacks_object(),
                  "takes-more": not code or code.co_flags & TAKES_ANY_NUMBER}
        callee = self.title + ("()." if self.needs_object else "." if self.title else "") + self.name
        return [self.name, self.title, callee, ["unknown", ""], parameters,
                [trait for trait in traits if traits[trait]], " ".join(body), line]


def candidates_in(space):
    # type: (Dict[str, Any]) -> Iterator[Candidate]
    for title, value in sorted(space.items(), key=lambda item: (item[0] != "Solution", item[0])):
        if is_class(value) and title not in LINKS:
            bases = [base for base in getattr(value, "__mro__", [value]) if not is_from_library(base)]
            for name in sorted({name for base in bases for name in vars(base)}):
                method = None if name.startswith("__") else getattr(value, name, None)
                if callable(method) and not is_class(method):
                    yield Candidate(name, method, title, value)
        elif callable(value) and not is_class(value) and not title.startswith("__"):
            yield Candidate(title, value)


def members_in(space):
    # type: (Dict[str, Any]) -> Iterator[Candidate]
    """The constructor and the methods of each class. What a constructor names may be a method too, as
    after self.push = self.items.append."""
    for title, value in list(space.items()):
        if is_class(value) and not is_from_library(value):
            maker = getattr(value, "__init__", None)  # type: Any
            yield Candidate("__init__", maker, title, value)
            named = maker.__code__.co_names if hasattr(maker, "__code__") else ()
            for name in sorted(set(dir(value)).union(named)):
                method = getattr(value, name, None)
                if not name.startswith("__") and (callable(method) or not hasattr(value, name)):
                    yield Candidate(name, method, title, value)


def list_functions(module):
    # type: (Module) -> List[Candidate]
    """A library's function counts only in a file that has no other, and a second name for a function
    only if it is one of those that are expected."""
    space, names = module.space, module.task["names"]
    if module.task["is_class"]:
        return list(members_in(space))
    everything = list(candidates_in(space))
    listed = []  # type: List[Candidate]
    for each in [each for each in everything if not is_from_library(each.function)] or everything:
        if each.name in names or not any(each.function is other.function for other in listed):
            listed.append(each)
    return listed
