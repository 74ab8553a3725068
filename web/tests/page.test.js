import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { copied, native, onPage, phone, press, rooms, shows } from "./browser.js";

onPage("it opens on a solved example, and cells change by click and by key", {}, async (page) => {
  await shows(page, "#introduction", "soldier");
  await shows(page, "#answer", "21 squares");
  await page.locator('[data-cell="1"]').click();
  await shows(page, "#answer", "18 squares");
  await page.keyboard.press("-");
  await shows(page, "#answer", "21 squares");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("m");
  await shows(page, "#problem", "start on a mine");
  await page.getByLabel("to", { exact: true }).fill("5,2");
  await page.keyboard.press("Enter");
  await shows(page, "#answer", "7 steps");
});

onPage("numbers, sizes, options and generating", { link: rooms }, async (page) => {
  await page.getByLabel("food", { exact: true }).fill("7");
  await shows(page, "#answer", "0 of 7");
  await page.locator("#board").press("ArrowRight");
  await page.keyboard.type("25");
  await shows(page, "#cursor", "room 1,2: 25");
  await page.getByLabel("rows", { exact: true }).fill("1");
  await page.keyboard.press("Enter");
  await shows(page, "#answer", "no route");
  await page.getByLabel("seed").fill("9");
  await press(page, "Generate");
  await shows(page, "#route", /^[RD]{10}$/);
  assert.equal(
    await copied(page, "Copy instance"),
    native(["gen", "bears", "--shape", "random", "--seed", 9]),
  );
});

onPage("a landscape has a length", { link: { puzzle: "mario", text: "NMMNN" } }, async (page) => {
  await page.getByLabel("length", { exact: true }).fill("0");
  await page.keyboard.press("Enter");
  await shows(page, "#problem", "Length must be");
  await page.getByLabel("length", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await shows(page, "#route", /^J$/);
});

onPage("bad text gets its place, stays, and stays text", { link: rooms }, async (page) => {
  const text = "0 2 5\n1 <b>x</b> 3";
  await page.locator("#paste").fill(text);
  await shows(page, "#paste-problem", "Line 2, column 3: '<b>x</b>' is not a number");
  assert.equal(await page.locator("#paste").inputValue(), text);
  assert.equal(await page.locator("#paste-problem b").count(), 0);
  await page.locator("#paste").fill("new int[][] {{0, 1}, {2, 3}}");
  await shows(page, "#answer", "7 of 12");
});

onPage("a damaged link says so", { link: { puzzle: "mario", text: "NNNNN<i>N" } }, async (page) => {
  await shows(page, "#problem", "This link cannot be opened. '<' is not a space");
  await shows(page, "#paste-problem", "Line 1, column 6");
  assert.equal(await page.locator("#paste").inputValue(), "NNNNN<i>N");
});

onPage(
  "a stored link opens, and the address follows",
  { link: "puzzle=mario&jump=3&text=4%0ANSSN%0A" },
  async (page) => {
    await shows(page, "#answer", "1 action");
    await page.getByLabel("jump", { exact: true }).fill("9");
    await shows(page, "#answer", "no route");
    await page.getByLabel("overshoot", { exact: true }).check();
    await shows(page, "#answer", "1 action");
    await page.reload();
    await shows(page, "#answer", "1 action");
    assert.ok(await page.getByLabel("overshoot", { exact: true }).isChecked());

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      press(page, "Download SVG"),
    ]);
    assert.equal(
      readFileSync(await download.path(), "utf8"),
      native(["show", "mario", "--jump", 9, "--overshoot", "-o", "-"], "NSSN"),
    );
  },
);

onPage("a long solve can be cancelled", { link: { puzzle: "mario", text: "N" } }, async (page) => {
  const slow = `N${"MMN".repeat(1_000_000)}${"S".repeat(500_000)}${"N".repeat(500_000)}`;
  // Laying megabytes out in the box would take longer than the test.
  await page
    .locator("#paste")
    .evaluate(
      (box, value) => Object.assign(box, { hidden: true, value }).dispatchEvent(new Event("input")),
      slow,
    );
  await press(page, "Cancel");
  await shows(page, "#answer", "Cancelled");
  await press(page, "Example 1");
  await shows(page, "#answer", "2 actions");
});

onPage("a room is selected by a click, and changed by typing", { link: rooms }, async (page) => {
  await page.locator('[data-cell="8"]').click();
  await page.getByLabel("room 3,3", { exact: true }).fill("250");
  await shows(page, "#answer", "no route");
  await page.locator('[data-cell="4"]').click();
  await page.locator('[data-cell="8"]').click();
  await page.keyboard.press("Enter");
  assert.equal(await page.locator(":focus").inputValue(), "250");
  assert.equal(await copied(page, "Copy instance"), "3 12\n0 2 5\n1 1 3\n2 1 250\n");
});

onPage("routes and marks have a key, and shapes a description", { link: rooms }, async (page) => {
  await shows(page, "#route-line", "R = right, D = down");
  await shows(page, "#board-key", /the route.*where he is.*a move/);
  await page.getByLabel("shape").selectOption("parity");
  await shows(page, "#shape-help", "Even rooms and odd food");
});

onPage("the worked solution is for the instance on screen", { link: rooms }, async (page) => {
  await page.locator("#edit-tab").focus();
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await shows(page, "#explanation", /F = 12[^]*Running time[^]*RRDD/);
  await shows(page, "#figure-caption", "1 of 12 food left");
  assert.equal(await page.locator("#figure .route").count(), 5);
});

onPage("Read names no flag, and on a phone keeps row labels in view", phone, async (page) => {
  await press(page, "mario");
  await press(page, "Read", "tab");
  await shows(page, "#explanation", "J = 2");
  assert.doesNotMatch(await page.locator("#explanation").innerText(), /--[a-z]/);
  const wide = page.locator(".scrolls + .scroller").first();
  const label = wide.locator("td").first();
  const { x } = await label.boundingBox();
  assert.ok(await wide.evaluate((box) => (box.scrollBy(500, 0), box.scrollLeft > 0)));
  assert.equal((await label.boundingBox()).x, x);
});
