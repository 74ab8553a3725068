"""Wrong: it always feeds the hungrier of the next two bears, if it can."""


def answer(food: int, grid: list[list[int]]) -> int:
    row = col = 0
    for _ in range(2 * len(grid) - 2):
        doors = [(r, c) for r, c in ((row, col + 1), (row + 1, col)) if max(r, c) < len(grid)]
        affordable = [(r, c) for r, c in doors if grid[r][c] <= food]
        if not affordable:
            return -1
        row, col = max(affordable, key=lambda door: grid[door[0]][door[1]])
        food -= grid[row][col]
    return food
