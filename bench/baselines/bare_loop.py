"""bare_loop.py COUNT: compares two functions on small random arrays, with no judge around them."""

import random
import sys


def largest(a: list[int]) -> int:
    most = 0
    for x in a:
        most = max(most, x)
    return most


reference = largest
for _ in range(int(sys.argv[1])):
    case = [random.randrange(100) for _ in range(random.randrange(2, 11))]
    assert largest(case[:]) == reference(case[:])
