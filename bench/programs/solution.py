"""Solves bears with a set of totals for each room."""
side, food = map(int, input().split())
totals = [0, 1] + [0] * side
for _ in range(side):
    for col, room in enumerate(map(int, input().split()), 1):
        totals[col] = (totals[col] | totals[col - 1]) << room
eaten = (totals[side] & ((2 << food) - 1)).bit_length() - 1
print(-1 if eaten < 0 else food - eaten)
