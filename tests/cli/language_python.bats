#!/usr/bin/env bats
load common

# answers PATTERN SIGNATURE ARGUMENT...: for the file that comes on standard input.
answers() {
    cat >s.py
    expect 0 "$1" "$BUILD/tests/call_solution" "$2" s.py "${@:3}"
}

# is_refused PATTERN SIGNATURE ARGUMENT...: likewise.
is_refused() {
    cat >s.py
    expect 1 "$1" "$BUILD/tests/call_solution" "$2" s.py "${@:3}"
}

needs_python2() {
    echo 'def f(n): print n; return n' >probe.py
    "$BUILD/tests/call_solution" 'f(n: int) -> int' probe.py '[1]' || skip 'Python 2 is not installed'
}

@test "every type comes back as it went" {
    echo 'def f(x): return x' >s.py
    while IFS='|' read -r type value; do
        [ "$("$BUILD/tests/call_solution" "f(x: $type) -> $type" s.py "[$value]")" = "$value" ]
    done <<'END'
long[]|[-9223372036854775808, 9007199254740993]
float[][]|[[0.1, 2.0], []]
bool[]|[true, false]
char[][]|[["a", "\""], ["\\"]]
string[][]|[[""], [], ["a b", "c"]]
END
}

@test "other collections are lists, and what JSON cannot hold is shown" {
    answers $'?1, 2]\n?1, 2]\n?1, 2]\n?1, 2]\n?1, 2]\nother: None\nother: ?inf]\nother: {}' \
        'f(n: int) -> int[]' '['{0..7}']' <<'END'
import array, collections
def f(n):
    return [(1, 2), {2, 1}, collections.deque([1, 2]), (i for i in (1, 2)), array.array("i", [1, 2]),
            None, [float("inf")], {}][n]
END
    answers 'other: 18446744073709551617' 'f(n: int) -> long' '[64]' <<<'def f(n): return 2 ** n + 1'
}

@test "a changed argument, letters by annotation, and lengths" {
    answers '?"cba"]' 'f(s: string[]) -> changes s' '[["abc"]]' <<'END'
class Solution:
    def f(self, s: List[List[str]]) -> None: s[0] = list(reversed(deque(s[0])))
END
    answers 12 'f(g: bool[][]) -> int' '[[[true, false]]]' <<<'def f(g, rows, cols): return 10 * rows + cols'
    expect 0 'f(??True, False]], 1, 2)' "$BUILD/tests/call_solution" --call 'f(g: bool[][]) -> int' s.py '[[[true, false]]]'
}

@test "a function that is imported, decorated, a lambda, or the one that fits" {
    echo 'def f(n): return n + 1' >impl.py
    answers 2 'f(n: int) -> int' '[1]' <<<'from impl import f'
    answers 2 'f(n: int) -> int' '[1]' <<<'f = lambda n: f(n - 1) + 1 if n else 1'
    answers 2 'f(n: int) -> int' '[1]' <<<$'import functools\n@functools.lru_cache(None)\ndef f(n): return 2'
    answers 2 'f(n: int) -> int' '[1]' <<<$'def half(n): return n\ndef whole(n): return 2 * half(n)'
    is_refused 'not-judged*no function*' 'f(n: int) -> int' '[1]' <<<$'def a(n): return 1\ndef b(n): return 2'
    [ ! -e __pycache__ ]
}

@test "print is Python's own, and input raises" {
    answers $'7\nshown' 'f(n: int) -> int' '[7]' --prints <<'END'
import io
def f(n):
    buffer = io.StringIO()
    print(n, file=buffer)
    print("shown")
    return int(buffer.getvalue())
END
    answers 'crashed, line 2: EOFError*' 'f(n: int) -> int' '[1]' <<<$'def f(n):\n    input()'
}

