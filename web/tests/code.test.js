import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import axe from "axe-core";
import { build, onPage, press, rooms, shows } from "./browser.js";
import { openTab, pressAndWait, run, write } from "./coding.js";

const example = (path) => readFileSync(`${build}../examples/${path}`, "utf8");

const slipped = `function answer(food, grid) {
  let left = grid.map(() => new Set());
  grid.forEach((row, r) => row.forEach((room, c) => {
    const before = r + c ? [...left[c], ...(left[c - 1] ?? [])] : [food];
    left[c] = new Set(before.map((it) => it - room).filter((it) => it > 0));
  }));
  return left.at(-1).size ? Math.min(...left.at(-1)) : -1;
}`;

onPage("code is judged and repaired, and its failing input opens in Play", {}, async (page) => {
  await openTab(page, "bears", "JavaScript");
  await shows(page, "#code-statement", "bear");
  assert.match(await run(page, slipped), /wrong-answer[^]*Smallest failing input\s+2 2\n0 1\n1 1/);
  await page.locator("#code-report svg").waitFor();
  await press(page, "Play this input");
  await page.locator("#game svg").waitFor();
  await press(page, "Edit", "tab");
  await shows(page, "#answer", "0 of 2");

  await press(page, "Code", "tab");
  assert.match(await pressAndWait(page, "Look for a repair"), /One edit to line 5/);
  await shows(page, "#code-editor .marked", "it > 0");
  await press(page, "Make this edit");
  await shows(page, "#code-stale", "earlier run");
  assert.match(await pressAndWait(page, "Run"), /accepted[^]*deeper search[^]*Growth/);
});

