// Watch teaches.

import assert from "node:assert/strict";
import { copied, native, onPage, press, rooms, shows } from "./browser.js";

async function step(page, count) {
  for (let i = 0; i < count; i++) await press(page, "Step forward");
}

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
  await shows(page, "#left-count", /^\d+,\d{3},\d{3} visits$/);
  await shows(page, "#right-caption", "Answer 1");
  await press(page, "To the end");
  await shows(page, "#conclusion", /“table” did less work.*“recursive” gave up/);
});

onPage("the end says who did less work and why, as compare counts it", {}, async (page) => {
  await press(page, "Watch", "tab");
  for (const puzzle of ["mines", "bears", "mario"]) {
    await press(page, puzzle);
    await press(page, "Show the difference");
    const instance = await copied(page, "Copy instance");
    const [search, ...others] = JSON.parse(
      native(["compare", puzzle, "--json"], instance),
    ).strategies;
    for (const { name, work } of others.slice(-2)) {
      const [less, more] = [work, search.work].map((count) => count.toLocaleString("en"));
      assert.ok(4 * work < search.work, `${puzzle} ${name}`);
      await page.locator("#right-strategy").selectOption(name);
      await press(page, "To the end");
      await shows(
        page,
        "#conclusion",
        new RegExp(`^“${name}” did less work: ${less} \\w+ against ${more}\\. “${name}” \\w`),
      );
      await shows(page, "#right-summary", /^(?!The same).* One visit is \w/);
    }
  }
});

onPage("a step in mines is a visit, however many reads it takes", {}, async (page) => {
  await press(page, "Watch", "tab");
  await shows(page, "#right-caption", "no visit yet");
  await step(page, 1);
  await shows(page, "#left-caption", "At square 2,1");
  await press(page, "Step back");
  await shows(page, "#left-caption", "At square 1,1");
});

onPage("table strategies show their entries", { link: rooms }, async (page) => {
  const row = (index) =>
    page.locator("#right-entries tr").nth(index).locator("th, td").allInnerTexts();
  await press(page, "Watch", "tab");
  await step(page, 5);
  await shows(page, "#right-entries .latest", "9, 10");
  assert.deepEqual(await row(1), ["1", "12", "10", "5"]);
  assert.ok(await page.locator("#left-table").isHidden());
  for (const [puzzle, first] of Object.entries({ mines: "1 0 1 2 3 4", mario: "2 0 ∞ 1 ∞ 2" })) {
    await press(page, puzzle);
    await shows(page, "#right-count", /^1 /);
    await press(page, "To the end");
    await shows(page, "#conclusion", "less work");
    assert.equal((await row(1)).slice(0, 6).join(" "), first);
  }
});

onPage("captions keep 0, and explain a debt", { link: { ...rooms, food: 7 } }, async (page) => {
  await press(page, "Watch", "tab");
  await step(page, 2);
  await shows(page, "#left-caption", "At room 1,3, food left 0.");
  await step(page, 1);
  await shows(page, "#left-caption", "At room 2,3, 3 food short, so the search turns back.");
});

onPage(
  "the reason is the winner's, and no route is no -1",
  { link: { puzzle: "mario", text: "NSSSSSSN" } },
  async (page) => {
    await press(page, "Watch", "tab");
    await press(page, "To the end");
    await shows(page, "#conclusion", /“recursive” follows only.*“table” handles every pair/);
    await shows(page, "#left-caption", /^No route, after/);
    await press(page, "Show the difference");
    await shows(page, "#left-count", /^1 /);
    await press(page, "To the end");
    await shows(page, "#conclusion", /“table” handles each pair.*“recursive” comes to the same/);
  },
);
