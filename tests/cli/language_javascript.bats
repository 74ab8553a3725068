#!/usr/bin/env bats
load common

ONE='f(n: int) -> int'

# gives STATUS PATTERN FILE SIGNATURE ARGUMENT...: the file comes on standard input.
gives() {
    cat >"$3"
    expect "$1" "$2" "$BUILD/tests/call_solution" "$4" "$3" "${@:5}"
}

@test "every type comes back as it went" {
    echo 'const f = (x) => x' >s.js
    while IFS='|' read -r type value; do
        [ "$("$BUILD/tests/call_solution" "f(x: $type) -> $type" s.js "[$value]")" = "$value" ]
    done <<'END'
long[][]|[[-9223372036854775808, 9007199254740993], [1]]
float[][]|[[0.1, 2.0], []]
bool[]|[true, false]
string[][]|[[""], [], ["a\"", "\\"]]
END
}

@test "if one long needs a BigInt, every long is one" {
    gives 0 $'3\n9007199254740995' s.js 'f(a: long, s: string, b: long[], k: int) -> long' \
        '[1, "7", [2], 0]' '[9007199254740993, "\"7", [2], 0]' <<<'f = (a, s, b, k) => a + b[k + 0]'
}

@test "the bounds decide whether a long is a BigInt" {
    while read -r most two; do
        printf '# Half\n## Function\nf(x: long) -> long\n## Constraints\n- 0 <= x <= %s\n## Reference\n~~~python\n%s\n~~~\n' \
            "$most" 'def f(x): return x % 2' | tr '~' '`' >half.md
        echo "const f = (x) => x % $two" >s.js
        expect 0 accepted judged .verdict half.md s.js --count 30
    done <<<$'10^18 2n\n10^15 2'
}

@test "an error at load is reported, unless it is a trial's" {
    gives 1 'runtime-error, line 2*ReferenceError*' s.js "$ONE" '[1]' <<<$'function f(n) { return n; }\nconst two = math.floor(2);'
    gives 0 7 s.js "$ONE" '[1]' <<'END'
let step = 1 // naïve
var f = (n) => n.valueOf() * step; console.log("é", f()); const SIX = 6
if (step)
step += SIX * f(1)
const lines = require("fs").readFileSync(0, "utf8").split("\n")
const row = lines[1].split(" ") // the last line
END
    printf 'const minActions = (landscape) => 0;\nminActions().a.b;\n' >checks.js
    expect 0 'accepted Left out: line 2, which failed with TypeError*' judged '.verdict, .note' mario checks.js --text N
}

@test "LeetCode's libraries are supplied where they are installed, and the file's own names win" {
    local uses='const f = (n) => new Deque().size + n;'
    gives 1 'not-judged*npm install @datastructures-js/deque*' s.js "$ONE" '[1]' <<<"$uses"
    mkdir -p node_modules/@datastructures-js/deque
    echo 'exports.Deque = class { size = 1; };' >node_modules/@datastructures-js/deque/index.js
    gives 0 2 s.js "$ONE" '[1]' <<<"$uses"
    gives 0 6 s.js "$ONE" '[1]' <<<"class Deque { size = 5; } $uses"
    gives 0 2 s.js "$ONE" '[1]' --function B.f <<<'class A { f(n) { return 1; } } class B { f(n) { return 2; } }'
}

@test "a call that is newer than the installed Node is not judged" {
    node -e 'Object.groupBy([], String)' && skip 'this Node has it'
    gives 1 'not-judged*needs Node 22*' s.js "$ONE" '[1]' <<<'const f = (n) => Object.groupBy([n], String);'
}

@test "other collections are lists, and what JSON cannot hold is shown" {
    gives 0 $'?1, 2]\n?1, 2]\n?1, 2]\n?1, 2]\nother: undefined\nother: ? Infinity ]' s.js 'f(n: int) -> int[]' '['{0..5}']' <<'END'
async function f(n) {
  await new Promise((resolve) => setTimeout(resolve, 1));
  return [Int32Array.of(1, 2), new Set([1, 2]), [1n, 2n], [1, 2].values(), undefined, [1 / 0]][n];
}
END
    gives 0 '?1, 2]' s.js 'f(a: int[]) -> changes a' '[[2, 1]]' <<<'var f = function (a) { a.sort(); }'
}

@test "a length is passed only to a parameter that is named as one" {
    gives 0 12 s.js 'f(g: int[][]) -> int' '[[[0, 0]]]' <<<'function f(g, rows, cols) { return 10 * rows + cols; }'
    gives 0 7 s.js 'f(g: int[][]) -> int' '[[[0, 0]]]' <<<'function f(g, memo) { return memo || 7; }'
}

