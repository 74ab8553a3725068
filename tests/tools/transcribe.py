"""transcribe.py WRITE-UP CASES: prints what the pseudocode answers for each case in contest form.

The pseudocode becomes Python line by line, as a reader would copy it, with nothing added. Arrays are
dictionaries, so reading an entry that is out of range or was never set is an error.
"""

import math
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

PHRASES = [
    (r" *//.*", ""),
    (r"^function", "def"),
    (r"for (\w+) = (.+) to (.+) by (.+):", r"for \1 in range(\2, \3 + 1, \4):"),
    (r"for (\w+) = (.+) to (.+):", r"for \1 in range(\2, \3 + 1):"),
    (r"for each", "for"),
    (r" union ", " | "),
    (r"(\S+) is empty", r"not \1"),
    (r" is not empty", ""),
    (r"add (.+) to (.+)", r"\2.add(\1)"),
    (r"put (.+) at the back of (.+)", r"\2.append(\1)"),
    (r"take (.+) from the front of (.+)", r"\1 = \2.pop(0)"),
    (r"\{\}", "set()"),
    (r"\]\[", ", "),
]


def transcribe(write_up: str) -> Any:
    code = write_up.split("Pseudocode")[1].split("```")[1].strip()
    for phrase, python in PHRASES:
        code = re.sub(phrase, python, code, flags=re.MULTILINE)
    heading, body = code.split("\n", 1)
    arrays = "".join(f"    {name} = {{}}\n" for name in set(re.findall(r"(\w+)\[[^]]*\] = ", body)))
    defined: dict[str, Any] = {}
    exec(f"{heading}\n{arrays}{body}", {"infinity": math.inf}, defined)
    (function,) = defined.values()
    return function


def read_cases(title: str, lines: Iterator[str]) -> Iterator[dict[str, Any]]:
    """Gives each case under the names that the pseudocode has for its parts."""
    for size_line in lines:
        n, *food = map(int, size_line.split())
        if "Mario" in title:
            yield {"space": dict(enumerate(next(lines), 1)), "n": n}
            continue
        rows = [next(lines) for _ in range(n)]
        cells = {
            (r, c): cell
            for r, row in enumerate(rows, 1)
            for c, cell in enumerate(map(int, row.split()) if food else row, 1)
        }
        if food:
            yield {"cost": cells, "rows": n, "cols": n, "F": food[0]}
        else:
            yield {"field": cells, "rows": n, "cols": n, "r0": 1, "c0": 1, "r1": 2, "c1": 2}


def main() -> None:
    write_up, cases = (Path(name).read_text() for name in sys.argv[1:])
    function = transcribe(write_up)
    parameters = function.__code__.co_varnames[: function.__code__.co_argcount]
    for case in read_cases(write_up.splitlines()[0], iter(cases.splitlines())):
        print(function(*(case[name] for name in parameters)))


main()
