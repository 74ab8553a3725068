"""Solves bears by trying every route."""
side, food = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(side)]


def leftovers(row: int, col: int, left: int) -> list[int]:
    if row == side or col == side or left < grid[row][col]:
        return []
    left -= grid[row][col]
    if row == col == side - 1:
        return [left]
    return leftovers(row + 1, col, left) + leftovers(row, col + 1, left)


print(min(leftovers(0, 0, food), default=-1))