@test "a set of strings has the same order in every process" {
    echo 'def f(s): return "".join(set(s))' >s.py
    local call=("$BUILD/tests/call_solution" 'f(s: string) -> string' s.py '["abcdefghijklmnop"]')
    expect 0 "$("${call[@]}")" "${call[@]}"
}

@test "what is missing or does not fit is not judged" {
    is_refused "not-judged*No module named 'absent'*" 'f(n: int) -> int' '[1]' <<<$'import absent\ndef f(n): return n'
    is_refused "not-judged*No module named 'absent'*" 'f(n: int) -> int' '[1]' <<<$'def f(n):\n    import absent'
    is_refused 'not-judged*cannot call f*' 'f(n: int) -> int' '[1]' <<<'def f(a, b): return a'
    is_refused 'not-judged*needs sortedcontainers*' 'f(n: int) -> int' '[1]' --run-with 'python3 -S' \
        <<<$'class Solution:\n    def f(self, n): return len(SortedList())'
    is_refused 'compile-error, line 2*SyntaxError*' 'f(n: int) -> int' '[1]' <<<$'def f(n):\n    return )'
}

@test "recursion stops at Python's limit, unless the file raises it" {
    local deep='def f(n): return n and 1 + f(n - 1)'
    answers $'1\nstack-overflow, line 1*' 'f(n: int) -> int' '[1]' '[2000]' <<<"$deep"
    answers 200000 'f(n: int) -> int' '[200000]' <<END
import sys
LIMIT = 10 ** 6
$deep
if __name__ == "__main__": sys.setrecursionlimit(LIMIT)
END
}

@test "a program's error has its line, and only the person's frames" {
    answers $'crashed, line 3: ZeroDivisionError*\n  File "s.py", line 3, in <module>*' 'f(n: int) -> int' '[0]' \
        --as program --trace <<<$'import fractions\nif __name__ == "__main__":\n    fractions.Fraction(1, int(input()))'
}

@test "a file is for Python 2 only if its text shows it" {
    needs_python2
    while IFS='|' read -r version text; do
        printf '%b\n' "$text" | answers "Python $version*" 'f(n: int) -> int' '[1]' --runner
    done <<'END'
2|def f(n): return len(xrange(n))
2|def f(n):\n    print "n is", n
2|def f(n): return {}.has_key(n)
2|#!/usr/bin/python2\ndef f(n): return n / 2
3|def f(n): return n / 2
3|def f(n): return "xrange(n)"
3|xrange = range\ndef f(n): return len(xrange(n))
3|def f(n) -> int: return len(xrange(n))
END
    answers $'"b"\ncrashed*IndexError*' 'f(s: string) -> string' '["abc"]' '[""]' \
        <<<'def f(s): print s; return s.translate(None, "x")[len(s) / 2]'
}

@test "a file that fails as Python 2 code would is told how to ask for it" {
    answers 'crashed, line 1: TypeError*--run-with python2*' 'f(a: int[]) -> int' '[[1]]' <<<'def f(a): return a[len(a) / 2]'
    answers 'crashed*--run-with python2*' 'f(a: int[]) -> int' '[[1]]' <<<'def f(a): a.sort(cmp=max)'
    echo 'def minActions(landscape): return 1 / 2' >half.py
    expect 1 '*wrong-answer*--run-with python2*' gauntlet test mario half.py --text N
}

@test "the syntax of Python 3.12 is not blamed on an older one" {
    for code in 'def f[T](n: T): return 1' 'def f(n): return len(f"{", ".join("a")}")' \
        'def f(n): return len(f"{dict(a=1)["a"]}")'; do
        echo "$code" >s.py
        run "$BUILD/tests/call_solution" 'f(n: int) -> int' s.py '[1]'
        [[ $output == 1 || $output == *'needs Python 3.12'* ]]
    done
    is_refused 'compile-error*' 'f(n: int) -> int' '[1]' <<<'def f(n): return f"{n} {n"'
}

