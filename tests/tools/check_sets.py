"""check_sets.py WRITE-UP CASE: fails unless the bears table has each room's set, and a route in bold."""

import re
import sys
from pathlib import Path


def amounts_in(cell: str) -> set[int]:
    ranges = re.findall(r"(\d+)(?:\.\.(\d+))?(?: by (\d+))?", cell)
    return {x for first, last, by in ranges for x in range(int(first), int(last or first) + 1, int(by or 1))}


def printed_cells(write_up: str) -> dict[tuple[int, int], str]:
    cells = {}
    for part in write_up.split("These are the sets")[1].split("## The route")[0].split("\n\n"):
        if part.startswith("|"):
            headings, _, *rows = (line.strip("|").split("|") for line in part.splitlines())
            for label, *row in rows:
                cells.update({(int(label), int(c)): cell for c, cell in zip(headings[1:], row)})
    return cells


def main() -> None:
    write_up, case = (Path(name).read_text() for name in sys.argv[1:])
    (side, food), *costs = (list(map(int, line.split())) for line in case.splitlines())
    sets = {(1, 0): {food}}
    cells = printed_cells(write_up)
    for r, row in enumerate(costs, 1):
        for c, cost in enumerate(row, 1):
            before = sets.get((r - 1, c), set()) | sets.get((r, c - 1), set())
            sets[r, c] = {x - cost for x in before if x >= cost}
            assert amounts_in(cells[r, c]) == sets[r, c], f"room {r},{c} has {cells[r, c]}"
    assert sum("**" in cell for cell in cells.values()) == (2 * side - 1 if sets[side, side] else 0)


main()
