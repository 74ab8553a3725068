#!/usr/bin/env bats
# Trees, linked lists and classes in Python and JavaScript.
load common

TALLY='class Tally(start: long) add(step: long) all() -> long[]'

# gives PATTERN FILE SIGNATURE CASE...: the file comes on standard input.
gives() {
    cat >"$2"
    run "$BUILD/tests/call_solution" "$3" "$2" "${@:4}"
    # shellcheck disable=SC2053
    [[ $output == $1 ]] || { echo "$2 gave $output" && return 1; }
}

tally_problem() {
    cat >tally.md <<'END'
# A running total
## Function
class Tally(start: long)
add(step: long)
all() -> long[]
## Constraints
- 0 <= start, step <= 10^17
- 1 <= calls.length <= 20
## Reference
```python
class Tally:
    def __init__(self, start): self.totals = [start]
    def add(self, step): self.totals.append(self.totals[-1] + step)
    def all(self): return self.totals
```
END
}

@test "nodes come back as they went" {
    echo 'def f(x): return x' >s.py
    echo 'const f = (x) => x' >s.js
    while IFS='|' read -r type value; do
        for file in s.py s.js; do
            [ "$("$BUILD/tests/call_solution" "f(x: $type) -> $type" $file "[$value]")" = "$value" ]
        done
    done <<'END'
TreeNode|[1, null, 0, 3, 4, null, 5]
ListNode[]|[[], [0, 2]]
int[][][]|[[[1], []], []]
END
}

@test "a cycle is reported with no hint about the result's type" {
    printf '## Function\nf(head: ListNode) -> ListNode\n## Constraints\nhead.length == 1\n0 <= head[i] <= 9\n## Examples\nf([1]) = [1]\n' >p.md
    printf 'def f(head):\n    head.next = head\n    return head\n' >s.py
    expect 1 '*a list with a cycle*' gauntlet test p.md s.py
    [[ $output != *'must be of the type'* ]]
}

@test "a shared subtree is right, and a cycle or a plain list is not" {
    local grow='f(n: int) -> TreeNode' wanted=$'\\[1, 2, 2]\n*a tree with a cycle*'
    gives "$wanted" s.py "$grow" '[0]' '[1]' <<'END'
def f(n):
    root = TreeNode(1, TreeNode(2))
    root.right = root if n else root.left
    return root
END
    gives "$wanted" s.js "$grow" '[0]' '[1]' <<'END'
function f(n) {
  const root = new TreeNode(1, new TreeNode(2));
  root.right = n ? root : root.left;
  return root;
}
END
    gives '*a ListNode*' s.py 'f(n: int) -> int[]' '[1]' <<<$'class Solution:\n def f(self, n): return ListNode(n)'
}

@test "a file's own node is the one that it gets" {
    local swap='f(root: TreeNode) -> changes root'
    gives '\[1, null, 2]' s.py "$swap" '[[1, 2]]' <<'END'
class TreeNode:
    __slots__ = ("data", "left", "right")
    def __init__(self, data, left, right): self.data, self.left, self.right = data, left, right
    def __eq__(self, other): return True
    def swap(self): self.left, self.right = self.right, self.left
def f(root: Optional[TreeNode]): root.swap()
END
    gives '\[1, null, 2]' s.js "$swap" '[[1, 2]]' <<'END'
class TreeNode {
  constructor(value) { this.value = value; }
  swap() { [this.left, this.right] = [this.right, this.left]; }
}
const f = (root) => root.swap();
END
}

@test "a class called Node is the file's own node, unless the file uses LeetCode's val" {
    local top='f(root: TreeNode) -> int'
    for field in data val; do
        gives 7 s.py "$top" '[[7, 2]]' <<END
class Node:
    def __init__(self, val): self.data, self.left, self.right = val, None, None
def f(root): return root.$field
END
        gives 7 s.js "$top" '[[7, 2]]' <<END
class Node {
  constructor(val) { this.data = val; this.left = this.right = null; }
}
const f = (root) => root.$field;
END
    done
}

@test "each of a class's results is copied before the next call, and a trial is left out" {
    local calls='[[["Tally", 1], ["all"], ["add", 2], ["all"]]]' wanted='*\[null, \[1], null, \[1, 2]]*'
    gives "$wanted" s.py "$TALLY" "$calls" <<'END'
class Tally:
    def __init__(self, start):
        self.items = [start]
        self.add = self.items.append
    def all(self) -> List[int]: return self.items
obj = Tally(start)
obj.add(step)
END
    gives "$wanted" s.js "$TALLY" "$calls" <<'END'
var Tally = function (start) {
  this.items = [start];
  this.add = (step) => this.items.push(step);
};
Tally.prototype._all = function () {};
Tally.prototype.all = function () { return this.items; };
var obj = new Tally(start)
obj.add(step)
END
}

@test "a class's starter is wrong, and its calls are shown as code" {
    tally_problem
    gauntlet new tally.md s.py
    gauntlet new tally.md s.js
    expect 1 '*wrong-answer*obj = Tally(0)*obj.all()*' gauntlet test tally.md s.py --count 20
    expect 1 '*wrong-answer*const obj = new Tally(0n);*obj.all();*' gauntlet test tally.md s.js --count 20
}

@test "what objects share is named" {
    tally_problem
    cat >s.py <<'END'
class Tally:
    totals = []
    def __init__(self, start): self.totals.append(start)
    def add(self, step): self.totals.append(self.totals[-1] + step)
    def all(self): return self.totals
END
    expect 0 '*keeps-state*' judged .mistakes tally.md s.py --count 20
}

@test "a problem's own code gets and gives nodes" {
    cat >left.md <<'END'
# The left subtree
## Function
left(root: TreeNode) -> TreeNode
## Constraints
- 1 <= root.length <= 9
- 0 <= root[i] <= 99
## Valid
```python
def valid(root): return root.val >= 0
```
## Generator
```python
def generate(size, seed): return [TreeNode(seed % 100, TreeNode(size % 100))]
```
## Checker
```javascript
const check = (root, got, expected) => JSON.stringify(got) === JSON.stringify(root.left);
```
## Reference
```python
def left(root): return root.left
```
END
    echo 'const left = (root) => root.left' >right.js
    expect 0 accepted judged .verdict left.md right.js --count 30
    for file in s.py s.js; do
        gauntlet new left.md $file
        grep -q 'TreeNode.*left.*right\|val=0, left' $file
        expect 0 wrong-answer judged .verdict left.md $file --count 30
    done
}
