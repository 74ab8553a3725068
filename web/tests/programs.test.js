// Contest problems, whose solutions are whole programs, as a person meets them in the Code tab.

import assert from "node:assert/strict";
import { onPage, phone, press, shows } from "./browser.js";
import { openTab, pressAndWait, run } from "./coding.js";

onPage("a contest's starter runs, and a program is traced and repaired", phone, async (page) => {
  await openTab(page, "lanterns.md", "Python");
  await shows(page, "#code-editor", "sys.stdin");
  assert.match(await pressAndWait(page, "Run"), /wrong-answer[^]*as a program/);
  const slipped = `for _ in range(int(input())):
    input()
    seen = highest = 0
    for height in map(int, input().split()):
        if height >= highest:
            seen, highest = seen + 1, height
    print(seen)`;
  assert.match(await run(page, slipped), /wrong-answer[^]*1\n2\n1 1/);
  assert.match(await pressAndWait(page, "Trace it"), /What it did[^]*height >= highest -> True/);
  assert.match(await pressAndWait(page, "Look for a repair"), /height > highest/);
  const edit = page.locator("#code-report pre", { hasText: "height > highest" });
  assert.ok(await edit.evaluate((it) => it.scrollWidth <= it.clientWidth));
});

const contestPage = `# B - Reeds

### Problem Statement

There are N reeds. Print the height of the tallest.

### Constraints

- 1 <= N <= 100
- 1 <= A_i <= 1000

### Input

\`\`\`
N
A_1 A_2 ... A_N
\`\`\`

### Output

Print the height.

### Sample Input 1

\`\`\`
3
3 8 2
\`\`\`

### Sample Output 1

\`\`\`
8
\`\`\`
`;

const printing = (answer) =>
  `const [, ...reeds] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
console.log(${answer});`;

onPage("a pasted contest page gives a starter, and finds a program's fault", {}, async (page) => {
  await openTab(page, "own", "JavaScript");
  await page.locator("#code-page").fill(contestPage);
  await page.locator("#code-accepted").fill(printing("Math.max(...reeds)"));
  await press(page, "Make the problem file");
  await shows(page, "#code-editor", "readFileSync");
  assert.match(await run(page, printing("reeds.sort().pop()")), /wrong-answer[^]*2\n\d+ \d+/);

  await press(page, "Start over");
  assert.match(await pressAndWait(page, "Run"), /wrong-answer[^]*as a program/);
});