@test "the first error at load is the one reported" {
    is_refused "runtime-error, line 1*name 'math'*" 'f(n: int) -> int' '[1]' <<<$'TWO = math.floor(2)\ndef f(n): return TWO'
    is_refused 'runtime-error, line 2*ValueError*' 'f(n: int) -> int' '[1]' <<<$'def f(n): return n\nraise ValueError'
    answers 'crashed, line 1: EOFError*' 'f(n: int) -> int' '[1]' <<<$'k = int(input())\ndef f(n): return k'
}

@test "a trial runs, and only one that fails is left out" {
    answers 7 'f(n: int) -> int' '[1]' <<'END'
step = 1
def f(n): return step // n
print(f(0))
step += 6 * f(1)
seen = []
seen.append(int(input()))
print(max(seen))
END
    printf 'def minActions(landscape): return 0\nassert minActions("N") == 1\n' >checks.py
    expect 0 'accepted Left out: line 2, which failed with AssertionError' judged '.verdict, .note' mario checks.py --text N
}

@test "what the file defines wins over what is supplied or imported" {
    for name in merge search pow count reverse; do
        for imports in '' 'from heapq import *; from re import *; from math import *; from collections import *'; do
            printf '%s\nclass Solution:\n    def %s(self, a, b): return 7\n' "$imports" "$name" |
                answers 7 "$name(a: int, b: int) -> int" '[1, 2]'
        done
    done
    is_refused 'not-judged*no function*' 'gcd(a: int, b: int) -> int' '[1, 2]' <<<$'class Solution:\n    def f(self): return gcd(1, 2)'
    local both=$'def f(n): return 1\nclass Other:\n    def f(self, n): return 2'
    answers 1 'f(n: int) -> int' '[0]' <<<"$both"
    answers 2 'f(n: int) -> int' '[0]' --function Other.f <<<"$both"
}

@test "a file in LeetCode's form gets its imports and its depth" {
    answers $'?1, 4, 2, 1, 1, 2000, 3, 5, 9]' 'f(n: int) -> int[]' '[1]' <<'END'
def Counter(): return 9
class Solution:
    def f(self, n: int) -> List[int]:
        return [min(n, maxsize), pow(2, 2, 5), statistics.median([2]), bisect([0], 1), bisect.bisect_left([0], 1),
                datetime.date(2000, 1, 1).year, json.load(io.StringIO("3")), reduce(add, [2, 3]), Counter()]
END
    answers $'50000\nstack-overflow*' 'f(n: int) -> int' '[50000]' '[-1]' --memory-limit 256 <<'END'
class Solution:
    def f(self, n):
        @lru_cache(None)
        def down(n): return n and 1 + down(n - 1)
        return down(n)
END
}

@test "a reference gets LeetCode's setting too" {
    printf '# Down\n## Function\nf(n: int) -> int\n## Constraints\n- 5000 <= n <= 5001\n## Reference\n~~~python\n%s\n~~~\n' \
        'def f(n): return n and min(maxsize, 1 + f(n - 1))' | tr '~' '`' >down.md
    echo 'def f(n): return n' >s.py
    expect 0 accepted judged .verdict down.md s.py --count 2
}

@test "a call that is newer than the installed Python is not judged" {
    python3 -c 'import itertools; itertools.batched' && skip 'this Python has it'
    is_refused 'not-judged*needs Python 3.12*' 'f(n: int) -> int' '[1]' <<<$'import itertools\ndef f(n): itertools.batched([], n)'
}

@test "a starter runs, though a parameter is named as a keyword" {
    local signature='f(from: bool[][], in: char) -> string[]'
    "$BUILD/tests/call_solution" --starter .py "$signature" '[[[true]], "a"]' | answers '?]' "$signature" '[[], "a"]'
}

right_solution() {
    cat "$SOURCE/examples/solutions/bears/right.py"
}

