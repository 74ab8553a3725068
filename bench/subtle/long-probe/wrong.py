# Witness: keys that fill the slots which a dict probes for one more key, and then that key many times.
for _ in range(int(input())):
    input()
    seen = {}
    pairs = 0
    for value in map(int, input().split()):
        pairs += seen.get(value, 0)
        seen[value] = seen.get(value, 0) + 1
    print(pairs)
