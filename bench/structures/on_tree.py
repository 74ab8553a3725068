from typing import Any


def largest(root: Any) -> int:
    most, nodes = 0, [root]
    while nodes:
        node = nodes.pop()
        if node:
            most = max(most, node.val)
            nodes += node.left, node.right
    return most
