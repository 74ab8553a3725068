def largest(a: list[int]) -> int:
    most = 0
    for x in a:
        most = max(most, x)
    return most
