"""Wrong: it remembers which spaces it has reached, but not with which jump."""


def min_actions(landscape: str) -> int:
    jump_on = {0: 2}
    frontier, actions = [0], 0
    while frontier and len(landscape) - 1 not in frontier:
        reached = []
        for space in frontier:
            for end in (space + jump_on[space], space + 1):
                if landscape[end:end + 1] in ("N", "M") and end not in jump_on:
                    jump_on[end] = jump_on[space] + (landscape[end] == "M")
                    reached.append(end)
        frontier, actions = reached, actions + 1
    return actions if frontier else -1
