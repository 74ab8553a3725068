"""The setting that LeetCode gives a solution: names that need no import, and deep recursion."""

import gc
import sys

MYPY = False
if MYPY:
    from typing import Any, Dict, Set

# Where two have the same name, the earlier one gives it. Those that are slow to import come last.
MODULES = ("collections functools itertools heapq bisect math operator sys string copy json io re typing "
           "random datetime statistics sortedcontainers").split()
VERY_DEEP = 10 ** 5
BUILTINS = vars(sys.modules[int.__module__])


class Namesake(object):
    """A module and its member of the same name, since people write both bisect.insort() and bisect()."""

    def __init__(self, module):
        # type: (Any) -> None
        member = getattr(module, module.__name__)
        vars(self).update({name: getattr(each, name) for each in (member, module)
                           for name in dir(each) if name[0] != "_"}, _call=member)

    def __call__(self, *arguments, **keywords):
        # type: (*Any, **Any) -> Any
        return vars(self)["_call"](*arguments, **keywords)


def supply_names(wanted, nodes, space):
    # type: (Set[str], Dict[str, Any], Dict[str, Any]) -> None
    """They join the built-in names, so whatever the file defines hides them, and none of them is taken
    for its function. A module is imported only while some name is still wanted."""
    # Python 2 restricts code that has built-in names of its own.
    supplied = space["__builtins__"] = BUILTINS if sys.version_info[0] == 2 else dict(BUILTINS)
    supplied.update(nodes)
    for title in MODULES:
        missing = wanted.difference(supplied, set(MODULES) - {title})
        try:
            module = __import__(title) if missing else None
        except ImportError:
            continue  # Python 2 has no typing, and sortedcontainers may not be installed.
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        supplied.update({name: getattr(module, name) for name in missing.intersection(public)})
        if title in missing:
            supplied[title] = Namesake(module) if title in public else module


def pause_collector_if_deep(phase, details):
    # type: (str, Dict[str, int]) -> None
    """Endless recursion leaves a million frames, and the collector would take longer to search them for
    garbage than they took to make. The next call starts it again."""
    if phase == "start" and details["generation"]:
        try:
            sys._getframe(VERY_DEEP)
        except ValueError:
            return
        gc.disable()


def allow_depth(limit):
    # type: (int) -> None
    """Raises the recursion limit. Python 3.12 and 3.13 have a second one, for calls that pass through C,
    as those of @cache do. It has no setter, but in the thread's state it follows the first."""
    if limit <= sys.getrecursionlimit():
        return
    sys.setrecursionlimit(limit)
    getattr(gc, "callbacks", [])[:] = [pause_collector_if_deep]
    if (3, 12) <= sys.version_info < (3, 14) and sys.platform != "emscripten":
        try:
            import ctypes
            get_state = ctypes.pythonapi.PyThreadState_Get
        except (ImportError, AttributeError):
            return
        get_state.restype = ctypes.POINTER(ctypes.c_int)
        state = get_state()
        state[state[:16].index(limit) + 1] = 2 ** 30
