#!/usr/bin/env bats
# Trees, lists and classes in the compiled languages.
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

@test "C: nodes, supplied and its own" {
    cat >a.c <<'END'
// struct TreeNode {};
#ifdef LOCAL
struct TreeNode { int val; };
#endif
typedef struct TreeNode Tree;
typedef struct link { struct link *next; long data; } ListNode;
Tree *path(ListNode *at) {
    if (!at) return NULL;
    Tree *top = malloc(sizeof *top);
    *top = (Tree){at->data, NULL, path(at->next)};
    free(at);
    return top;
}
Tree **f(struct TreeNode *root, ListNode **lists, int listsSize, int *returnSize) {
    Tree **all = malloc((*returnSize = listsSize + 1) * sizeof *all);
    for (int i = 0; i < listsSize; i++) all[i] = path(lists[i]);
    if (root && root->val == 0) root->right = root->left;
    if (root && root->val == 9) root->left->right = root;
    all[listsSize] = root;
    return all;
}
END
    check_nodes a.c
}

@test "C++: nodes, supplied and its own" {
    cat >a.cpp <<'END'
#include <vector>
struct ListNode { int data; ListNode *next; ListNode(int d, ListNode *n) : data(d), next(n) {} };
TreeNode *path(const ListNode *at) { return at ? new TreeNode(at->data, nullptr, path(at->next)) : nullptr; }
std::vector<TreeNode *> f(TreeNode *root, std::vector<ListNode *> &lists) {
    std::vector<TreeNode *> all;
    for (ListNode *head : lists) all.push_back(path(head)), delete head;
    if (root && root->val == 0) root->right = root->left;
    if (root && root->val == 9) root->left->right = root;
    all.push_back(root);
    return all;
}
END
    check_nodes a.cpp
}

@test "C: nodes that no one frees do not add up to the memory limit" {
    echo 'struct ListNode *f(int n) { struct ListNode *at = 0;
        while (n--) { struct ListNode *node = calloc(1, 1000); node->val = 1, node->next = at, at = node; }
        while (at->next) at = at->next;
        return at; }' >a.c
    run call_solution --memory-limit 64 'f(n: int) -> ListNode' a.c '[20000]' '[20000]' '[20000]' \
        '[20000]' '[20000]' '[20000]'
    [ "${lines[*]}" = '[1] [1] [1] [1] [1] [1]' ]
}

@test "C: a class" {
    cat >a.c <<'END'
typedef struct { int all[9], count; } Pile;
Pile *pileCreate(int first) { Pile *p = malloc(sizeof *p); *p = (Pile){{first}, 1}; return p; }
void pilePushAll(Pile *obj, int *values, int valuesSize) { while (valuesSize--) obj->all[obj->count++] = *values++; }
int pilePop(Pile *obj) { assert(obj->count); return obj->all[--obj->count]; }
int *pileItems(Pile *obj, int *retSize) { *retSize = obj->count; return obj->all; }
void pileFree(Pile *obj) { free(obj); }
END
    check_class a.c crash
}

@test "C++: a class, with a method that it inherits" {
    cat >a.cpp <<'END'
#include <vector>
struct Base { std::vector<int> all; const std::vector<int> &items() const { return all; } };
class Pile : public Base {
public:
    explicit Pile(int first, int copies = 1) { all.assign(copies, first); }
    Pile &pushAll(std::vector<int> &values) { for (int v : values) all.push_back(v); return *this; }
    int pop() { int top = all.at(all.size() - 1); all.pop_back(); return top; }
};
END
    check_class a.cpp out_of_range
}
