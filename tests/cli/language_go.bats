#!/usr/bin/env bats
load common

PATH=$BUILD/tests:$PATH

@test "every type goes in, and the call can be pasted" {
    cat >all_test.go <<'END'
package main

import "fmt"

type Grid [][]byte

func f(a uint32, b []int64, c []float64, d bool, e Grid, g []rune, h [][]string, k string, m ...int) string {
	return fmt.Sprint(a, b, c, d, e, g, h, k, m)
}
END
    local signature='f(a: int, b: long[], c: float[], d: bool, e: char[][], g: string, h: string[][], k: char[], m: int[]) -> string'
    local case='[1, [-9223372036854775808], [0.5], true, [["a"], []], "\\", [["", "]"], []], ["r", "s"], [7]]'
    local shown='1 [-9223372036854775808] [0.5] true [[97] []] [92] [[ ]] []]rs[7]'
    [ "$(call_solution "$signature" all_test.go "$case")" = "\"$shown\"" ]
    { cat all_test.go && echo "func main() { fmt.Print($(call_solution --call "$signature" all_test.go "$case")) }"; } >pasted.go
    [ "$(GOCACHE=$PWD/cache go run pasted.go)" = "$shown" ]
}

@test "results: letters, nil, and what JSON cannot hold" {
    echo 'func f(n int) interface{} { return []interface{}{[][]byte{{34}}, []string(nil), math.Inf(1)}[n] }' >a.go
    run call_solution 'f(n: int) -> string[]' a.go '[0]' '[1]' '[2]'
    [ "${lines[*]}" = '["\""] [] other: +Inf' ]
}

@test "a method may take sizes and change its argument, and a panic has its line" {
    cat >method.go <<'END'
package leetcode

type Solution struct{ seen map[int]int }

var os, reflect, driver = 0, 0, `func f(`

func Constructor() Solution { return Solution{map[int]int{}} }
func (s *Solution) f(g [][]int, rows, cols int) {
	s.seen[0]++
	sort.Ints(g[0])
	g[0][0] = 100*s.seen[0] + 10*rows + max(cols, 1)
}
func main() { panic("not run") }
END
    expect 0 $'??112, 5??\n??111??\ncrashed, line 10: panic: *out of range*\n  at (?Solution).f (method.go:10)\npanic: *' \
        call_solution --trace 'f(g: int[][]) -> changes g' method.go '[[[5, 0]]]' '[[[0]]]' '[[]]'
}

@test "deep recursion works in the sandbox, and endless recursion is named" {
    printf 'package p\nfunc depth(n int) int { if n == 0 { return 0 }; return 1 + depth(n-1) }' >deep.go
    expect 0 $'1000000\nstack-overflow, line 2: *' call_solution --sandbox 'f(n: int) -> int' deep.go '[1000000]' '[-1]'
}

@test "a program is built with its neighbours, and its panic has a line" {
    mkdir project
    printf 'package main\nimport "fmt"\nfunc main() {\n var n int; fmt.Scan(&n); fmt.Println(share(n)) }' >project/main.go
    printf 'package main\nfunc share(n int) int { return 6 / n }' >project/share.go
    echo 'broken' >project/share_test.go
    expect 0 $'3\ncrashed, line 4: *divide by zero' call_solution --as program 'f(n: int) -> int' project '[2]' '[0]'
}

@test "a missing module or an unusable parameter is not judged, but a slip is a compile error" {
    printf 'package main\nimport "example.invalid/x"\nfunc f(n int) int { return x.F(n) }' >module.go
    echo 'func f(n map[int]int) int { return 0 }' >map.go
    echo 'func f[T any](n T) T { return n }' >generic.go
    printf 'package main\nfunc f(n int) int { return m }' >slip.go
    expect 1 'not-judged*example.invalid/x*' call_solution 'f(n: int) -> int' module.go '[1]'
    expect 1 'not-judged*map?int?int, cannot take n*' call_solution 'f(n: int) -> int' map.go '[1]'
    expect 1 'not-judged: cannot call f*' call_solution 'f(n: int) -> int' generic.go '[1]'
    expect 1 'compile-error*: slip.go:2:28: undefined: m*' call_solution 'f(n: int) -> int' slip.go '[1]'
}

@test "a starter builds, though a parameter's name is a keyword" {
    local signature='f(range: long[][], s: string) -> bool[][]'
    call_solution --starter .go "$signature" >starter.go
    expect 0 '[[]]' call_solution "$signature" starter.go '[[[1]], "a"]'
}

@test "sizes are bound as in every language, and the file's own names win" {
    cat >own.go <<'END'
type (
	Pairs [][2]int
	Solution struct{}
	heap []int
)

func (h heap) search(a []int, b Pairs) int { return -1 }
func (Solution) search(a []int, b Pairs, n int) int { return min(sort(n), a[0], b[0][1]) }
func min(a, b, c int) int { return a + b + c }
func sort(n int) int { return 100 * n }
END
    expect 0 214 call_solution --function Solution.search 'f(a: int[], b: int[][]) -> int' own.go '[[10, 0], [[3, 4]]]'
}

@test "each round of a loop has its own variables, in any Go" {
    cat >loops.go <<'END'
func f(a []int) (out []int) {
	var later []func() int
	var places []*int
	for i, v := range []int{7, 8} {
		later = append(later, func() int { return 10*i + v })
		v := 0
		_ = v
	}
	for _, v := range a { places = append(places, &v) }
	for i := 0; i < 2; i++ {
		later = append(later, func() int { return *places[i] })
	}
	for i, n := 0, 0; i < 4; i++ {
		func() { i, n = i+1, n+1 }()
		out = append(out, n)
	}
	for _, each := range later { out = append(out, each()) }
	return
}
END
    expect 0 '\[1, 2, 7, 18, 4, 5]' call_solution 'f(a: int[]) -> int[]' loops.go '[[4, 5]]'
}

@test "a site's module or a newer Go is asked for, and never blamed" {
    echo 'func f(n int) int { return redblacktree.NewWithIntComparator().Size() }' >gods.go
    expect 1 'not-judged*emirpasic/gods*' call_solution 'f(n: int) -> int' gods.go '[1]'
    echo 'func f(a []int) int { for range 2 { clear(a[:1]) }; return slices.Max(a) }' >new.go
    run call_solution 'f(a: int[]) -> int' new.go '[[9, 2]]'
    if go version | grep -qE 'go1\.(19|20|21)[. ]'; then
        [[ $output == 'not-judged: it needs a newer Go'* ]]
    else
        [ "$output" = 2 ]
    fi
}

@test "in the sandbox the solution cannot see Go's cache" {
    bwrap --unshare-all --ro-bind / / true || skip "bubblewrap cannot start here"
    GOCACHE=$(go env GOCACHE)
    export GOCACHE
    echo 'func f(path string) bool { _, err := os.Stat(path); return err == nil }' >look.go
    expect 0 true call_solution 'f(path: string) -> bool' look.go "[\"$GOCACHE\"]"
    expect 0 false call_solution --sandbox 'f(path: string) -> bool' look.go "[\"$GOCACHE\"]"
}
