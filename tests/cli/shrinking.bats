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
