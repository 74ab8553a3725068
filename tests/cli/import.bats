#!/usr/bin/env bats
# import, on pages whose problem is a function or a class.
# shellcheck disable=SC2016
load common

# page STATEMENT INPUT OUTPUT CONSTRAINT...: writes page.txt as a browser would copy it.
page() {
    printf '12. A Task\nEasy\nTopics\n\n%s\n\nExample 1:\n\nInput: %s\nOutput: %s\n\nConstraints:\n\n' \
        "$1" "$2" "$3" >page.txt
    printf '%s\n' "${@:4}" '' 'Seen this question in a real interview before?' Yes No >>page.txt
    rm -f p.md
}

# about_nums STATEMENT [RESULT_TYPE OUTPUT]: imports a page with one array.
about_nums() {
    page "$1" 'nums = [1,2,5]' "${3:-3}" '1 <= nums.length <= 50' '0 <= nums[i] <= 50'
    echo "class Solution { public ${2:-int} f(int[] nums) { } }" >s.java
    gauntlet import page.txt s.java -o p.md
}

has_line() {
    grep -qxF -- "$1" p.md || { echo "no line '$1' in:" && cat p.md && return 1; }
}

@test "from a saved page to a verdict" {
    cat >page.html <<'EOF'
<!DOCTYPE html><html><head><title>Widest Gap - Site</title><script>x = "<p>Input: no</p>"</script></head>
<body><nav><a href="/">Problems</a></nav><div><a>7. Widest Gap</a></div><div>Easy</div><div>Topics</div>
<p>You are given an array <code>marks</code>, <strong>sorted</strong>&nbsp;in ascending order.
Return the widest gap after the i<sup>th</sup> mark.</p>
<p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> marks = [1,4,6]
<strong>Output:</strong> 3</pre>
<p><strong>Constraints:</strong></p>
<ul><li><code>2 &lt;= marks.length <= 10<sup>2</sup></code></li><li><p><code>0 &lt;= marks[i] &lt;= 10<sup>4</sup></code></p></li></ul>
<p><strong>Follow up:</strong> Assume that they are not sorted.</p><div>Accepted</div><footer>Help</footer></body></html>
EOF
    printf 'def widest(marks):\n    return marks[1] - marks[0]\n' >mine.py
    printf 'def widest(m):\n    return max(b - a for a, b in zip(m, m[1:]))\n' >right.py
    expect 0 '*marks is sorted, from*ready*gauntlet test p.md mine.py --against*' \
        gauntlet import page.html mine.py -o p.md
    has_line '# 7. Widest Gap'
    has_line 'widest(marks: int[]) -> int'
    has_line '- 2 <= marks.length <= 10^2'
    run ! grep -E 'Topics|Problems|Help|Assume' p.md
    expect 0 wrong-answer judged .verdict p.md mine.py --against right.py --count 50
    expect 2 '*does not overwrite' gauntlet import page.html mine.py -o p.md
}

@test "copied text gets its powers and columns back" {
    page 'You are given roads, where roads[i] = [ai, bi].' 'n = 3, roads = [[0,2]]' 1 \
        '2 <= n <= 105' '1 <= roads.length <= 104' '0 <= ai < bi < n'
    echo 'func count(n int, roads [][]int) int {}' >s.go
    expect 0 '*105 is 10^5*' gauntlet import - s.go -o p.md <page.txt
    has_line '- 2 <= n <= 10^5'
    has_line '- roads[i] = [ai, bi]'
    gauntlet test p.md --count 20
}

@test "Markdown, and a class" {
    cat >page.md <<'EOF'
# [9. Tally][link] (Easy)

[link]: https://example.org/tally/

Write `add(int x)` and `total()`, which keep _a **running** sum_.

**Example 1:**

```
Input
["Tally", "add", "total"]
[[5], [2], []]
Output
[null, null, 7]
```

**Constraints:**

- `0 <= start, x <= 10³`
- At most `20` calls will be made to `add` and `total`.
EOF
    printf 'class Tally:\n    def __init__(self, start):\n\n    def add(self, x):\n\n    def helper(self):\n\n    def total(self):\n' >s.py
    printf 'typedef struct {} Tally;\nTally* tallyCreate(int start) {}\nvoid tallyAdd(Tally* obj, int x) {}\nint tallyTotal(Tally* obj) {}\nvoid tallyFree(Tally* obj) {}\n' >s.c
    printf '/** @param {number} start */\nvar Tally = function(start) {};\nTally.prototype.add = function(x) {};\nTally.prototype.total = function() {};\n' >s.js
    for code in s.py s.c s.js; do
        rm -f p.md
        gauntlet import page.md $code -o p.md
        has_line '# 9. Tally'
        has_line 'Write `add(int x)` and `total()`, which keep a running sum.'
        has_line '- 0 <= start, x <= 10^3'
        [[ $(<p.md) == *$'class Tally(start: int)\nadd(x: int)\ntotal() -> int\n```'* ]]
    done
}