# A PATH with Python 3 and, if asked, a python2 that is Python 3 with xrange.
isolated() {
    mkdir -p bin
    local real
    real=$(python3 -c 'import sys; print(sys.executable)')
    ln -sf "$real" bin/python3
    if [ "$1" = with-python2 ]; then
        mkdir -p old && echo 'import builtins; builtins.xrange = range' >old/sitecustomize.py
        # shellcheck disable=SC2016
        printf '#!/bin/sh\n[ "$1" = -S ] && printf "2.7 %%s" "$0" && exit\nPYTHONPATH=%s exec %s "$@"\n' \
            "$PWD/old" "$real" >bin/python2
        chmod +x bin/python2
    fi
    shift
    env PATH="$PWD/bin" PYENV_ROOT=/nonexistent "$BUILD/gauntlet" "$@"
}

@test "prints, tests of its own, a class, and nothing left beside it" {
    mkdir own
    right_solution >own/helper.py
    cat >own/mine.py <<'END'
import helper, sys
class Solution:
    def __init__(self): self.calls = []
    def remains(self, food, grid):
        assert not self.calls
        self.calls.append(print("x" * 100000) or sys.stdout.write("y" * 100000))
        result = helper.answer(food, grid)
        grid.clear()
        return float(result)
def main():
    Solution().remains(int(input()), [[0]])
main()
assert Solution().remains(1, [[0]]) == 2
sys.exit(3)
END
    expect 0 accepted judged .verdict bears own/mine.py --count 40 --max-size 8
    expect 0 accepted judged .verdict bears own --count 40 --max-size 8
    expect 0 $'helper.py\nmine.py' ls -A own
}

@test "a trial that stalls is left out" {
    { right_solution && printf 'def demo():\n    while answer(1, [[0]]): pass\ndemo()\n'; } >stalls.py
    expect 0 'accepted Left out: line*' judged '.verdict, .note' bears stalls.py --time-limit 1 --count 40 --max-size 8
}

@test "another name, a program, and a program with a helper of the same name" {
    right_solution | sed 's/def answer/def feed/' >other.py
    expect 0 accepted judged .verdict bears other.py --count 40 --max-size 8
    { cat other.py && echo 'def decoy(food, grid): return 0'; } >two.py
    expect 2 '*no function answer(food, grid)*--function*' gauntlet test bears two.py
    expect 0 accepted judged .verdict bears two.py --function feed --count 40 --max-size 8
    cat other.py - >program.py <<'END'
def solution():
    n, food = map(int, input().split())
    print(feed(food, [list(map(int, input().split())) for _ in range(n)]), end=" \r\n")
solution()
END
    expect 0 accepted judged .verdict bears program.py --count 40 --max-size 8
    expect 0 accepted judged .verdict bears program.py --as function --count 40 --max-size 8
}

@test "a file for Python 2 runs under it, or is not judged if it is missing" {
    right_solution | sed 's/^def answer.*/def answer(food, grid):/; s/for row in grid:/for row in (grid[i] for i in xrange(len(grid))):/' >old.py
    expect 2 '*not-judged*looks like Python 2*' isolated without test bears old.py
    expect 0 '*accepted*Python 2.7*' isolated with-python2 test bears old.py --count 40
    expect 2 '*not-judged*java is not installed*' isolated without test mario "$SOURCE/examples/solutions/mario/Right.java"
}

@test "a recursion limit that main raises holds, and so does a #! line" {
    cat >deep.py <<'END'
import sys
def down(depth): return depth and down(depth - 1)
def minActions(landscape): return down(3000)
if __name__ == "__main__":
    sys.setrecursionlimit(10 ** 4)
END
    expect 0 accepted judged .verdict mario deep.py --text N
    printf '#!/usr/bin/env python3\ndef minActions(landscape): return len(xrange(0))\n' >new.py
    expect 1 '*runtime-error*xrange*' isolated with-python2 test mario new.py --text N
}
