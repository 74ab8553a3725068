#!/usr/bin/env bats
# Trees and linked lists, from the command.
load common

MOBILE=$SOURCE/examples/problems/lopsided-mobile.md

@test "a failing tree is shrunk, drawn, saved and repeated" {
    printf 'def countLopsided(root):\n    return int(bool(root and root.left and root.left.val))\n' >s.py
    expect 1 "*countLopsided(\[0, null, 1\])*root:*test box?\[0,null,1\]*" gauntlet test "$MOBILE" s.py --count 100 --max-size 9 --save kept
    expect 1 '*Passed 0 of 1 case*' gauntlet test "$MOBILE" s.py --input kept
    expect 0 '*Passed 1 of 1 case*' gauntlet test "$MOBILE" s.py --text 'root = [1, 2, null]'
    expect 2 '*no parent for its item number 4*' gauntlet test "$MOBILE" s.py --text 'root = [1, null, null, 2]'
}

@test "trees in a result may come in any order, but each keeps its own" {
    cat >p.md <<'END'
## Function
sides(root: TreeNode) -> TreeNode[]
## Constraints
1 <= root.length <= 7
0 <= root[i] <= 3
result is in any order
## Reference
```python
def sides(root): return [root.left, root.right]
```
END
    echo 'def sides(root): return [root.right, root.left]' >right.py
    printf 'def sides(root):\n    if root.left: root.left.left, root.left.right = root.left.right, root.left.left\n    return [root.left, root.right]\n' >wrong.py
    expect 0 accepted judged .verdict p.md right.py --count 100
    expect 1 '*expected\[0\]:*got\[0\]:*' gauntlet test p.md wrong.py --count 100
}

@test "a program reads and prints a tree with its nulls" {
    cat >p.md <<'END'
## Function
double(root: TreeNode) -> changes root
## Constraints
0 <= root.length <= 7
0 <= root[i] <= 3
## Reference
```python
def double(root):
    if root:
        root.val *= 2
        double(root.left)
        double(root.right)
```
END
    printf 'input()\nprint(*(w if w == "null" else 2 * int(w) for w in input().split()))\n' >s.py
    expect 0 accepted judged .verdict p.md s.py --count 30
}
