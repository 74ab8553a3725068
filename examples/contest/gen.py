"""gen.py SEED SIZE: prints an input for twins.md."""
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
cases = random.randint(1, 3)
print(cases)
for _ in range(cases):
    n = random.randint(1, size)
    print(n)
    print(*(random.randint(1, 5) for _ in range(n)))
