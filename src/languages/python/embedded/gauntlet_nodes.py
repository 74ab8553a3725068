"""Linked lists and trees, to and from the lists that stand for them. Nothing here recurses over nodes."""

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Iterator, List, Set

LINKS = {"ListNode": ("next",), "TreeNode": ("left", "right")}
VALUE_NAMES = ("val", "value", "data", "key")


class Cycle(Exception):
    """Its argument describes the result."""


def define_nodes():
    # type: () -> Dict[str, Any]
    """LeetCode's classes. Each file gets its own, since people add methods to them."""
    class ListNode(object):
        def __init__(self, val=0, next=None):
            # type: (int, Any) -> None
            self.val, self.next = val, next

    class TreeNode(object):
        def __init__(self, val=0, left=None, right=None):
            # type: (int, Any, Any) -> None
            self.val, self.left, self.right = val, left, right

    return {"ListNode": ListNode, "TreeNode": TreeNode}


def kind_of(value):
    # type: (Any) -> str
    """A node is known by its fields, whatever its class. Anything else gives ""."""
    kinds = [kind for kind in LINKS if all(hasattr(value, link) for link in LINKS[kind])]
    return max(kinds) if kinds and value_name(value) else ""


def value_name(node):
    # type: (Any) -> str
    return next((name for name in VALUE_NAMES if hasattr(node, name)), "")


def maker_of(node_class, kind):
    # type: (Any, str) -> Callable[[int], Any]
    """A file's own constructor may take the value, the links as well, or nothing."""
    def by_fields(value):
        # type: (int) -> Any
        node = node_class()
        setattr(node, value_name(node) or "val", value)
        for link in LINKS[kind]:
            setattr(node, link, None)
        return node

    makers = [node_class, lambda value: node_class(value, *[None] * len(LINKS[kind]))]  # type: List[Any]
    for make in makers:
        try:
            if kind_of(make(0)):
                return make  # type: ignore
        except TypeError:
            pass
    return by_fields


def build(values, kind, make):
    # type: (List[Any], str, Callable[[int], Any]) -> Any
    nodes = [None if value is None else make(value) for value in values]  # type: List[Any]
    if kind == "ListNode":
        for node, following in zip(nodes, nodes[1:]):
            node.next = following
    else:
        parents = [node for node in nodes if node is not None]
        for parent, left, right in zip(parents, nodes[1::2], nodes[2::2] + [None]):
            parent.left, parent.right = left, right
    return nodes[0] if nodes else None


def in_level_order(root, kind):
    # type: (Any, str) -> Iterator[Any]
    """With None for each missing child. Around a cycle, it never ends."""
    queue = [root]
    for node in queue:
        yield node
        if node is not None:
            queue += (node.next,) if kind == "ListNode" else (node.left, node.right)


def has_cycle(root, kind):
    # type: (Any, str) -> bool
    """Whether a node is its own descendant. Two parents may well share a subtree."""
    entered, finished = set(), set()  # type: Set[int], Set[int]
    stack = [(root, False)]
    while stack:
        node, is_leaving = stack.pop()
        if is_leaving:
            finished.add(id(node))
        elif node is not None and id(node) not in finished:
            if id(node) in entered:
                return True
            entered.add(id(node))
            stack += [(node, True)] + [(getattr(node, link), False) for link in LINKS[kind]]
    return False


def flatten(root, kind):
    # type: (Any, str) -> List[Any]
    """Raises AttributeError if a link leads to something that is no node."""
    name, values, is_checked = value_name(root), [], False  # type: str, List[Any], bool
    seen = set()  # type: Set[int]
    for node in in_level_order(root, kind):
        if node is None:
            values.append(None)
            continue
        if not is_checked and id(node) in seen:
            if has_cycle(root, kind):
                raise Cycle("a %s with a cycle" % kind[:4].lower())
            is_checked = True
        seen.add(id(node))
        value = getattr(node, name)
        values.append(value if isinstance(value, (int, float, type(2 ** 64))) else repr(value))
    while values and values[-1] is None:
        values.pop()
    return values