write_starters() {
    echo 'void mark(char** grid, int gridSize, int* gridColSize, struct TreeNode* root, long long k) {}' >s.c
    echo 'class Solution { public: void mark(vector<vector<char>>& grid, TreeNode* root, long long k) {} };' >s.cpp
    echo 'class Solution { public void mark(char[][] grid, TreeNode root, long k) {} }' >s.java
    echo 'func mark(grid [][]byte, root *TreeNode, k int64) {}' >s.go
    echo 'impl Solution { pub fn mark(grid: &mut Vec<Vec<char>>, root: Option<Rc<RefCell<TreeNode>>>, k: i64) {} }' >s.rs
    printf 'class Solution:\n    def mark(self, grid: List[List[str]], root: Optional[TreeNode], k: int) -> None:\n' >s.py
    printf '/**\n * @param {character[][]} grid\n * @param {TreeNode} root\n * @param {number} k\n * @return {void}\n */\nvar mark = function(grid, root, k) {};\n' >s.js
}

@test "every language gives the same signature" {
    write_starters
    for code in s.*; do
        page 'Mark the grid in place.' 'grid = [["a"]], root = [1], k = 2' '[["b"]]' \
            '1 <= grid.length, grid[i].length <= 9' "grid[i][j] is 'a' or 'b'." '1 <= k <= 1012' \
            'The number of nodes in the tree is in the range [1, 9].' '0 <= Node.val <= 9'
        gauntlet import page.txt "$code" -o p.md
        has_line 'mark(grid: char[][], root: TreeNode, k: long) -> changes grid'
    done
}

@test "an attempt's helpers and names do not matter" {
    page 'Count them.' 'nums = [1,2]' 2 '1 <= nums.length <= 9' '0 <= nums[i] <= 9'
    echo 'int walk(vector<int>& a) { return 0; } int count(vector<int>& v) { return walk(v); } int main() {}' >s.cpp
    gauntlet import page.txt s.cpp -o p.md
    has_line 'count(nums: int[]) -> int'
}

