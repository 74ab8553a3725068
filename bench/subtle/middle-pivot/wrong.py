# Witness: 100,000 values that rise to the middle and then fall take quadratic time.
def median(values):
    rank = (len(values) - 1) // 2
    while True:
        pivot = values[len(values) // 2]
        lower = [value for value in values if value < pivot]
        higher = [value for value in values if value > pivot]
        if rank < len(lower):
            values = lower
        elif rank >= len(values) - len(higher):
            rank -= len(values) - len(higher)
            values = higher
        else:
            return pivot
