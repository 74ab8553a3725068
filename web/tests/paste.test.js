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
