"""Calls from Python to Python take none of the browser's small stack, but one that passes through C
fills it after a few hundred levels. This keeps the usual forms of recursion out of C."""

import ast
import functools
import runpy
import sys
import threading
import types
from typing import Any, Callable

HIGHEST_LIMIT = 2 ** 31 - 1
# Each reads all of its argument. Python itself turns any() and all() of a generator into loops.
CONSUMERS = {"min", "max", "sum", "sorted", "list", "set", "prod", "join"}


def name_called(node: ast.AST) -> str:
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def parse(source: Any, path: str) -> Any:
    """Reads min(f(x) for x in xs) as min([f(x) for x in xs]), if f is the file's own."""
    tree = ast.parse(source, path)
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and name_called(node) in CONSUMERS - own and node.args:
            items = node.args[0]
            if isinstance(items, ast.GeneratorExp) and own.intersection(map(name_called, ast.walk(items))):
                node.args[0] = ast.copy_location(ast.ListComp(items.elt, items.generators), items)
    return tree


def without_counting_cache(function: Callable[..., Any]) -> Callable[..., Any]:
    """Its own frame and the cache's do not count towards the recursion limit, as one in C does not."""
    def call(*arguments: Any, **keywords: Any) -> Any:
        limit = sys.getrecursionlimit()
        extra = 2 if limit < HIGHEST_LIMIT - 1 else 0
        sys.setrecursionlimit(limit + extra)
        try:
            return function(*arguments, **keywords)
        finally:
            sys.setrecursionlimit(sys.getrecursionlimit() - extra)
    return call


def use_plain_cache() -> None:
    """The standard library has a stand-in, in Python, for the C code of lru_cache."""
    accelerator = sys.modules["_functools"]
    sys.modules["_functools"] = types.ModuleType("_functools")
    plain = runpy.run_module("functools", run_name="functools")["_lru_cache_wrapper"]
    sys.modules["_functools"] = accelerator
    setattr(functools, "_lru_cache_wrapper",
            lambda function, *settings: plain(without_counting_cache(function), *settings))


def ignore_requests_for_stack() -> None:
    """There are no threads here, and a solution starts one only to get a larger stack."""
    setattr(threading.Thread, "start", lambda thread: thread.run())
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)
    setattr(threading, "stack_size", lambda size=0: 0)
    sys.modules["resource"] = types.ModuleType("resource")
    vars(sys.modules["resource"]).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda kind: (-1, -1),
                                         setrlimit=lambda kind, limits: None)
