"""Describes an error as judge/protocol.h asks. Like its neighbours, this file runs under both
Python 2 and 3, so its types are in comments."""

import os
import re
import sys
import traceback
from collections import deque

MYPY = False
if MYPY:
    from types import TracebackType
    from typing import Any, Deque, List, Optional

FRAMES_SHOWN = 4
LONGEST_TEXT = 1000
OUR_PREFIX = os.path.join(os.path.dirname(__file__), "gauntlet_")
MODULE_ADVICE = "install it for %s, or name another Python with --run-with" % sys.executable
PYTHON_2_ADVICE = " (if this is Python 2 code, add --run-with python2)"

# How Python 3 fails on code for Python 2 whose text does not show it.
PYTHON_2_ERRORS = (r"'float' object cannot|not '?float|non-int of type 'float'|slice indices must|TabError|"
                   r"name '(reduce|cmp|long|unicode|unichr|xrange|raw_input)'|no attribute 'next'|"
                   r"'cmp' is an invalid|keyword argument 'cmp'|sort\(\) takes no positional|"
                   r"'(map|filter|zip|range|dict_keys|dict_values|dict_items)'")
SITE_LIBRARY = r"name '(Sorted(List|KeyList|Set|Dict)|sortedcontainers)' is not"
# How an older Python fails on what each version added.
NEWER = [
    ((3, 8), r"'(comb|perm|prod|isqrt|dist|cached_property|fmean|multimode|initial)'|:=.*SyntaxError"),
    ((3, 9), r"'(cache|lcm|removeprefix|removesuffix|graphlib)'|'type' object is not subscriptable|"
             r"gcd(\(\) takes exactly| expected) 2"),
    ((3, 10), r"'(pairwise|bit_count)'|(bisect|insort)\w*\(.*key ?=.*TypeError|zip\(\) takes no keyword|"
              r"\bmatch .*:.*SyntaxError|for \|: 'type' and"),
    ((3, 11), r"'(cbrt|exp2|Self)'"),
    ((3, 12), r"'(batched|sumprod)'|\b(def|class) \w+\[.*SyntaxError|^\s*type \w+.*=.*SyntaxError|"
              r"\}[^{}]*SyntaxError: f-string(: unmatched|: expecting|.*backslash)"),
    ((3, 14), r"'(heapify|heappush|heappop|heappushpop|heapreplace)_max'"),
]


def as_text(string):
    # type: (Any) -> Any
    return string.decode("utf-8", "replace") if isinstance(string, bytes) else string


def is_persons(file):
    # type: (str) -> bool
    return not file.startswith(("<", OUR_PREFIX, os.path.dirname(os.__file__))) and "-packages/" not in file


def persons_frames(trace):
    # type: (Optional[TracebackType]) -> List[TracebackType]
    """The innermost few hundred, since endless recursion leaves a million."""
    frames = deque(maxlen=300)  # type: Deque[TracebackType]
    while trace:
        frames.append(trace)
        trace = trace.tb_next
    return [frame for frame in frames if is_persons(frame.tb_frame.f_code.co_filename)]


def what_is_missing(error, text, last_line):
    # type: (Optional[BaseException], str, str) -> str
    """What this machine lacks, if that is the cause of the error."""
    if not isinstance(error, (ImportError, NameError, AttributeError, TypeError, SyntaxError)):
        return ""
    fault = text.split(". Did you mean")[0]
    for version, pattern in NEWER:
        if sys.version_info < version and re.search(pattern, last_line + fault, re.DOTALL):
            return ("it needs Python %d.%d or later" % version +
                    " (%s); install that, and name it with --run-with" % text)
    if "No module named" in fault:
        return "it needs a module that is missing (%s); %s" % (text, MODULE_ADVICE)
    if re.search(SITE_LIBRARY, fault):
        return "it needs sortedcontainers, which LeetCode imports (%s); %s" % (text, MODULE_ADVICE)
    return ""


def cause_of(error, text):
    # type: (Optional[BaseException], str) -> str
    if isinstance(error, MemoryError):
        return "out-of-memory"
    if isinstance(error, RuntimeError) and "maximum recursion depth" in text:
        return "stack-overflow"
    if isinstance(error, SyntaxError) and is_persons(error.filename or "<"):
        return "syntax"
    if isinstance(error, (NameError, ImportError)) or re.match("AttributeError: '?module", text):
        return "undefined-name"
    return "raised"


def describe_error(path):
    # type: (str) -> List[Any]
    """The reply for the exception that is being handled. `path` is the person's file."""
    kind, error, trace = sys.exc_info()
    summary = [as_text(part) for part in traceback.format_exception_only(kind, error)]
    place = summary[:-1] if isinstance(error, SyntaxError) else []
    text = " ".join(summary[len(place)].split())[:LONGEST_TEXT]
    frames = persons_frames(trace)
    shown = [as_text(traceback.format_tb(frame, 1)[0]) for frame in frames[-FRAMES_SHOWN:]]
    missing = what_is_missing(error, text, re.sub("File .*|'", "", "".join(place or shown[-1:])))
    if missing:
        return ["error", "not-callable", 0, missing, ""]
    if sys.version_info[0] > 2 and re.search(PYTHON_2_ERRORS, text):
        text += PYTHON_2_ADVICE

    lines = [0] + [frame.tb_lineno for frame in frames if frame.tb_frame.f_code.co_filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        lines.append(error.lineno or 0)
    whole = "".join(shown + place).replace(as_text('File "%s/' % os.path.dirname(path)), 'File "')
    return ["error", cause_of(error, text), lines[-1] or 0, text, whole + text]
