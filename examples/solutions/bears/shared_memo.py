"""Wrong from the second call on: a default argument is made once, not once for each call."""


def answer(food: int, grid: list[list[int]], known: dict[tuple[int, int, int], int] = {}) -> int:
    def least(row: int, col: int, left: int) -> int:
        if max(row, col) == len(grid) or grid[row][col] > left:
            return -1
        if min(row, col) == len(grid) - 1:
            return left - grid[row][col]
        if (row, col, left) not in known:
            rest = left - grid[row][col]
            ends = [least(row, col + 1, rest), least(row + 1, col, rest)]
            known[row, col, left] = min(ends) if min(ends) >= 0 else max(ends)
        return known[row, col, left]

    return least(0, 0, food)
