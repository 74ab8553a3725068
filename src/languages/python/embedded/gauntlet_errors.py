"""Describes an error as judge/protocol.h asks. Like its neighbours, this file runs under both
Python 2 and 3, so its types are in comments."""

import os
import sys
import traceback

MYPY = False
if MYPY:
    from types import TracebackType
    from typing import Any, List, Optional

FRAMES_SHOWN = 4
LONGEST_TEXT = 1000
OUR_PREFIX = os.path.join(os.path.dirname(__file__), "gauntlet_")
MODULE_ADVICE = "install it for %s, or name another Python with --run-with" % sys.executable


class Refusal(Exception):
    """The file has no function that we can call. Its arguments are the cause and the text."""


def as_text(string):
    # type: (Any) -> Any
    return string.decode("utf-8", "replace") if isinstance(string, bytes) else string


def is_persons(file):
    # type: (str) -> bool
    return not file.startswith(("<", OUR_PREFIX, os.path.dirname(os.__file__))) and "-packages/" not in file


def persons_frames(trace):
    # type: (Optional[TracebackType]) -> List[TracebackType]
    frames = []
    while trace:
        frames.append(trace)
        trace = trace.tb_next
    files = set(filter(is_persons, {frame.tb_frame.f_code.co_filename for frame in frames}))
    return [frame for frame in frames if frame.tb_frame.f_code.co_filename in files]


def cause_of(error, text):
    # type: (Optional[BaseException], str) -> str
    if isinstance(error, MemoryError):
        return "out-of-memory"
    if isinstance(error, RuntimeError) and "maximum recursion depth" in text:
        return "stack-overflow"
    if isinstance(error, ImportError) and "No module named" in text:
        return "not-callable"
    if isinstance(error, SyntaxError) and is_persons(error.filename or "<"):
        return "syntax"
    return "raised"


def describe_error(path):
    # type: (str) -> List[Any]
    """The reply for the exception that is being handled. `path` is the person's file."""
    kind, error, trace = sys.exc_info()
    if isinstance(error, Refusal):
        return ["error", error.args[0], 0, error.args[1], ""]
    summary = [as_text(part) for part in traceback.format_exception_only(kind, error)]
    place = summary[:-1] if isinstance(error, SyntaxError) else []
    text = " ".join(summary[len(place)].split())[:LONGEST_TEXT]
    cause = cause_of(error, text)
    if cause == "not-callable":
        return ["error", cause, 0, "it needs a module that is missing (" + text + "); " + MODULE_ADVICE, ""]

    frames = persons_frames(trace)
    lines = [0] + [frame.tb_lineno for frame in frames if frame.tb_frame.f_code.co_filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        lines.append(error.lineno or 0)
    shown = [as_text(traceback.format_tb(frame, 1)[0]) for frame in frames[-FRAMES_SHOWN:]]
    whole = "".join(shown + place).replace(as_text('File "%s/' % os.path.dirname(path)), 'File "')
    return ["error", cause, lines[-1] or 0, text, whole + text]
