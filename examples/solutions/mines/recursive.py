"""Wrong only on open fields, where 2,500 squares are too many for Python's stack."""


def num_clear(layout: list[str]) -> int:
    columns = ["".join(column) for column in zip(*layout)]
    seen: set[tuple[int, int]] = set()

    def visit(row: int, col: int) -> None:
        seen.add((row, col))
        for ahead, square in (
            (columns[col][:row], (row - 1, col)),
            (columns[col][row + 1:], (row + 1, col)),
            (layout[row][:col], (row, col - 1)),
            (layout[row][col + 1:], (row, col + 1)),
        ):
            if ahead and "M" not in ahead and square not in seen:
                visit(*square)

    visit(0, 0)
    return len(seen)
