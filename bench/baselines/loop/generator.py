"""generator.py SEED: prints a small instance of bears."""
import random
import sys

random.seed(int(sys.argv[1]))
side = random.randint(1, 6)
grid = [[random.randint(1, 10) for _ in range(side)] for _ in range(side)]
grid[0][0] = 0
print(side, random.randint(1, 80))
for row in grid:
    print(*row)
