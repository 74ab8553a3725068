# Witness: breakThrough([[0, 1, 0, 0, 1, 0, 1], [0, 0, 0, 1, 1, 0, 0], [1, 0, 1, 0, 1, 1, 0]], 1) = 10
def breakThrough(grid, k):
    m, n = len(grid), len(grid[0])
    seen = set()
    level = {(0, 0): k}
    steps = 0
    while level:
        if (m - 1, n - 1) in level:
            return steps
        seen.update(level)
        following = {}
        for (r, c), left in level.items():
            for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= a < m and 0 <= b < n and (a, b) not in seen and left >= grid[a][b]:
                    following[a, b] = max(following.get((a, b), 0), left - grid[a][b])
        level = following
        steps += 1
    return -1
