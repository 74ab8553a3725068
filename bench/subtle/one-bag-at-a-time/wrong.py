# Witness: fills([10, 10, 10, 7, 7, 7, 7, 7, 7, 6, 6, 6], 3) = true
def fills(weights, k):
    share, rest = divmod(sum(weights), k)
    left = sorted(weights, reverse=True)

    def take(start, room):
        if room == 0:
            return True
        for i in range(start, len(left)):
            if left[i] <= room and take(i + 1, room - left[i]):
                del left[i]
                return True
        return False

    return rest == 0 and all(take(0, share) for _ in range(k))
