#!/usr/bin/env python3
"""Runs a problem's function as a program, or judges a program's output. The last statement says which.

A type is written as in a signature, such as "int[][]"."""

import json
import re
import sys
from typing import Any, Dict, List, Optional, Tuple

USUAL_NAMES = """
from math import *
from builtins import pow
from bisect import *
from collections import *
from functools import *
from heapq import *
from itertools import *
from typing import *
from collections import Counter, OrderedDict
import bisect, collections, functools, heapq, itertools, math, operator, random, re, string, sys
class ListNode:
    def __init__(self, val=0, next=None): self.val, self.next = val, next
class TreeNode:
    def __init__(self, val=0, left=None, right=None): self.val, self.left, self.right = val, left, right
"""
LINKS = {"ListNode": ["next"], "TreeNode": ["left", "right"]}
BOOLS = {"true": True, "True": True, "1": True, "false": False, "False": False, "0": False}
scope: Dict[str, Any] = {"__name__": "solution"}


def load(code: str, names: List[str]) -> Any:
    """The function or the class that has one of the names."""
    sys.setrecursionlimit(10 ** 6)
    exec(USUAL_NAMES, scope)
    usual = dict(scope)
    exec(code, scope)
    own = {name: it for name, it in scope.items() if it is not usual.get(name)}
    holder = own["Solution"]() if "Solution" in own and "Solution" not in names else None
    return next(it for name in names for it in (getattr(holder, name, None), own.get(name)) if it)


def to_nodes(value: Any, kind: str) -> Any:
    if kind.endswith("[]"):
        return [to_nodes(item, kind[:-2]) for item in value]
    if kind not in LINKS:
        return value
    nodes = [None if item is None else scope[kind](item) for item in value]
    places = ((node, link) for node in nodes if node is not None for link in LINKS[kind])
    for child, (node, link) in zip(nodes[1:], places):
        setattr(node, link, child)
    return nodes[0] if nodes else None


def from_nodes(value: Any, kind: str) -> Any:
    if kind.endswith("[]"):
        return [from_nodes(item, kind[:-2]) for item in value]
    if kind not in LINKS:
        return value
    nodes = [value]
    for node in nodes:
        nodes += [] if node is None else [getattr(node, link) for link in LINKS[kind]]
    return without_last_nulls([None if node is None else node.val for node in nodes])


def without_last_nulls(items: List[Any]) -> List[Any]:
    while items and items[-1] is None:
        items.pop()
    return items


def depth_of(kind: str) -> int:
    return kind.count("[]") + kind.startswith(tuple(LINKS))


def read_line(line: str, kind: str) -> Any:
    """Raises an error unless the text is a value of that type."""
    if kind == "string" or (kind == "char" and len(line) == 1):
        return line
    if kind == "char[]":
        return list("".join(line.split()))
    if kind in LINKS:
        return without_last_nulls([None if word == "null" else int(word) for word in line.split()])
    if depth_of(kind) == 1:
        return [read_line(word, kind[:-2]) for word in line.split()]
    if depth_of(kind):
        return json.loads(line.strip() or "[]")
    if kind == "bool":
        return BOOLS[line.strip()]
    if kind == "char" or not re.fullmatch(r"\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*", line):
        raise ValueError(f"{line[:40]!r} is no {kind}")
    return float(line) if kind == "float" else int(re.sub(r"\.0*\s*$", "", line))


def read_arguments(problem: Dict[str, Any], text: str) -> List[Any]:
    """An axis names the lengths and numbers that must be equal."""
    lines = text.split("\n")[::-1]
    words: List[str] = []
    sizes = dict(problem["sizes"])

    def take_word() -> str:
        if not words:
            words.extend(lines.pop().split()[::-1])
        return words.pop()

    def take(field: Dict[str, Any], kind: str, level: int) -> Any:
        axis, whole_lines = field["axes"][level], field["needs_lines"]
        if not depth_of(kind):
            return read_line(lines.pop() if whole_lines else take_word(), kind)
        if problem["has_lengths"]:
            sizes[axis] = int(lines.pop())
        if depth_of(kind) > 1 or (whole_lines and kind == "string[]"):
            return [take(field, kind[:-2], level + 1) for _ in range(sizes[axis])]
        if not field["ends_line"]:
            words.extend([] if words else lines.pop().split()[::-1])
            return read_line(" ".join(words.pop() for _ in range(sizes[axis])), kind)
        line = " ".join(reversed(words)) if words or field["ends_open_line"] else lines.pop()
        words.clear()
        return list(line) if whole_lines else read_line(line, kind)

    arguments: List[Any] = [None] * len(problem["parameters"])
    for field in problem["fields"]:
        if field["level"] >= 0:
            sizes[field["axes"][field["level"]]] = int(take_word())
            continue
        value = take(field, problem["parameters"][field["argument"]], 0)
        sizes[field["axes"][0]] = len(value) if isinstance(value, (list, str)) else value
        arguments[field["argument"]] = value
    return arguments


def read_calls(problem: Dict[str, Any], text: str) -> List[Tuple[Dict[str, Any], List[Any]]]:
    calls = []
    for line in text.splitlines()[1:]:
        name, _, rest = line.partition(" ")
        arguments = []
        while rest:
            value, end = json.JSONDecoder().raw_decode(rest)
            arguments.append(value)
            rest = rest[end + 1:]
        calls.append((next(it for it in problem["methods"] if it["names"][0] == name), arguments))
    return calls


def with_nodes(function: Dict[str, Any], arguments: List[Any]) -> List[Any]:
    return [to_nodes(*pair) for pair in zip(arguments, function["parameters"])]


