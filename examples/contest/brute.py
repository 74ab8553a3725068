"""Solves twins.md by looking at every pair."""
for _ in range(int(input())):
    n = int(input())
    a = input().split()
    print(sum(a[i] == a[j] for j in range(n) for i in range(j)))
