# Witness: twins([[11, 1], [1, 11]]) = 2
from collections import Counter


def twins(grid):
    rows = Counter("".join(map(str, row)) for row in grid)
    return sum(rows["".join(map(str, column))] for column in zip(*grid))
