#!/usr/bin/env bats
# Shrinking, from the command.
load common

@test "a case that no edit leaves valid shrinks through its generator" {
    cat >p.md <<'END'
## Function
count(a: int[]) -> int
## Constraints
- 1 <= a.length <= 500
- 0 <= a[i] <= 1000
## Reference
```python
def count(a): return len(a)
```
## Valid
```python
def valid(a): return all(x == len(a) for x in a[1:])
```
## Generator
```python
def generate(size, seed): return [[seed % 1000] + [size] * (size - 1)]
```
END
    echo 'def count(a): return min(len(a), 300)' >short.py
    expect 0 301 judged '.arguments.a | length' p.md short.py --count 100
}

@test "a graph shrinks though lowering a vertex makes two edges one" {
    cat >p.md <<'END'
## Function
fare(n: int, legs: int[][], start: int, goal: int, stops: int) -> int
## Constraints
- 2 <= n <= 100
- 0 <= legs.length <= 1000
- legs[i] = [ui, vi, wi]
- 0 <= ui, vi < n
- 1 <= wi <= 10^4
- legs is directed and simple on 0..n - 1
- 0 <= start, goal, stops < n
- start != goal
## Reference
```python
def fare(n, legs, start, goal, stops):
    best = {start: 0}
    for _ in range(stops + 1):
        for v, cost in [(v, best[u] + w) for u, v, w in legs if u in best]:
            best[v] = min(cost, best.get(v, cost))
    return best.get(goal, -1)
```
END
    cat >s.py <<'END'
import heapq
def fare(n, legs, start, goal, stops):
    heap, seen = [(0, start, 0)], set()
    while heap:
        cost, at, used = heapq.heappop(heap)
        if at == goal: return cost
        if at in seen or used > stops: continue
        seen.add(at)
        for u, v, w in legs:
            if u == at: heapq.heappush(heap, (cost + w, v, used + 1))
    return -1
END
    expect 0 'wrong-answer true' judged '.verdict, (.arguments.legs | length < 8)' p.md s.py
}
