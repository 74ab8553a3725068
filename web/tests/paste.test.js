// Nothing is misread.

import assert from "node:assert/strict";
import { copied, isInView, native, onPage, phone, press, rooms, shows } from "./browser.js";

const refused = {
  mines: ['{"--M-", "-MM-"}, "----", "----"}', "2\n--\n--\n2\n--\n-X\n", '["--","--"] ["--"'],
  bears: ["answer(7 [[0,2,5],[1,1,3],[2,1,1]])", "[[0,1],[2,3]] with 9", "1 5\n0\n1 5\n7\n"],
  mario: ["NMMNN\nNMXNN", '{"landscape": "NMN", "jump": 0}'],
};

onPage("the page refuses what the command refuses", {}, async (page) => {
  for (const [puzzle, texts] of Object.entries(refused)) {
    await press(page, puzzle);
    const before = await copied(page, "Copy instance");
    for (const text of texts) {
      assert.throws(() => native(["solve", puzzle], text), text);
      await page.locator("#paste").fill("");
      await page.locator("#paste-problem:empty").waitFor({ state: "attached" });
      await page.locator("#paste").fill(text);
      await shows(page, "#paste-problem", /^Line \d+, column \d+: /);
    }
    assert.equal(await copied(page, "Copy instance"), before);
  }
});

onPage("what was supplied or skipped is said", { link: rooms }, async (page) => {
  for (const [text, said] of [
    ["[[0,1],[2,3]]", /7 of 12 food left.*gives no food, so the page's 12/],
    ["My rooms\nfood = 9\n0 1\n2 3", /4 of 9 food left.*Line 1: skipped this line as a title/],
    ["1 5\n0\n1 6\n0\n1 7\n0\n", /5 of 5 food left.*Only the first of its 3 instances/],
  ]) {
    await page.locator("#paste").fill(text);
    await shows(page, "#paste-read", said);
  }
});

onPage(
  "the text's rules win, and the page's fill in the rest",
  { link: { puzzle: "mario", start: 0, jump: 5, text: "NNN" } },
  async (page) => {
    await page.locator("#paste").fill('{"landscape": "SSN", "jump": 3}');
    await shows(page, "#paste-read", /1 action.*rule start = 0 still holds/);
    assert.equal(await page.locator("#option-jump").inputValue(), "3");
  },
);

onPage("a link is read to its end", { link: { puzzle: "mario", text: "NMN\nNXN" } }, (page) =>
  shows(page, "#problem", "This link cannot be opened"),
);

onPage("the outcome is in view beside the box, which is its puzzle's", phone, async (page) => {
  const box = page.locator("#paste");
  await box.tap();
  await box.fill(native(["gen", "mines", "--size", 30, "--shape", "empty"]));
  await shows(page, "#paste-answer", "900 squares");
  assert.ok(await isInView(page.locator("#paste-answer")));
  await box.fill("--\n-X");
  await shows(page, "#paste-problem", "Line 2");
  assert.ok((await isInView(page.locator("#paste-problem"))) && (await isInView(box)));

  await press(page, "mario");
  await shows(page, "#answer", "actions");
  assert.equal((await box.inputValue()) + (await page.locator("#paste-result").innerText()), "");
  await press(page, "mines");
  await shows(page, "#answer", "900 squares");
  assert.equal(await box.inputValue(), "--\n-X");
});

onPage("a number typed on the picture is the one that was meant", { link: rooms }, async (page) => {
  const room = async () => (await copied(page, "Copy instance")).split(/\s/)[3];
  async function type(...keys) {
    await page.locator('[data-cell="1"]').click();
    for (const key of keys)
      await (key === "pause" ? page.clock.setFixedTime((now += 5000)) : page.keyboard.press(key));
  }
  let now = 0;
  await page.clock.setFixedTime(now);
  await type("5", "Control+z", "3");
  assert.equal(await room(), "3");
  for (const keys of ["2.5", "-4"]) {
    await type(...keys);
    await shows(page, "#problem", "must be a whole number");
    assert.equal(await room(), "3");
  }
  await type("7", "pause", "1", "0");
  assert.equal(await room(), "10");
  await type("Backspace");
  assert.equal(await room(), "1");
});

onPage(
  "a pasted rule goes with its paste",
  { link: { puzzle: "mario", text: "N" } },
  async (page) => {
    const paste = (text) => page.locator("#paste").fill(text);
    for (const next of [() => paste("NMSN"), () => press(page, "Example 4")]) {
      await paste('{"landscape": "NSSN", "jump": 3}');
      await shows(page, "#answer", "1 action");
      await next();
      await shows(page, "#answer", "no route");
    }
    await page.locator("#option-jump").fill("3");
    await paste("NSSN");
    await shows(page, "#paste-read", /1 action.*jump = 3 still holds/);
    await press(page, "Example 4");
    await shows(page, "#answer", "no route");
  },
);

onPage(
  "a cut-off link changes nothing",
  { link: "puzzle=mario&jump=3&text=9%0ANSS" },
  async (page) => {
    await shows(page, "#problem", /cannot be opened.*not applied: jump = 3/);
    assert.equal(await page.locator("#option-jump").inputValue(), "2");
    assert.equal(await page.locator("#paste").inputValue(), "9\nNSS");
  },
);

onPage("a number after the grid is the food, or is asked about", { link: rooms }, async (page) => {
  const grid = "[[0,2,5],[1,1,3],[2,1,1]]";
  assert.equal(native(["solve", "bears"], `${grid} 7`), "0\n");
  await page.locator("#paste").fill(`${grid} 7`);
  await shows(page, "#paste-answer", "0 of 7");
  await page.locator("#paste").fill(`${grid}\n7`);
  await shows(page, "#paste-problem", "the food is missing or unclear");
});

onPage("messages name fields, and no flags", {}, async (page) => {
  for (const [puzzle, text, said] of [
    ["mines", "M- --", "would start on a mine, at 1,1."],
    ["mario", "SNN", "a start of 0 starts him"],
    ["mario", "J = 3\nNSSN", "remove it, and try setting jump or a JSON key"],
  ]) {
    await press(page, puzzle);
    await shows(page, '#puzzles [aria-pressed="true"]', puzzle);
    await page.locator("#paste").fill(text);
    await shows(page, "#paste-problem", said);
  }
  await page.evaluate(() => (location.hash = "puzzle=bears&text=[[0]]"));
  await shows(page, "#problem", "try setting food to N, or a line");
});
