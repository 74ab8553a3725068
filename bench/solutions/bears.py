BEHAVIOUR = "right"  # bench/judge explains this.
NO_ROUTE = 1000


def answer(food: int, grid: list[list[int]]) -> int:
    n = len(grid)
    remembers, counts_food = BEHAVIOUR != "slow", BEHAVIOUR != "wrong"
    seen: set[tuple[int, int, int]] = set()

    def least(row: int, col: int, left: int) -> int:
        if row == n or col == n or left < grid[row][col]:
            return NO_ROUTE
        left -= grid[row][col]
        if row == n - 1 and col == n - 1:
            return left
        if remembers:
            state = (row, col, left if counts_food else 0)
            if state in seen:
                return NO_ROUTE
            seen.add(state)
        return min(least(row + 1, col, left), least(row, col + 1, left))

    best = least(0, 0, food)
    return -1 if best == NO_ROUTE else best
