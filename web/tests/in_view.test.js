// What is pressed in the Code tab has its effect in view, and nothing else moves.

import assert from "node:assert/strict";
import { isInView, onPage, phone, press, shows } from "./browser.js";
import { editorOf, isChosen, laptop, openTab, pressAndWait, run, twice, write } from "./coding.js";

const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const heading = (page, name) => page.locator("#code-report").getByRole("heading", { name });
const blockUnder = (page, name) => heading(page, name).locator("+ pre");

const printer = `def twice(n):
    for i in range(40): print("line", i)
    return 3 * n`;

const twoSlips = `function twice(n) {
  if (n > 20) return n - n;
  return n * n;
}`;

async function pressAndSee(page, button, title) {
  await pressAndWait(page, button);
  assert.ok(await isInView(blockUnder(page, title)), title);
  assert.equal(await focused(page), button);
}

onPage("Run and Trace show at both sizes, with prints in a short box", {}, async (page) => {
  await openTab(page, "own", "Python");
  await write(page, twice, "The problem file");
  for (const { viewport } of [phone, laptop]) {
    await page.setViewportSize(viewport);
    await write(page, printer);
    assert.ok(await isInView(page.locator("#code-run")));
    assert.match(await pressAndWait(page, "Run"), /failing input[^]*It printed\s+line 0\n/);
    assert.ok(await isInView(heading(page, "wrong-answer")));
    assert.ok(await isInView(heading(page, "Smallest failing input")));
    assert.ok((await blockUnder(page, "It printed").boundingBox()).height <= 200);
    await pressAndSee(page, "Trace it", "What it did");
  }
});

for (const [name, screen] of Object.entries({ phone, laptop })) {
  onPage(`a repair of two lines is shown, made and undone on a ${name}`, screen, async (page) => {
    await openTab(page, "own", "JavaScript");
    await write(page, twice, "The problem file");
    await run(page, twoSlips);
    await pressAndSee(page, "Look for a repair", "Edits to 2 lines");
    await press(page, "Make this edit");
    for (const line of [0, 1])
      assert.ok(await isInView(page.locator("#code-editor .marked").nth(line)));
    assert.match(await pressAndWait(page, "Run"), /accepted/);
    await press(page, "Undo the repair");
    await shows(page, "#code-editor", /n - n[^]*n \* n/);
  });

  onPage(`the problem editor stays still under typing on a ${name}`, screen, async (page) => {
    await openTab(page, "own", "JavaScript");
    await write(page, twice, "The problem file");
    await shows(page, "#code-statement li", /^n != 7$/);
    await run(page, "const twice = (n) => n;");
    await page.locator("#code-file-editor").getByText("n != 7").click();
    await editorOf(page, "The problem file").press("End");
    const place = () => page.locator("#code-file-editor").boundingBox();
    const before = await place();
    await page.keyboard.type("\nn !=");
    await shows(page, "#code-fault", "Line 7");
    assert.deepEqual(await place(), before);
    await page.keyboard.type(" 9");
    await shows(page, "#code-statement li", "n != 9");
    assert.deepEqual(await place(), before);
  });
}

onPage("the growth table fits a phone", phone, async (page) => {
  await openTab(page, "own", "JavaScript");
  const rules = "1 <= a.length <= 1000\n0 <= a[i] <= 9";
  const code = "const f = (a) => a.length;";
  const file = `## Function\nf(a: int[]) -> int\n## Constraints\n${rules}\n## Reference\n`;
  await write(page, `${file}\`\`\`js\n${code}\n\`\`\``, "The problem file");
  await run(page, code);
  const table = blockUnder(page, "Growth");
  assert.match(await table.innerText(), /^ +1000 .*s$/m);
  const hidden = (it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight];
  assert.deepEqual(await table.evaluate(hidden), [0, 0]);
});

onPage("the address and title name the problem, and arrows add no history", {}, async (page) => {
  await openTab(page, "coins.md", "JavaScript");
  assert.match(page.url(), /problem=coins\.md/);
  assert.match(await page.title(), /^Making change/);
  const address = page.url();
  await press(page, "New problem");
  await page.getByLabel("Name").fill("Mine");
  await page.reload();
  await isChosen(page, "Mine");
  assert.match(await page.title(), /^Mine/);

  const entries = await page.evaluate(() => history.length);
  for (const key of ["Home", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown"])
    await page.locator("#code-problem").press(key);
  assert.equal(await page.locator("#code-problem").evaluate((it) => it.selectedIndex), 4);
  assert.equal(await page.evaluate(() => history.length), entries);
  await page.goBack();
  await shows(page, "#code-editor", "makeChange");
  await page.goto("about:blank");
  await page.goto(address);
  await shows(page, "#code-editor", "makeChange");
});
