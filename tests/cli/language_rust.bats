#!/usr/bin/env bats
load common

PATH=$BUILD/tests:$PATH

# gives PATTERN ARGUMENT...: what call_solution prints, where a [ is no wildcard.
gives() {
    expect 0 "${1//[/\\[}" call_solution "${@:2}"
}

@test "Rust: every type goes in as LeetCode gives it, and the starter takes the same" {
    signature='mixUp(a: int, b: long[], c: float, type: bool[], e: char, f: string[][], g: char[][]) -> string'
    case='[-1, [9007199254740993], 2, [true, false], "\"", [["a\\, ]", ""], []], [["x"], []]]'
    cat >a.rs <<'END'
use super::Solution;
impl Solution {
    pub fn mix_up(a: i32, b: Vec<i64>, c: f64, d: Vec<bool>, e: char, f: Vec<Vec<String>>,
                  g: Vec<Vec<char>>) -> String {
        format!("{} {:?} {} {:?} {} {} {} {:?}", a, b, c, d, e, f[0].join("|"), f[1].len(), g)
    }
}
END
    gives "\"-1 [9007199254740993] 2 [true, false] ?\" a??, ]| 0 [['x'], []]\"" "$signature" a.rs "$case"
    call_solution --starter .rs "$signature" >starter.rs
    rustc --crate-type lib --emit metadata -D warnings starter.rs
    gives '""' "$signature" starter.rs "$case"
}

@test "Rust: borrowed forms are passed, and the call that is shown compiles" {
    signature='f(a: int[], b: string, c: string[], d: char[], e: int[][], g: string[]) -> string[][]'
    case='[[1, 2], "ab", ["c", "de"], ["x"], [[3, 4]], ["pqr", "stu"]]'
    cat >a.rs <<'END'
#![deny(warnings)]
#![forbid(unsafe_code)]
// fn f(x: i32) is only a comment, /* and so /* is */ this */
struct Solution { calls: u8 }
impl Solution {
    fn new() -> Self { Solution { calls: 0 } }
    fn f<'a>(&mut self, a: &mut [usize], b: &[u8], c: &[&'a str], d: &String, e: &Vec<(u8, u8)>,
             g: Vec<Vec<char>>) -> Vec<Vec<String>> {
        self.calls += 1;
        let _ = ('{', r#"{""#);
        println!("called");
        vec![vec![format!("{} {} {} {} {}", self.calls, a[1], b[1], c[1], d)], vec![],
             vec![format!("{} {}", e[0].1, g[1][2])]]
    }
}
END
    result='[["1 2 98 de x"], [], ["4 u"]]'
    gives "$result"$'\ncalled\n'"$result"$'\ncalled' --prints "$signature" a.rs "$case" "$case"
    echo "fn main() { print!(\"{:?}\", $(call_solution --call "$signature" a.rs "$case")); }" >>a.rs
    rustc --cap-lints allow a.rs
    [ "$(./a | tail -1)" = "$result" ]
}

@test "Rust: a changed argument, letters and results that JSON lacks come back" {
    cat >a.rs <<'END'
fn flip(rows: &mut Vec<Vec<char>>) { rows.reverse() }
fn first(s: &str) -> Option<u8> { s.bytes().next() }
fn invert(x: &[f64]) -> Vec<f64> { x.iter().map(|x| 1.0 / x).collect() }
fn main() { panic!() }
END
    gives '[["b", "c"], ["a"]]' 'flip(rows: char[][]) -> changes rows' a.rs '[[["a"], ["b", "c"]]]'
    gives $'"q"\nother: None' 'first(s: string) -> char' a.rs '["q"]' '[""]'
    gives $'[0.5]\nother: a list that holds inf' 'invert(x: float[]) -> float[]' a.rs '[[2]]' '[[0]]'
}

@test "Rust: modules, generics, old editions and other names are found" {
    echo 'pub fn one() -> i32 { 1 }' >helper.rs
    cat >a.rs <<'END'
mod helper;
mod inner {
    pub fn size<T: Ord>(items: &[T]) -> i32 { let async = items.len() as i32; async + ::helper::one() }
}
fn spell(word: &str) -> i32 { 0 }
END
    gives 3 'count(a: int[]) -> int' a.rs '[[5, 6]]'
}

@test "Rust: sizes are bound as in every language, and the file's own names win" {
    cat >a.rs <<'END'
type Row = Vec<i32>;
#[derive(Default)]
struct Solution { base: i32 }
struct Other;
impl Other { fn result(a: Row, b: Row) -> i32 { -1 } }
impl Solution {
    fn main() -> i32 { 100 }
    fn result(&self, a: Row, b: &Row, n: usize) -> i32 { Self::main() + self.base + case(a[n - 1], b[0]) }
}
fn case(a: i32, b: i32) -> i32 { a + b }
fn main() {}
END
    gives 123 --function Solution.result 'f(a: int[], b: int[]) -> int' a.rs '[[1, 20], [3]]'
}

@test "Rust: an error has its cause and the person's line, in a program too" {
    cat >a.rs <<'END'
fn deep(n: u64) -> u64 { if n == 0 { 0 } else { unsafe { std::ptr::read_volatile(&deep(n - 1)) + 1 } } }
fn f(n: i64) -> u64 {
    if n == 1 { return vec![1][n as usize]; }
    if n == 2 { return unsafe { std::ptr::read_volatile(&vec![1u8; 1 << 60][0]) } as u64; }
    deep(n as u64)
}
fn main() -> Result<(), String> { f(1); Ok(()) }
END
    gives $'0\ncrashed, line 3: panicked: index out of bounds*\n2000000\nover-memory*\nstack-overflow*' \
        --memory-limit 128 'f(n: long) -> long' a.rs '[0]' '[1]' '[2000000]' '[2]' '[-1]'
    gives 'crashed, line 3: panicked: index out*' --as program 'f(n: long) -> long' a.rs '[0]'
}

@test "Rust: only a file that does not compile is blamed for the build" {
    echo $'\nfn f(n: i32) -> i32 { "n" }' >a.rs
    expect 1 'compile-error*a.rs:2:*' call_solution 'f(n: int) -> int' a.rs '[1]'
    echo 'impl Solution { fn f(n: i32) -> i32 { n }' >a.rs
    expect 1 'compile-error*unclosed*a.rs:1:*' call_solution 'f(n: int) -> int' a.rs '[1]'
    echo 'use itertools::Itertools; fn f(n: i32) -> i32 { n }' >a.rs
    expect 1 'not-judged*use a crate*itertools*' call_solution 'f(n: int) -> int' a.rs '[1]'
    echo 'fn f(n: usize) -> usize { n }' >a.rs
    expect 1 'not-judged: cannot call f as f(n: string)*' call_solution 'f(n: string) -> int' a.rs '["a"]'
    gives $'1\nnot-callable: f takes usize, which cannot hold -1*' 'f(n: int) -> int' a.rs '[1]' '[-1]'
}

@test "Rust: it builds and runs in the sandbox" {
    bwrap --unshare-all --ro-bind / / true || skip "bubblewrap cannot start here"
    echo 'fn f(n: i32) -> i32 { n + 1 }' >a.rs
    gives 2 --sandbox 'f(n: int) -> int' a.rs '[1]'
}