onPage("a failing tree is drawn, and a class's calls are shown as code", {}, async (page) => {
  const open = async (name, file, language, code) => {
    await page.goto("about:blank");
    await page.goto(`${home}#${new URLSearchParams({ problem: name, file, language, code })}`);
    await shows(page, "#code-editor", code.slice(0, 12));
  };
  const home = page.url().replace(/#.*/, "");
  const problem = (signature, rules, reference) =>
    `# Mine\n## Function\n${signature}\n## Constraints\n${rules}\n## Reference\n\`\`\`python\n${reference}\n\`\`\``;

  const mirror = "def flip(t): return t and TreeNode(t.val, flip(t.right), flip(t.left))";
  const trees = problem(
    "flip(t: TreeNode) -> TreeNode",
    "- 0 <= t.length <= 3000\n- 0 <= t[i] <= 9",
    mirror,
  );
  await open("flip.md", trees, "python", "def flip(t): return t");
  assert.match(await pressAndWait(page, "Run"), /wrong-answer[^]*flip\(\[0, (null, )?0]\)/);
  await page.locator("#code-report svg").first().waitFor();
  assert.match(await run(page, mirror), /accepted/);

  const boxes = problem(
    "class Box()\nput(x: int)\nget() -> int",
    "- 0 <= x <= 9\n- 1 <= calls.length <= 50",
    "class Box:\n x = 0\n def put(self, x): self.x = x\n def get(self): return self.x",
  );
  await open("box.md", boxes, "javascript", "class Box { put(x) {} get() { return 0; } }");
  assert.match(
    await pressAndWait(page, "Run"),
    /wrong-answer[^]*new Box\(\);\s+obj.put\(1\);\s+obj.get\(\);/,
  );
});

onPage("JavaScript that goes wrong gets a verdict, and the next run works", {}, async (page) => {
  await openTab(page, "mario", "JavaScript");
  const inFunction = (body) => run(page, `function minActions(landscape) {\n${body}\n}`);
  assert.match(await inFunction("for (;;) console.log([1]);"), /time-limit[^]*It printed[^]*\[1]/);
  assert.match(await inFunction("return minActions(landscape);"), /runtime-error[^]*call stack/);
  assert.match(await inFunction("let a = ;"), /compile-error[^]*solution.js:2/);
  await shows(page, "#code-editor .marked", "let a = ;");
  assert.match(await inFunction("require('net');"), /not-judged[^]*no modules/);

  await write(page, "function minActions(landscape) { for (;;); }");
  await page.keyboard.press("ControlOrMeta+Enter");
  await press(page, "Cancel");
  await shows(page, "#code-status", "Cancelled");
  const report = await run(page, "export const minActions = () => '<img src=x>';");
  assert.match(report, /wrong-answer[^]*"<img src=x>"/);
});

onPage(
  "recursion as deep as a number is not blamed, but endless recursion is",
  {},
  async (page) => {
    await openTab(page, "own", "JavaScript");
    const file =
      "## Function\nf(a: int[], n: int) -> int\n## Constraints\n- a.length == 1\n- 0 <= a[i] <= 1\n- 0 <= n <= 10^5\n";
    await write(
      page,
      `${file}## Reference\n\`\`\`js\nconst f = (a, n) => n;\n\`\`\``,
      "The problem file",
    );
    assert.match(
      await run(page, "const f = (a, n) => n && 1 + f(a, n - 1);"),
      /not-judged[^]*browser/,
    );
    assert.match(await run(page, "const f = (a, n) => 1 + f(a, n - 1);"), /runtime-error/);
  },
);

onPage("Python that goes wrong gets a verdict, and the next run works", {}, async (page) => {
  await openTab(page, "mario", "Python");
  const start = "import functools, sys\n";
  const inFunction = (body) => run(page, `${start}def minActions(landscape):\n    ${body}`);
  assert.match(await inFunction("while True: print('again')"), /time-limit[^]*again/);
  assert.match(
    await inFunction("sys.setrecursionlimit(10 ** 6); return sum(map(minActions, [landscape]))"),
    /runtime-error[^]*stack overflow/,
  );
  assert.match(await inFunction("return len([0] * 200_000_000)"), /memory-limit/);
  assert.match(await run(page, "print(input())"), /wrong-answer[^]*as a program/);

  await write(page, "def minActions(landscape):\n    return sum(range(10 ** 12))");
  await press(page, "Run");
  await shows(page, "#code-status", "Testing");
  await press(page, "Cancel");
  const deep = "f = functools.cache(lambda n: n and f(n - 1) + 1)\n    ";
  assert.match(
    await inFunction(`${deep}n = f(900) if landscape == 'N' else 0\n    return n // 0`),
    /runtime-error[^]*ZeroDivisionError/,
  );
  await shows(page, "#code-editor .marked", "n // 0");
  assert.match(await pressAndWait(page, "Trace it"), /What it did[^]*minActions\(landscape='N'\)/);
});

onPage("a right solution is not blamed for the browser's small stack", {}, async (page) => {
  await openTab(page, "orchard.md", "JavaScript");
  const name = /^(\w+)\(.*\) ->/m.exec(example("problems/orchard.md"))[1];
  const report = await run(
    page,
    `function ${name}(trees) {
      const from = (i, took, left) =>
        i < trees.length ? from(i + 1, left + trees[i], Math.max(took, left)) : Math.max(took, left);
      return from(0, 0, 0);
    }`,
  );
  assert.match(report, /not-judged[^]*deeper than a browser can/);
});

const ownProblem = (language, code) => `# Twice <b>over</b>
## Function
twice(n: int) -> int
## Constraints
- 0 <= n <= 50
## Reference
\`\`\`${language}
${code}
\`\`\`
`;

onPage("a problem file can be edited, and its faults are placed", {}, async (page) => {
  await openTab(page, "own", "JavaScript");
  const edit = (...reference) => write(page, ownProblem(...reference), "The problem file");
  await edit("cpp", "int twice(int n) { return 2 * n; }");
  await shows(page, "#code-fault", /Line 7.* in C\+\+/);
  await shows(page, "#code-file-editor .marked", "cpp");
  await edit("js", "const twice = (n) => n.to.be;");
  await shows(page, "#code-statement", "Twice <b>over</b>");
  await shows(page, "#code-editor", "function twice(n)");
  assert.match(
    await pressAndWait(page, "Run"),
    /not-judged[^]*problem.md:8: the reference crashes/,
  );
  await edit("js", "const twice = (n) => 2 * n;");
  assert.match(await run(page, "const twice = (n) => n * n;"), /wrong-answer[^]*twice\(1\)/);
});

onPage("drafts survive a reload, and a link's code waits for Run", {}, async (page) => {
  await openTab(page, "own", "JavaScript");
  await write(page, ownProblem("js", "const twice = (n) => 2 * n;"), "The problem file");
  await write(page, "const twice = (n) => n + n; // é & ü");
  await press(page, "Copy link");
  await shows(page, "#code-status", "copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await write(page, "// my later draft");

  await page.goto("about:blank");
  await page.goto(link);
  await shows(page, "#code-editor", "n + n; // é & ü");
  await shows(page, "#code-statement", "Twice");
  assert.equal(page.frames().length, 1);
  assert.match(await pressAndWait(page, "Run"), /accepted/);
  await page.locator("#code-problem").selectOption("own");
  await shows(page, "#code-editor", "my later draft");

  await page.reload();
  await openTab(page, "own", "Python");
  await page.locator("#code-language").selectOption("JavaScript");
  await shows(page, "#code-editor", "my later draft");
  await press(page, "Start over");
  await shows(page, "#code-editor", "function twice(n)");
});

onPage("Back returns from a failing input to its report and to the instance", {}, async (page) => {
  await openTab(page, "bears", "JavaScript");
  await run(page, slipped);
  await press(page, "Watch this input");
  await page.locator("#left-board svg").waitFor();
  assert.deepEqual(await page.evaluate(() => [scrollY, document.activeElement.id]), [
    0,
    "watch-tab",
  ]);
  await page.goBack();
  await page.getByRole("button", { name: "Play this input" }).waitFor();
  await press(page, "Edit", "tab");
  await shows(page, "#answer", "1 of 12");
});

onPage(
  "Back returns to each problem and link, and a puzzle's button leaves them",
  {},
  async (page) => {
    const address = page.url().split("#")[0];
    await openTab(page, "coins.md", "JavaScript");
    for (const code of ["first", "second"]) {
      await page.goto(`${address}#problem=mario&language=javascript&code=${code}`);
      await shows(page, "#code-editor", code);
    }
    await press(page, "Edit", "tab");
    await press(page, "bears");
    await press(page, "Code", "tab");
    await shows(page, "#code-editor", "function answer");
    await page.goBack();
    await page.locator("#board svg").waitFor();
    await press(page, "Code", "tab");
    await shows(page, "#code-editor", "second");
    for (const code of ["first", "makeChange", "numClear"]) {
      await page.goBack();
      await shows(page, "#code-editor", code);
    }
  },
);

onPage(
  "a link to code leaves the instance alone, and a damaged one says so",
  { link: rooms },
  async (page) => {
    await page.goto(page.url().replace(/#.*/, "#problem=lost.md&language=python&code=pass"));
    await shows(page, "#problem", "cannot be opened");
    await press(page, "Edit", "tab");
    await shows(page, "#answer", "1 of 12");
  },
);

onPage("running code reaches neither the network nor saved data", {}, async (page) => {
  // The browser tells of requests that it has blocked too, so here a server does the listening.
  page.context().removeAllListeners("request");
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*" }).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await openTab(page, "mario", "JavaScript");
    const report = await run(
      page,
      `const url = "http://127.0.0.1:${server.address().port}/";
      const ways = [
        () => fetch(url, { mode: "no-cors" }),
        () => import(url),
        () => importScripts(url),
        () => { const it = new XMLHttpRequest(); it.open("GET", url, false); it.send(); },
        () => localStorage.length,
        () => indexedDB.open("any"),
        () => caches.keys(),
        () => navigator.storage.getDirectory(),
      ];
      const tries = Promise.allSettled(ways.map(async (way) => way()));
      async function minActions(landscape) {
        return origin + ": " + (await tries).filter((it) => it.reason).length + " refused";
      }`,
    );
    assert.match(report, /"null: 8 refused"/);
    assert.deepEqual(requests, []);
  } finally {
    server.close();
  }
});

onPage(
  "nothing of the tab loads before it is opened, and Python not before Run",
  {},
  async (page) => {
    const loaded = () =>
      page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    const ofTab = (await loaded()).filter((name) => name.includes("/code/"));
    assert.deepEqual(
      ofTab.map((name) => name.replace(/.*\//, "")),
      ["view.js"],
    );
    await openTab(page, "mines", "Python");
    assert.ok(!(await loaded()).some((name) => /python|pyodide/.test(name)));

    await page.route("**/python_stdlib.zip", (route) => route.abort(), { times: 1 });
    await pressAndWait(page, "Run");
    await shows(page, "#code-status", "did not load");
    assert.match(await pressAndWait(page, "Run"), /wrong-answer/);
  },
);

for (const [colorScheme, width] of [
  ["light", 1100],
  ["dark", 360],
])
  onPage(
    `axe-core finds nothing in the Code tab, and nothing overflows: ${colorScheme}, ${width} px`,
    { colorScheme, viewport: { width, height: 800 } },
    async (page) => {
      await openTab(page, "bears", "JavaScript");
      await run(page, slipped.replace("it > 0", "it.a.b"));
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    },
  );
