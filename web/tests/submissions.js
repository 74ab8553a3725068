// What verdicts.test.js judges. Each is a problem, a file's name and its text.

import { readdirSync, readFileSync } from "node:fs";

const examples = new URL("../../examples/", import.meta.url);
const read = (path) => readFileSync(new URL(path, examples), "utf8");
const list = (path) => readdirSync(new URL(path, examples)).sort();
const puzzle = (name, options = {}) => ({ puzzle: name, options });
const example = (name) => ({ name, text: read(`problems/${name}`) });

export function* fromExamples() {
  // How deep Python may recurse depends on its version, and so does this one's smallest input.
  const isCompared = (name) => /\.(py|js)$/.test(name) && name !== "recursive.py";
  for (const name of ["mines", "bears", "mario"])
    for (const file of list(`solutions/${name}`).filter(isCompared))
      yield [puzzle(name), file, read(`solutions/${name}/${file}`)];
  for (const problem of list("problems")
    .filter((name) => name !== "README.md")
    .map(example))
    for (const [, title, code] of problem.text.matchAll(
      /^## (Reference|Mistake.*)[^]*?```python\n([^]*?)```/gm,
    ))
      yield [problem, `${title.toLowerCase().replace(/\W+/g, "_")}.py`, code];
}

/** The sum of the numbers up to n, which takes n levels by recursion. */
const triangle = (most) => ({
  name: `triangle-${most}.md`,
  text: `# Triangle\n## Function\nf(n: int) -> long\n## Constraints\n- 0 <= n <= ${most}
## Reference\n\`\`\`js\nconst f = (n) => (n * (n + 1)) / 2;\n\`\`\`\n`,
});
const [shallow, deep] = [900, 20_000].map(triangle);
// Each size of a ladder costs a program several new processes, so these have few.
const lanterns = {
  name: "few-lanterns.md",
  text: read("problems/lanterns.md").replace(/10\^4|100/g, "12"),
};

const withDictionary = (name) => `def f(n):
    ${name} = {0: 0}
    def go(k):
        if k not in ${name}:
            ${name}[k] = k + go(k - 1)
        return ${name}[k]
    return go(n)`;

const withChain = (link, value) => `class Link:
    __slots__ = "value", "rest"
    def __init__(self, value, rest): self.value, self.rest = value, rest
def f(n):
    chain, total = None, 0
    for k in range(n + 1):
        chain = ${link}(k, chain)
        total += chain${value}
    return total`;

const inPython = (read, write = "print(seen)") => `${read}
def main():
    for _ in range(int(line())):
        line()
        seen = highest = 0
        for height in map(int, line().split()):
            seen, highest = seen + (height > highest), max(highest, height)
        ${write}
`;

const inJavaScript = (rest) => `function solve(text) {
  const lines = text.trim().split("\\n").filter((_, at) => at && at % 2 === 0);
  return lines.map((line) => {
    let highest = 0;
    return line.split(" ").filter((height) => highest < (highest = Math.max(highest, height))).length;
  }).join("\\n");
}
${rest}`;

