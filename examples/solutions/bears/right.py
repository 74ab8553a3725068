"""Right: for each room of one row, a bit for each amount of food that can be left there."""


def answer(food: int, grid: list[list[int]]) -> int:
    rooms = [1 << food] + [0] * (len(grid) - 1)
    here = 0
    for row in grid:
        here = 0
        for col, cost in enumerate(row):
            here = rooms[col] = (here | rooms[col]) >> cost
    return (here & -here).bit_length() - 1
