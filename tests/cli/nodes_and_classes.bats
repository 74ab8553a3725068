#!/usr/bin/env bats
# Trees, lists and classes in Java, Rust and Go.
load common

PATH=$BUILD/tests:$PATH

# Gives each list's values as a path to the right, and last the tree. If the tree's root is 0, its
# left child becomes its right one too. If it is 9, it becomes its left child's right child.
NODES='f(root: TreeNode, lists: ListNode[]) -> TreeNode[]'

check_nodes() {
    run call_solution "$NODES" "$1" '[[1, null, 2, -3], [[4, 5], []]]' '[[], []]' '[[0, 1], []]' \
        '[[9, 1], []]'
    echo "$output"
    [ "${lines[*]:0:3}" = '[[4, null, 5], [], [1, null, 2, -3]] [[]] [[0, 1, 1]]' ]
    [[ ${lines[3]} == 'other: '*'a tree with a cycle' ]]
}

CLASS='class Pile(first: int) pushAll(values: int[]) pop() -> int items() -> int[]'

check_class() {
    local calls='[[["Pile", 7], ["items"], ["pushAll", [1, 2]], ["pop"], ["items"]]]'
    run call_solution "$CLASS" "$1" "$calls" '[[["Pile", 1], ["pop"], ["pop"]]]'
    echo "$output"
    [ "${lines[0]}" = '[null, [7], null, 2, [7, 1]]' ]
    [[ ${lines[1]} == *"$2"* ]]

    # As the reference, its error leaves the call out, and so this solution is never blamed.
    printf '%s\n' '# Pile' '## Function' 'class Pile(first: int)' 'pop() -> int' '## Constraints' \
        '- 0 <= first <= 9' '- 1 <= calls.length <= 5' '- pop may be refused' >pile.md
    printf '%s\n' 'class Pile:' '    def __init__(self, first): self.items = [first]' \
        '    def pop(self): return self.items.pop()' >pile.py
    expect 0 '*accepted*' gauntlet test pile.md pile.py --against "$1" --count 10
}

@test "Java: nodes, supplied and its own" {
    cat >a.java <<'END'
class Solution {
    class ListNode { final int data; ListNode next; ListNode(int d, ListNode n) { data = d; next = n; } }
    TreeNode path(ListNode at) { return at == null ? null : new TreeNode(at.data, null, path(at.next)); }
    List<TreeNode> f(TreeNode root, ListNode[] lists) {
        List<TreeNode> all = new ArrayList<>();
        for (ListNode head : lists) all.add(path(head));
        if (root != null && root.val == 0) root.right = root.left;
        if (root != null && root.val == 9) root.left.right = root;
        all.add(root);
        return all;
    }
}
END
    check_nodes a.java
}

@test "Go: nodes, supplied and its own" {
    cat >a.go <<'END'
// type TreeNode struct {}
type ListNode struct { next *ListNode; data int }
func path(at *ListNode) *TreeNode {
	if at == nil { return nil }
	return &TreeNode{at.data, nil, path(at.next)}
}
func f(root *TreeNode, lists []*ListNode) (all []*TreeNode) {
	for _, head := range lists { all = append(all, path(head)) }
	if root != nil && root.Val == 0 { root.Right = root.Left }
	if root != nil && root.Val == 9 { root.Left.Right = root }
	return append(all, root)
}
END
    check_nodes a.go
}

@test "Rust: nodes, supplied and its own" {
    cat >a.rs <<'END'
// pub struct TreeNode {}
use std::{cell::RefCell, rc::Rc};
mod own { pub struct ListNode { pub seen: bool, pub data: i32, pub next: Option<Box<ListNode>> } }
type Tree = Option<Rc<RefCell<TreeNode>>>;
fn path(at: Option<Box<own::ListNode>>) -> Tree {
    at.map(|at| Rc::new(RefCell::new(TreeNode { right: path(at.next), ..TreeNode::new(at.data) })))
}
fn f(root: Tree, lists: Vec<Option<Box<own::ListNode>>>) -> Vec<Tree> {
    if let Some(mut top) = root.as_ref().map(|top| top.borrow_mut()) {
        if top.val == 0 { top.right = top.left.clone() }
        if top.val == 9 { top.left.as_ref().unwrap().borrow_mut().right = root.clone() }
    }
    lists.into_iter().map(path).chain([root]).collect()
}
END
    check_nodes a.rs
}

@test "Java: a class, whose results are copied at once" {
    cat >a.java <<'END'
class Pile {
    private final List<Integer> items = new ArrayList<>();
    Pile(int first) { items.add(first); }
    Pile pushAll(int[] values) { for (int value : values) items.add(value); return this; }
    int pop() { return items.remove(items.size() - 1); }
    List<Integer> items() { return items; }
}
END
    check_class a.java IndexOutOfBounds
}

@test "Go: a class" {
    cat >a.go <<'END'
type Pile struct{ all []int }
func Constructor(first int) Pile { return Pile{[]int{first}} }
func (p *Pile) PushAll(values []int) { p.all = append(p.all, values...) }
func (p *Pile) Pop() (top int) { top, p.all = p.all[len(p.all)-1], p.all[:len(p.all)-1]; return }
func (p Pile) Items() []int { return p.all }
END
    check_class a.go 'out of range'
}

@test "Rust: a class" {
    cat >a.rs <<'END'
struct Pile(Vec<i32>);
impl Pile {
    fn new(first: i32) -> Self { Pile(vec![first]) }
    fn push_all(&mut self, values: &[i32]) -> &mut Self { self.0.extend(values); self }
    fn pop(&mut self) -> i32 { self.0.pop().expect("empty") }
    fn items(&self) -> &[i32] { &self.0 }
}
END
    check_class a.rs 'panicked: empty'
}
