// Actions use what is on screen.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { copied, native, onPage, phone, press, shows } from "./browser.js";

const field = { puzzle: "mines", text: "3\n---\n---\n---\n" };

/** Leaves the keyboard up, as on a phone: no Enter, and no leaving the field. */
async function type(page, id, text) {
  await page.locator(id).selectText();
  await page.keyboard.type(text);
}

for (const [how, settings] of Object.entries({ tap: phone, click: {} }))
  onPage(
    `a ${how} acts on what has just been typed`,
    { link: field, ...settings },
    async (page) => {
      await type(page, "#width", "4");
      assert.equal(await copied(page, "Copy instance", how), "3 4\n----\n----\n----\n");
      await type(page, "#height", "2");
      assert.match(await copied(page, "Copy link", how), /text=2\+4%0A/);

      await type(page, "#height", "3");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.locator("#download")[how](),
      ]);
      assert.match(readFileSync(await download.path(), "utf8"), /12 squares/);

      // The pause after typing must not end before the finger lands, however slow the machine.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await type(page, "#width", "5");
      const cell = page.locator('[data-cell="5"]');
      await cell.evaluate((element) => element.scrollIntoView({ block: "center" }));
      const { x, y } = await cell.boundingBox();
      await (how === "tap" ? page.touchscreen.tap(x + 9, y + 9) : page.mouse.click(x + 9, y + 9));
      assert.equal(await copied(page, "Copy instance", how), "3 5\n-----\n-M---\n-----\n");
    },
  );

onPage("a copied instance keeps its options", { link: { ...field, to: "3,2" } }, async (page) => {
  assert.equal(native(["solve", "mines"], await copied(page, "Copy instance")), "3\n");
  await press(page, "mario");
  await page.locator("#option-jump").fill("20");
  await page.locator("#option-overshoot").check();
  assert.equal(native(["solve", "mario"], await copied(page, "Copy instance")), "1\n");
});

onPage("a control stays under the finger as the picture shrinks", phone, async (page) => {
  const rows = page.locator("#height");
  await rows.tap();
  const { y } = await rows.boundingBox();
  await rows.fill("1");
  await shows(page, "#answer", "5 squares in");
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  assert.ok(Math.abs((await rows.boundingBox()).y - y) <= 1);
});

onPage("a control of the puzzle that is being left does not edit the next", {}, async (page) => {
  await page.evaluate(() => {
    for (const button of ["#puzzles > :last-child", "#generator button"])
      document.querySelector(button).click();
  });
  assert.equal(await copied(page, "Copy instance"), "14\nNMNMNSNMNSSSSN\n");
  assert.equal(await page.locator("#problem").innerText(), "");
});
