"""Finds the function among a file's names, and how it takes its arguments."""

import types

from gauntlet_errors import Refusal
from gauntlet_loading import MODULE

MYPY = False
if MYPY:
    from typing import Any, Dict, Iterator, List, Optional, Tuple

    Entry = Tuple[int, str]  # the index of an argument, and what is passed of it

TAKES_ANY_NUMBER = 4  # the flag of a code object with *arguments


def is_class(value):
    # type: (Any) -> bool
    return isinstance(value, (type, getattr(types, "ClassType", type)))


def undecorated(function):
    # type: (Any) -> Any
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    return function


def takes(function, count):
    # type: (Any, int) -> bool
    """Whether it can be called with that many arguments. What does not say is taken to."""
    for each in (function, undecorated(function)):
        code = getattr(each, "__code__", None)
        if code and not code.co_flags & TAKES_ANY_NUMBER:
            return bool(code.co_argcount - len(each.__defaults__ or ()) <= count <= code.co_argcount)
    return True


class Candidate(object):
    """A free function, or a method of the class `owner`, which the file calls `title`."""

    def __init__(self, name, function, title="", owner=None):
        # type: (str, Any, str, Any) -> None
        self.name, self.function, self.owner = name, function, owner
        self.code = getattr(undecorated(function), "__code__", None)  # type: Any
        declared = [vars(base).get(name) for base in getattr(owner, "__mro__", [owner]) if base]
        is_static = any(isinstance(each, (staticmethod, classmethod)) for each in declared)
        self.needs_object = owner is not None and not is_static
        self.implicit = int(self.needs_object or getattr(function, "__self__", None) is not None)
        self.callee = title + ("()." if self.needs_object else "." if title else "") + name

    def fresh(self):
        # type: () -> Any
        return getattr(self.owner(), self.name) if self.needs_object else self.function

    def takes(self, count):
        # type: (int) -> bool
        return takes(self.function, count + self.implicit)

    def declared_type(self, index):
        # type: (int) -> str
        names = self.code.co_varnames[self.implicit:self.code.co_argcount] if self.code else ()
        hints = getattr(undecorated(self.function), "__annotations__", {})
        hint = hints.get(names[index], "") if index < len(names) else ""
        return "str" if hint is str else str(hint).replace("typing.", "").lower()


def candidates_in(space):
    # type: (Dict[str, Any]) -> Iterator[Candidate]
    """Free functions first, then the methods of Solution, and then those of other classes."""
    for title, value in sorted(space.items(), key=lambda item: (is_class(item[1]), item[0] != "Solution")):
        if is_class(value):
            for name in dir(value):
                method = None if name.startswith("__") else getattr(value, name, None)
                if callable(method) and not is_class(method):
                    yield Candidate(name, method, title, value)
        elif callable(value):
            yield Candidate(title, value)


def levels_of(parameter):
    # type: (Dict[str, Any]) -> int
    return int(parameter["depth"] + (parameter["element"] == "string"))


def sizes_for(candidate, parameters):
    # type: (Candidate, List[Dict[str, Any]]) -> Optional[List[Entry]]
    """The lengths that it takes after the arguments, or None if it does not fit."""
    sizes = [(index, size) for index, each in enumerate(parameters)
             for size in ("length", "width")[:levels_of(each)]]
    lengths = [entry for entry in sizes if entry[1] == "length"]
    choices = [[], lengths, sizes, lengths[:1]]  # type: List[List[Entry]]
    return next((each for each in choices if candidate.takes(len(parameters) + len(each))), None)


def passing_of(parameter, declared):
    # type: (Dict[str, Any], str) -> str
    depth = declared.count("list[") if declared.rstrip("]").split("[")[-1] == "str" else None
    if parameter["element"] == "string" and depth == parameter["depth"] + 1:
        return "letters"
    if parameter["element"] == "char" and depth == parameter["depth"] - 1:
        return "strings"
    return "value"


def guess(fitting):
    # type: (List[Candidate]) -> List[Candidate]
    """The file's own function that fits, if there is just one that no other of them calls."""
    own = [each for each in fitting if each.code and getattr(each.function, "__module__", "") == MODULE]
    outermost = [each for each in own
                 if not any(each.name in by.code.co_names for by in own if by.code is not each.code)]
    return outermost[:1] if len({each.code for each in outermost}) == 1 else []


def find_function(space, task):
    # type: (Dict[str, Any], Dict[str, Any]) -> Tuple[Candidate, List[Entry]]
    parameters = task["parameters"]
    everything = list(candidates_in(space))
    named = [each for name in task["names"] for each in everything if each.name == name]
    chosen = [each for each in named if each.takes(len(parameters))]
    chosen += [each for each in named if sizes_for(each, parameters)]
    misfits = [each for each in named if not each.takes(0)]  # One with no parameters is a main.
    if not chosen and misfits:
        wanted = ", ".join(each["name"] for each in parameters)
        raise Refusal("not-callable", "cannot call %s: it must take (%s)" % (misfits[0].callee, wanted))
    if not chosen and task["may_guess"]:
        chosen = guess([each for each in everything if sizes_for(each, parameters) is not None])
    if not chosen:
        raise Refusal("no-function", "")

    found = chosen[0]
    if found.needs_object and not takes(getattr(found.owner, "__init__", None), 1):
        raise Refusal("not-callable", "cannot call %s: its class cannot be made without arguments; "
                      "give them defaults, or make the method static" % found.callee)
    entries = [(i, passing_of(each, found.declared_type(i))) for i, each in enumerate(parameters)]
    return found, entries + (sizes_for(found, parameters) or [])
