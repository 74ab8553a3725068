// What is pressed has an effect in view, and the address says what is on screen.

import assert from "node:assert/strict";
import { isInView, onPage, phone, press, rooms, shows } from "./browser.js";

const laptop = { viewport: { width: 1366, height: 625 } };

async function assertInView(page, ...selectors) {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  for (const selector of selectors) assert.ok(await isInView(page.locator(selector)), selector);
}

for (const [name, screen] of Object.entries({ phone, laptop }))
  onPage(`a new instance and both lanes are in view on a ${name}`, screen, async (page) => {
    for (const puzzle of ["bears", "mario", "mines"]) {
      await press(page, "Edit", "tab");
      await press(page, puzzle);
      await shows(page, '#puzzles [aria-pressed="true"]', puzzle);
      for (const button of ["Generate", "Example 2"]) {
        await page.locator("#answer").evaluate((heading) => (heading.textContent = ""));
        await press(page, button);
        await shows(page, "#answer", /^(\d|no route)/);
        await assertInView(page, "#answer", "#board", "button:focus");
      }
      await press(page, "Watch", "tab");
      await press(page, "Show the difference");
      await page.locator("#watch .stand-in").waitFor();
      await page.locator("#right-board svg").waitFor();
      await assertInView(page, "#left-board", "#right-board", "#run", "#watch .stand-in");
      await press(page, "To the end");
      await shows(page, "#conclusion", "less work");
      await assertInView(page, "#left-count", "#right-count", "#conclusion");
    }
  });

onPage(
  "the address and title name the problem of the tab on screen",
  { link: rooms },
  async (page) => {
    async function assertNamed(title, address) {
      await page.locator(`xpath=//title[.="${title} · Gauntlet"]`).waitFor({ state: "attached" });
      assert.match(page.url(), address);
    }
    await press(page, "Code", "tab");
    await page.locator("#code-problem").selectOption("coins.md");
    await assertNamed("Making change", /#problem=coins.md&tab=code$/);
    await press(page, "Edit", "tab");
    await assertNamed("bears", /#puzzle=bears&food=12&text=[^&]*$/);
    await press(page, "Code", "tab");
    await assertNamed("Making change", /#problem=coins.md&tab=code$/);
    await press(page, "mario");
    await assertNamed("mario", /#puzzle=mario&text=[^&]*&tab=code$/);
  },
);
