// Play is fair.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { copied, isInView, native, onPage, phone, press, rooms, shows } from "./browser.js";

/** A test that starts on the Play tab, with a function that makes moves by their letters. */
function inGame(name, settings, body) {
  onPage(name, settings, async (page) => {
    await press(page, "Play", "tab");
    await shows(page, "#standing", "moves 0");
    await body(page, (moves) => page.keyboard.type(moves));
  });
}

inGame("mines are hidden in play, and the detector beeps", {}, async (page) => {
  await page.keyboard.press("ArrowDown");
  await shows(page, "#game-caption", "beeps: east");
  assert.equal(await page.locator("#game .danger").count(), 0);
  await page.keyboard.press("ArrowRight");
  await shows(page, "#advice", /^He cannot[^\d]+$/);
  await press(page, "Finish");
  await shows(page, "#standing", "You: 2. The best: 21.");
});

inGame("a game by touch, with undo and a hint", { link: rooms, hasTouch: true }, async (page) => {
  const tap = (name) => page.locator("#play").getByRole("button", { name }).tap();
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

const walled = { puzzle: "mines", text: "-M- -M- --M", to: "1,3" };
inGame(
  "a goal is shown and asked for, even one out of reach",
  { link: walled },
  async (page, play) => {
    await shows(page, "#introduction", "How few steps take him to square 1,3?");
    assert.equal(await page.locator("#game .goal").count(), 1);
    await play("ss");
    await shows(page, "#game-caption", "A dead end. No route reaches the goal");
  },
);

const open = { puzzle: "mines", text: "-- --" };
inGame(
  "reaching every square is the best, in any number of steps",
  { link: open },
  async (page, play) => {
    await play("ewewewewsen");
    await shows(page, "#standing", "You: 4. The best: 4.");
    assert.doesNotMatch(await page.locator("#play").innerHTML(), /not the best/);
  },
);

inGame("a dead end is announced", { link: { ...rooms, food: 7 } }, async (page, play) => {
  await play("rr");
  await shows(page, "#game-caption", "A dead end. Your route is not the best");
  await play("u");
  await shows(page, "#standing", "moves 1");
  await press(page, "mario");
  await shows(page, "#standing", "space 1");
  await play("jjjj");
  await shows(page, "#game-caption", "A dead end");
});

inGame("a new game, and its link, show no mines first", {}, async (page) => {
  await shows(page, "#advice", "New game");
  await press(page, "New game");
  await page.locator('#game [data-cell="99"]').waitFor();
  const other = await page.context().newPage();
  await other.goto(await copied(page, "Copy link"));
  await shows(other, "#standing", "moves 0");
  assert.equal(await other.locator(".danger").count(), 0);
});

inGame("on a phone, all of a game is in view and nothing moves", phone, async (page) => {
  const places = () =>
    page
      .locator("#game, #side button")
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().y));
  for (const [puzzle, taps] of Object.entries({
    mines: { north: "cannot", Hint: "Hint:", south: "beeps: east", east: "cannot" },
    bears: { Hint: "Hint:", down: "Under each" },
    mario: { jump: "Each arc", Hint: "No move helps" },
  })) {
    await press(page, puzzle);
    await shows(
      page,
      "#moves",
      Object.keys(taps).find((name) => name !== "Hint"),
    );
    await page.locator("#game .walker").waitFor();
    const before = await places();
    for (const [name, message] of Object.entries(taps)) {
      await page.locator("#pad").getByRole("button", { name }).tap();
      await shows(page, "#messages", message);
      assert.deepEqual(await places(), before);
    }
    for (const id of ["#game", "#game-caption", "#hint", "#moves > :last-child"])
      assert.ok(await isInView(page.locator(id)), `${puzzle} ${id}`);
  }
});

for (const size of [40, 150]) {
  const link = {
    puzzle: "mines",
    from: "26,26",
    text: native(["gen", "mines", "--shape", "empty", "--size", size]),
  };
  inGame(
    `a board of ${size} follows the player, and zooms`,
    { link, ...phone },
    async (page, play) => {
      const cell = page.locator("#game .target").first();
      await play("se".repeat(7));
      await shows(page, "#standing", "square 33,33");
      const [walker, box] = [
        await page.locator("#game .walker").boundingBox(),
        await page.locator("#game").boundingBox(),
      ];
      assert.ok(walker.x > box.x && walker.x < box.x + box.width);
      assert.ok(walker.y > box.y && walker.y < box.y + box.height);
      assert.ok((await cell.boundingBox()).width >= 24);
      await press(page, "Zoom in");
      await page.locator('#game .target[width^="36"]').first().waitFor();
    },
  );
}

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

inGame("a game's picture shows its mines only once it is over", {}, async (page) => {
  async function saved() {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download SVG")]);
    return readFileSync(await file.path(), "utf8");
  }
  const hidden = await saved();
  assert.match(hidden, /a game in progress/);
  assert.doesNotMatch(hidden, /class="danger"|21 squares/);
  await press(page, "Finish");
  await shows(page, "#standing", "The best");
  assert.match(await saved(), /class="danger"/);
});

const beforeFirst = { puzzle: "mario", start: 0, text: "SNNN" };
onPage(
  "by keyboard Play takes its keys at once, and shows Mario at 0",
  { link: beforeFirst },
  async (page) => {
    await page.locator("#edit-tab").press("ArrowRight");
    await page.keyboard.press("Enter");
    await page.locator("#game .walker").waitFor();
    await page.locator("#play-tab").press("ArrowUp");
    await page.keyboard.press("ArrowRight");
    await shows(page, "#standing", "space 3 · J 2 · moves 2");
  },
);
