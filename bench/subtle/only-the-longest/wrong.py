# Witness: the word "aa" 200 times, and then "b".
def apart(words):
    words = sorted(words, key=len, reverse=True)
    letters = [set(word) for word in words[:200]]
    best = 0
    for i, first in enumerate(letters):
        for j in range(i):
            if first.isdisjoint(letters[j]):
                best = max(best, len(words[i]) * len(words[j]))
    return best