@test "every way of defining, exporting and importing" {
    echo 'export default (n) => n + 1; export const f = (n) => n + 1;' >helper.mjs
    echo 'exports.f = (n) => n + 1;' >helper.cjs
    while IFS='|' read -r file call source; do
        gives 0 2 "$file" "$ONE" '[1]' <<<"$source"
        gives 0 "$call(1)" "$file" "$ONE" '[1]' --call <<<"$source"
    done <<'END'
s.js|module.exports|module.exports = (n) => n + 1;
s.js|g|function g(n) { return 2; } function h(n) {} module.exports = { f: g };
s.js|f|const { f } = require("./helper.cjs");
s.js|new Solution().f|class Solution { constructor() { this.k = 1; } f(n) { return n + this.k; } }
s.js|whole|const half = (n) => n; const whole = (n) => 2 * half(n);
s.js|g|const g = (n) => 2, h = (n) => 3; export { g as f, h };
s.mjs|f|import next from "./helper.mjs"; const one = await 1; function f(n) { return next(n) * one; }
s.mjs|f|export { f } from "./helper.mjs";
s.mjs|f|export default function (n) { return n + 1; }
s.mjs|f|const { f } = await import("./helper.cjs");
END
}

@test "a backtick in a regular expression hides nothing, and a trial that stalls is left out" {
    gives 0 2 s.js "$ONE" '[1]' --as either --time-limit 1 <<'END'
const odd = /[`/(]/, nested = `${`(${"`"}`} }`;
function f(n) { while (!n); return ONE + n; }
console.log(f(0));
const ONE = 4 / 2 / 2;
END
}

@test "a function that is indented, after another statement, is not taken for a test" {
    gives 0 2 s.js "$ONE" '[1]' <<<$'const one = 1;\n  function f(n) { return n + one; }'
}

@test "the stack is deep, and neither it nor the heap is endless" {
    gives 0 $'300000\nstack-overflow, line 1*' s.js "$ONE" '[300000]' '[-1]' --memory-limit 256 \
        <<<'function f(n) { return n && 1 + f(n - 1); }'
    gives 0 $'0\nover-memory*' s.js "$ONE" '[0]' '[1]' --memory-limit 128 \
        <<<'function f(n) { for (const all = []; n; ) all.push(Array(1000).fill(n)); return 0; }'
}

@test "an error has its line, in a function and in a program" {
    gives 0 $'crashed, line 2: TypeError*\n    at f (s.js:2:*)\nTypeError*' s.js "$ONE" '[1]' --trace <<<$'function f(n) {\n  n.a.b;\n}'
    gives 0 'crashed: Error: it waits for a promise*' s.js "$ONE" '[1]' <<<'const f = (n) => new Promise(() => {});'
    gives 1 'compile-error, line 2*SyntaxError*' s.js "$ONE" '[1]' <<<$'function f(n) {\n  return );\n}'
    gives 1 'compile-error, line 2*SyntaxError*' s.mjs "$ONE" '[1]' <<<$'export function f(n) {\n  return );\n}'
    for file in s.js s.mjs; do
        gives 0 'crashed, line 2: TypeError*' "$file" "$ONE" '[1]' --as program <<<$'let a;\na.b;'
        gives 1 'compile-error*SyntaxError*' "$file" "$ONE" '[1]' --as program <<<'let a = );'
    done
}

@test "a missing module, or a class that needs arguments, is not judged" {
    gives 1 "not-judged*'absent'*" s.js "$ONE" '[1]' <<<$'var absent = require("absent");\nfunction f(n) { return absent.g(n); }'
    gives 1 "not-judged*'absent'*" s.mjs "$ONE" '[1]' <<<'import "absent"; export const f = (n) => n;'
    gives 1 'not-judged*without arguments*' s.js "$ONE" '[1]' <<<'class A { constructor(a) { this.k = a.length; } f(n) {} }'
}

@test "a starter runs, though a parameter is named as a keyword" {
    local signature='f(new: long[][], in: char) -> string[]'
    "$BUILD/tests/call_solution" --starter .js "$signature" | gives 0 '?]' s.js "$signature" '[[], "a"]'
}

@test "a module with an arrow function and a test that never ends" {
    cat >module.mjs <<'END'
import assert from "assert";
const WORD = "1"; // what answer() looks for
const pay = (set, cost) => set >> BigInt(cost);
export const answer = (food, grid) => {
  const rooms = grid.map((_, i) => (i ? 0n : 1n << BigInt(food)));
  for (const row of grid) row.forEach((cost, i) => (rooms[i] = pay(rooms[i] | (rooms[i - 1] ?? 0n), cost)));
  console.log(rooms);
  return [...rooms.pop().toString(2)].reverse().indexOf(WORD);
};
function demo() {
  while (answer(1, [[0]]));
}
demo();
assert.equal(answer(1, [[0]]), 5);
END
    expect 0 accepted judged .verdict bears module.mjs --time-limit 1 --count 40 --max-size 8
}

@test "every import, a leftover check, and a module that is missing" {
    cat >checked.mjs <<'END'
import assert, {
  equal as same, // unused
} from "node:assert";
import "node:os";
const Mario = { minActions: () => NONE };
const result = Mario.minActions("N");
if (result !== 5) throw new Error(import.meta.url);
const NONE = 0;
END
    expect 0 accepted judged .verdict mario checked.mjs --text N
    printf 'require("absent");\nconst NONE = 0;\nfunction minActions() { return NONE; }\n' >needs.js
    expect 2 "*not-judged*Cannot find module 'absent'*" gauntlet test mario needs.js --text N
}
