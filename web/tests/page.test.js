import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { native, onPage, press, shows } from "./browser.js";

const rooms = { puzzle: "bears", text: "3 12\n0 2 5\n1 1 3\n2 1 1\n" };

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
  await press(page, "Copy instance");
  await shows(page, "#shared", "copied");
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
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

onPage("mines are hidden in play, and the detector beeps", {}, async (page) => {
  await press(page, "Play", "tab");
  await page.keyboard.press("ArrowDown");
  await shows(page, "#game-caption", "beeps: east");
  assert.equal(await page.locator("#game .danger").count(), 0);
  await page.keyboard.press("ArrowRight");
  await shows(page, "#advice", /^[^\d]+$/);
  await press(page, "Finish");
  await shows(page, "#standing", "You: 2. The best: 21.");
});

onPage("a game by touch, with undo and a hint", { link: rooms, hasTouch: true }, async (page) => {
  const tap = (name) => page.locator("#play").getByRole("button", { name }).tap();
  await press(page, "Play", "tab");
  await tap("down");
  await shows(page, "#standing", "food left 11");
  await tap("Undo");
  await tap("Hint");
  await shows(page, "#advice", "Hint: right");
  for (const name of ["down", "down", "right", "right"]) await tap(name);
  await shows(page, "#standing", "You: 7. The best: 1.");
  await tap("Restart");
  await shows(page, "#standing", "moves 0");
});

onPage("watching steps both ways, and plays to the end", { link: rooms }, async (page) => {
  await press(page, "Watch", "tab");
  for (const name of ["Step forward", "Step forward", "Step back"]) await press(page, name);
  await shows(page, "#left-caption", "At room 1,2, food left 10");
  await press(page, "Play");
  await shows(page, "#left-caption", "Answer 1, after 19 visits");
  await press(page, "Step back");
  await shows(page, "#left-count", "18");
});

const endless = {
  puzzle: "bears",
  text: native(["gen", "bears", "--size", 20, "--shape", "parity"]),
};
onPage("billions of steps leave the page alive", { link: endless }, async (page) => {
  await press(page, "Watch", "tab");
  await page.getByLabel("Speed").selectOption("2000000");
  await press(page, "Play");
  await shows(page, "#left-count", /^\d+,\d{3},\d{3}$/);
  await press(page, "Pause");
  await shows(page, "#right-caption", "Answer 1");
});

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

onPage("the worked solution is for the instance on screen", { link: rooms }, async (page) => {
  await page.locator("#edit-tab").press("ArrowLeft");
  await shows(page, "#explanation", /F = 12[^]*7\. Running time[^]*RRDD/);
});

onPage("a game does not leak into the next puzzle", {}, async (page) => {
  await page.getByLabel("size", { exact: true }).fill("400");
  await press(page, "Generate");
  await shows(page, "#how", "too large");
  await press(page, "Play", "tab");
  for (let i = 0; i < 12; i++) await page.keyboard.press(i % 2 ? "ArrowLeft" : "ArrowRight");
  await press(page, "bears");
  await shows(page, "#standing", "room 1,1 · food left 12 · moves 0");
  await page.keyboard.press("ArrowDown");
  await shows(page, "#standing", "room 2,1 · food left 11 · moves 1");
});

onPage("an edit can be undone", { link: rooms }, async (page) => {
  await page.locator('[data-cell="8"]').click();
  await shows(page, "#answer", "0 of 12");
  await page.getByLabel("room 3,3", { exact: true }).fill("99");
  await shows(page, "#answer", "no route");
  await press(page, "Undo");
  await press(page, "Undo");
  await shows(page, "#answer", "1 of 12");
});