/** With the verdict that both must give. */
export const agreed = [
  [
    triangle(10 ** 6),
    "maxsize.py",
    "import sys\ndef f(n): return min(sys.maxsize, n * (n + 1) // 2)",
    "accepted",
  ],
  [
    puzzle("mario", { jump: "3", start: "0" }),
    "rules.js",
    read("solutions/mario/infinity.js"),
    "wrong-answer",
  ],
  [
    puzzle("mines"),
    "stateful.js",
    "let calls = 0;\nconst numClear = (rows) => (calls++ ? rows.a.b : 1);",
    "wrong-answer",
  ],
  [
    deep,
    "cached_generator.py",
    `import functools, sys
sys.setrecursionlimit(10 ** 5)
@functools.lru_cache(None)
def f(n):
    return max((n + f(n - step) for step in [1] if n), default=0)`,
    "accepted",
  ],
  [triangle(1500), "named_cache.py", withDictionary("cache"), "runtime-error"],
  [triangle(1500), "named_memo.py", withDictionary("memo"), "runtime-error"],
  [deep, "chain.py", withChain("Link", ".value"), "accepted"],
  [
    deep,
    "deep_and_wrong.js",
    "const f = (n) => (n > 19000 ? 0 : n && n + f(n - 1));",
    "wrong-answer",
  ],
  [shallow, "endless.js", "const f = (n) => n + f(n - 1);", "runtime-error"],
  [
    shallow,
    "endless.py",
    "import sys\nsys.setrecursionlimit(10 ** 4)\ndef f(n): return sum(map(f, [n]))",
    "runtime-error",
  ],
  [shallow, "rare.js", "const f = (n) => (n * (n + 1)) / 2 + (n === 613);", "wrong-answer"],
  [shallow, "program.py", "n = int(input())\nprint(n * (n + 1) // 2)", "accepted"],
  [
    shallow,
    "program_with_function.py",
    "def f(): print(sum(range(int(input()) + 1)))\nf()",
    "accepted",
  ],
  [
    lanterns,
    "thread.py",
    `${inPython("import sys, threading\nline = sys.stdin.buffer.readline")}
threading.stack_size(1 << 26)
threading.Thread(target=main).start()`,
    "accepted",
  ],
  [
    lanterns,
    "descriptors.py",
    `${inPython("line = open(0).readline\nout = open(1, 'w')", "out.write(f'{seen}\\n')")}main()`,
    "accepted",
  ],
  [
    lanterns,
    "device.py",
    `${inPython("line = open('/dev/stdin').readline")}main()\nexit()`,
    "accepted",
  ],
  [
    lanterns,
    "crash.py",
    `${inPython("line = input", "print(seen // (seen < 3))")}main()`,
    "runtime-error",
  ],
  [lanterns, "flood.py", "while True: print('again' * 1000)", "output-limit"],
  [
    lanterns,
    "bytes.js",
    inJavaScript(`const fs = require("fs");
const bytes = Buffer.alloc(1 << 20);
let size = 0;
for (let count; (count = fs.readSync(0, bytes, size, bytes.length - size)); ) size += count;
const output = Uint8Array.from(solve(bytes.toString("utf8", 0, size)) + " junk", (it) => it.charCodeAt());
for (let at = 0; at < output.length - 5; ) at += fs.writeSync(1, output, at, output.length - 5 - at);`),
    "accepted",
  ],
  [lanterns, "typo.py", "print(input()", "compile-error"],
  [
    lanterns,
    "file.js",
    inJavaScript('console.log(solve(require("fs").readFileSync("/dev/stdin").toString()));'),
    "accepted",
  ],
  [
    lanterns,
    "lines.js",
    inJavaScript(`all = typeof all === "string" ? all : "";
require("readline").createInterface({ input: process.stdin })
  .on("line", (line) => (all += line + "\\n"))
  .on("close", () => { process.stdout.write(solve(all)); process.exit(0); });`),
    "accepted",
  ],
  [
    lanterns,
    "module.mjs",
    inJavaScript(`import { createInterface } from "node:readline";
let all = "";
for await (const line of createInterface({ input: process.stdin })) all += line + "\\n";
console.log("%s", solve(all));`),
    "accepted",
  ],
  [
    lanterns,
    "rejected.js",
    `async function main() {\n  require("fs").readFileSync(0, "utf8").a.b;\n}\nmain();`,
    "runtime-error",
  ],
];

/** With the reason for which the page does not judge them. */
export const excused = [
  [
    deep,
    "cut_short.js",
    "let sum = 0;\nconst add = (n) => n && [(sum += n) * 0 + n - 1].map(add);\nconst f = (n) => (add(n), [sum, (sum = 0)][0]);",
    /deeper than a browser can/,
  ],
  [deep, "deep.js", "const f = (n) => n && n + [n - 1].map(f)[0];", /deeper than a browser can/],
  [
    deep,
    "through_c.py",
    "import sys\nsys.setrecursionlimit(10 ** 5)\ndef f(n): return n and n + sum(map(f, [n - 1]))",
    /deeper than a browser can/,
  ],
  [deep, "tuples.py", withChain("", "[0]"), /too small for Python itself/],
  [
    shallow,
    "at_load.js",
    "const g = (n) => n && 1 + g(n - 1);\nconst most = g(1e6);\nconst f = (n) => most;",
    /too small for loading/,
  ],
  [
    shallow,
    "long_range.py",
    "import bisect\ndef f(n): return bisect.bisect_left(range(10 ** 12), n * (n + 1) // 2)",
    /more than 32 bits/,
  ],
  [lanterns, "long_len.py", "input()\nlen(range(10 ** 12))", /more than 32 bits/],
  [
    shallow,
    "range_at_load.py",
    "most = len(range(10 ** 12))\ndef f(n): return most",
    /32-bit words/,
  ],
  [lanterns, "python_2.py", "print raw_input()", /only Python 3/],
  [lanterns, "stream.js", 'require("fs").createReadStream("/dev/stdin");', /no modules/],
];

/** It is too deep for a browser on some cases, and one small edit mends its answers on the rest. */
export const toRepair = [
  deep,
  "slip.js",
  "function f(n) {\n  return n < 1 ? 1 : n + [n - 1].map(f)[0];\n}",
];