def write_line(value: Any, kind: str) -> str:
    if depth_of(kind) == 1:
        return " ".join(write_line(item, kind[:-2] if "[" in kind else "int") for item in value)
    return value if isinstance(value, str) else json.dumps(bool(value) if kind == "bool" else value)


def has_rows(kind: str) -> bool:
    return depth_of(kind) > 1 or kind == "string[]"


def solve(problem: Dict[str, Any], code: str) -> None:
    target, kind = load(code, problem["names"]), problem["result"]
    if problem["methods"]:
        (constructor, arguments), *calls = read_calls(problem, sys.stdin.read())
        target = target(*with_nodes(constructor, arguments))
        for method, arguments in calls:
            name = next(name for name in method["names"] if hasattr(target, name))
            result = getattr(target, name)(*with_nodes(method, arguments))
            if method["result"]:
                print(json.dumps(from_nodes(result, method["result"])))
        return
    arguments = with_nodes(problem, read_arguments(problem, sys.stdin.read()))
    result = target(*arguments)
    result = from_nodes(arguments[problem["changed"]] if problem["changed"] >= 0 else result, kind)
    for row in result if has_rows(kind) else [result]:
        print(write_line(row, kind[:-2] if has_rows(kind) else kind))


def read_result(problem: Dict[str, Any], given: str, text: str, answer: str) -> Any:
    """Spaces at the ends of lines, and blank lines at the end, count only if the answer has such."""
    kind, wanted = problem["result"], answer.splitlines() if answer != "\n" else []
    lines = [line if " \n" in answer else line.rstrip() for line in text.splitlines()]
    while len(lines) > len(wanted) and not lines[-1].strip():
        lines.pop()
    if len(lines) == len(wanted) - 1 and not wanted[-1] and not problem["unordered_levels"]:
        lines.append("")
    if has_rows(kind):
        return [read_line(line, kind[:-2]) for line in lines]
    if not problem["methods"]:
        return read_line("\n".join(lines), kind)
    results, rest = [], iter(lines)
    for method, _ in read_calls(problem, given):
        line = next(rest, "") if method["result"] else "null"
        is_json = not method["result"] or line.lstrip().startswith(('"', "["))
        results.append(json.loads(line) if is_json else read_line(line, method["result"]))
    return results + list(rest)


def normal(problem: Dict[str, Any], value: Any, unordered: int) -> Any:
    """With its letters in one case and its lists in one order, as far as those do not matter."""
    if not isinstance(value, list):
        return value.lower() if problem["ignores_case"] and isinstance(value, str) else value
    items = [normal(problem, item, unordered - 1) for item in value]
    return sorted(items, key=repr if "None" in repr(items) else None) if unordered > 0 else items


def agree(got: Any, expected: Any, tolerance: float, unordered: int = 0) -> bool:
    """Rounding may have sorted rows of floats differently, so each looks for the first that fits."""
    if isinstance(got, list) and isinstance(expected, list):
        left = expected[::-1]
        for item in got:
            places = range(len(left))[::-1][:None if unordered > 0 else 1]
            place = next((i for i in places if agree(item, left[i], tolerance, unordered - 1)), None)
            if place is None:
                return False
            del left[place]
        return not left
    if isinstance(expected, float) and isinstance(got, (int, float)):
        return abs(got - expected) <= (tolerance or 1e-6) * max(1, abs(expected))
    return bool(got == expected)


def words_agree(problem: Dict[str, Any], got: str, expected: str) -> bool:
    if normal(problem, got, 0) == normal(problem, expected, 0):
        return True
    return bool(problem["tolerance"] or "." in expected) and agree(
        read_line(got, "float"), read_line(expected, "float"), problem["tolerance"])


def is_right(problem: Dict[str, Any], check: Any, given: str, output: str, answer: str) -> bool:
    count = check.__code__.co_argcount - hasattr(check, "__self__") if check else 0
    if problem["is_contest"] and check:
        return bool(check(*[given, output, answer][:count or None]))
    if problem["is_contest"]:
        words = output.split(), answer.split()
        return len(words[0]) == len(words[1]) and all(words_agree(problem, *pair) for pair in zip(*words))
    got = read_result(problem, given, output, answer)
    expected = read_result(problem, given, answer, answer) if answer or not check else got
    if check and problem["methods"]:
        calls = [[method["names"][0], *arguments] for method, arguments in read_calls(problem, given)]
        return bool(check(*[calls, got, expected][:count or None]))
    if check:
        results = [to_nodes(it, problem["result"]) for it in (got, expected)]
        return bool(check(*(with_nodes(problem, read_arguments(problem, given)) + results)[:count or None]))
    got, expected = (got, expected) if problem["methods"] else ([got], [expected])
    levels = problem["unordered_levels"]
    return len(got) == len(expected) and all(
        agree(normal(problem, a, levels), normal(problem, b, levels), problem["tolerance"], levels)
        for a, b in zip(got, expected))


def judge(problem: Dict[str, Any], checker: Optional[str]) -> None:
    """Is given the input, the answer and a folder for feedback. Exits with 42 to accept, or else 43."""
    check = load(checker, ["check"]) if checker else None
    given, answer = (open(path, encoding="latin-1").read() for path in sys.argv[1:3])
    output = sys.stdin.buffer.read().decode("latin-1").replace("\r\n", "\n")
    try:
        if is_right(problem, check, given, output, answer):
            sys.exit(42)
        reason = "the output is not a right answer"
    except (NameError, ImportError):
        raise
    except Exception as error:
        reason = repr(error)
    with open(sys.argv[3] + "/judgemessage.txt", "w", encoding="utf-8") as feedback:
        print(reason, file=feedback)
    sys.exit(43)