@test "a copied signature is read in a Function section" {
    while read -r heading; do
        printf '## Function\n```\n%b\n```\n## Constraints\n- 1 <= words.length <= 3\n- 1 <= words[i].length <= 3\n- words consists of letters\n- 1 <= k <= 9\n' "$heading" >p.md
        rm -f s.java
        gauntlet new p.md s.java
        grep -qF 'boolean fits(String[] words, int k)' s.java
    done <<'EOF'
def fits(self, words: List[str], k: int) -> bool:
public boolean fits(String[] words, int k) {
class Solution {\npublic:\n    bool fits(vector<string>& words, int k) {\n    }\n};
bool fits(char** words, int wordsSize, int k);
func fits(words []string, k int) bool
pub fn fits(words: Vec<String>, k: i32) -> bool {
/**\n * @param {string[]} words\n * @param {number} k\n * @return {boolean}\n */\nvar fits = function(words, k) {
EOF
}

@test "what a statement says becomes a rule" {
    about_nums 'Given an array nums of distinct integers, count them.'
    has_line '- nums is distinct'
    about_nums 'Add up nums. The test cases are generated so that the answer fits in a 32-bit integer.'
    has_line '- -2^31 <= result <= 2^31 - 1'
    about_nums 'Given nums, return all the values that occur once.' 'int[]' '[1,2,5]'
    has_line '- result is in any order'
    about_nums 'Given nums, return all subsets of size two.' 'int[][]' '[[1,2]]'
    has_line '- result is in any order at every level'
    about_nums 'Return a list of the coordinates that are above sea level.' 'int[][]' '[[1,2]]'
    has_line '- result is in any order'
    about_nums 'Given nums, return all the values in descending order.' 'int[]' '[5,2,1]'
    run ! grep -E '^- (result|nums is)' p.md
}

@test "what may be a rule, and is not understood, needs a person" {
    while read -r sentence; do
        expect 1 "*needs you: $sentence*" about_nums "$sentence"
        expect 2 '*needs you; reword*' gauntlet test p.md
    done <<'EOF'
It is guaranteed that a way out exists.
You may assume that one value is the commonest.
You are given a mountain array nums.
You are given an array nums that was rotated.
You are given an array nums, sorted in descending order.
If there are several answers, return any of them.
Return a random index.
This is an interactive problem.
Given nums, half of the values are odd.
There is exactly one zero.
You are given an array nums with no duplicates.
You are given an array nums. nums does not contain duplicates.
You are given an array nums in which no value is repeated.
You are given an array nums of different integers.
You are given an array nums, ordered from least to greatest.
You are given an array nums whose sum is even.
You are given an array nums containing at least one odd number.
The values in nums are all different.
The array nums does not contain duplicates.
Every value of nums appears exactly twice.
Ties may be broken arbitrarily.
If two are best, return either.
Any valid answer will do.
The answer may not be unique.
The nums of a round is some permutation of the seats.
EOF
}

@test "a page that only hints at several right answers needs a person" {
    for hint in 'Find a permutation of nums with no two odd neighbours.' 'Return a longest run.' \
        'Return some row.' 'The order of the output does not matter.' 'List them in no particular order.'; do
        expect 1 "*needs you: $hint*" about_nums "$hint" 'int[]' '[1,2,5]'
    done
    for hint in '[5,2,1] is also a valid row.' '[5,2,1] would also be valid.' \
        'This is one possible answer.' 'We could also return [5,2,1].'; do
        expect 1 '*needs you*' about_nums 'Space out nums.' 'int[]' $'[1,2,5]\nExplanation: '"$hint"
        has_line 'def check(nums, got, expected):'
    done
    about_nums 'Count the rows.' int $'2\nExplanation: [5,2,1] is also a valid row.'
}

@test "a method's arguments get the page's names" {
    page $'Fence(int width) starts one.\nCall paint(3, 4) like so.\nint paint(int[] span, int coats) paints it.' \
        $'["Fence", "paint"]\n[[5], [[1, 2], 3]]' '[null, 6]' '1 <= width <= 9' 'span.length == 2' \
        '1 <= span[i] <= 9' '1 <= coats <= 4' 'At most 20 calls will be made to paint.'
    printf 'class Fence:\n    def __init__(self, w):\n\n    def paint(self, a, b):\n' >s.py
    gauntlet import page.txt s.py -o p.md
    has_line 'class Fence(width: int)'
    has_line 'paint(span: int[], coats: int) -> int'
}

@test "the marked lines and the outlines can be filled in" {
    expect 1 '*p.md:*needs you*' about_nums 'It is guaranteed that one is odd. Return any such value.'
    has_line 'def valid(nums):'
    has_line 'def check(nums, got, expected):'
    sed -i '/NEEDS YOU/d; s/return True/return any(x % 2 for x in nums)/; s/got == expected/got % 2 == 1/; s/, expected//' p.md
    gauntlet test p.md --count 20
}

@test "what is no problem is refused, and nothing is written" {
    echo 'def f(x): pass' >s.py
    echo '<html><p>Sign in</p></html>' >page.html
    expect 2 '*no problem was found*' gauntlet import page.html s.py -o p.md
    truncate -s 17M big.html
    expect 2 '*limit of 16 MiB' gauntlet import big.html s.py -o p.md
    expect 2 '*limit of 16 MiB' gauntlet import - s.py -o p.md <big.html
    page 'Count.' 'x = 1' 1 '1 <= x <= 9'
    expect 2 '*also give the site*' gauntlet import page.txt -o p.md
    expect 2 '*must end in*' gauntlet import page.txt page.txt -o p.md
    expect 2 '*import needs a page*' gauntlet import page.txt s.py
    [ ! -e p.md ]
}
