// No work is lost.

import assert from "node:assert/strict";
import { copied, onPage, press, rooms, shows } from "./browser.js";

onPage(
  "Back returns to a link, with all its keys",
  { link: { ...rooms, by: "Ada" } },
  async (page) => {
    await press(page, "mario");
    await shows(page, "#answer", "actions");
    await page.goBack();
    await shows(page, "#answer", "1 of 12");
    await page.locator("#option-food").fill("7");
    assert.match(await copied(page, "Copy link"), /#puzzle=bears&food=7&text=[^&]*&by=Ada$/);
    await page.goForward();
    await shows(page, "#answer", "actions");
  },
);

onPage("Back to the bare address shows what it showed", {}, async (page) => {
  await page.evaluate(() => (location.hash = "puzzle=mines&text=--+--&tab=read"));
  await shows(page, "#figure-caption", "4 squares");
  await page.goBack();
  await shows(page, "#answer", "21 squares");
});

onPage("instances, the game and the tab outlast a reload", { link: rooms }, async (page) => {
  await page.locator("#option-food").fill("9");
  await press(page, "mario");
  await press(page, "Example 1");
  await press(page, "Play", "tab");
  await page.keyboard.press("a");
  await shows(page, "#standing", "moves 1");
  await page.reload();
  await shows(page, "#standing", "space 2 · J 3 · moves 1");
  await press(page, "bears");
  await shows(page, "#standing", "food left 9");
  await press(page, "mario");
  await shows(page, "#standing", "space 2 · J 3 · moves 1");
});

onPage("an instance too large for a link outlasts a reload", {}, async (page) => {
  await page.locator("#size").fill("1000");
  await page.locator("#shape").selectOption("empty");
  await press(page, "Generate");
  await press(page, "Copy link");
  await shows(page, "#shared", "too large for a link");
  await page.reload();
  await shows(page, "#answer", "1,000,000 squares");
});

onPage(
  "Undo takes whole numbers within one puzzle, and has a Redo",
  { link: rooms },
  async (page) => {
    await page.locator("#option-food").selectText();
    for (const [digit, answer] of Object.entries({ 2: "on 2 food", 5: "14 of 25" })) {
      await page.keyboard.type(digit);
      await shows(page, "#answer", answer);
    }
    await press(page, "mario");
    await page.locator('#undo-edit[aria-disabled="true"]').waitFor();
    await press(page, "bears");
    await press(page, "Undo");
    await shows(page, "#answer", "1 of 12");
    await press(page, "Redo");
    await shows(page, "#answer", "14 of 25");

    await page.locator("#board").press("ArrowRight");
    await page.keyboard.type("123");
    await shows(page, "#cursor", "room 1,2: 123");
    await page.keyboard.press("Control+z");
    await shows(page, "#cursor", /room 1,2: 2$/);
    await page.keyboard.press("Control+Shift+z");
    await shows(page, "#cursor", "room 1,2: 123");
  },
);

onPage("a half-typed size cuts nothing off", { link: rooms }, async (page) => {
  await page.locator("#height").selectText();
  await page.keyboard.type("1");
  await shows(page, "#route", /^RR$/);
  await page.keyboard.type("0");
  assert.match(await copied(page, "Copy instance"), /^10 3 12\n0 2 5\n1 1 3\n2 1 1\n/);
});

onPage("every tab works once the network has gone", { link: rooms }, async (page) => {
  await page.context().setOffline(true);
  await page.context().route(/^http/, (route) => route.abort());
  for (const [tab, place, text] of [
    ["Play", "#standing", "moves 0"],
    ["Watch", "#right-caption", "At room 1,1"],
    ["Read", "#explanation", "RRDD"],
  ]) {
    await press(page, tab, "tab");
    await shows(page, place, text);
  }
  await press(page, "Download SVG");
  await shows(page, "#shared", "saved");
});

onPage(
  "what Show the difference and New game replace comes back",
  { link: rooms },
  async (page) => {
    for (const [tab, button] of Object.entries({
      Watch: "Show the difference",
      Play: "New game",
    })) {
      await press(page, tab, "tab");
      for (let i = 0; i < 2; i++) await press(page, button);
      assert.notEqual(await copied(page, "Copy instance"), rooms.text);
      await page.reload();
      await press(page, "Bring it back");
      await shows(page, ":focus", button);
      assert.equal(await copied(page, "Copy instance"), rooms.text);
      assert.equal(await page.locator(".stand-in:visible").count(), 0);
    }
  },
);

onPage("Back keeps later edits, and returns from a link", { link: rooms }, async (page) => {
  for (const name of ["mario", "bears", "mario", "Example 4"]) await press(page, name);
  await shows(page, "#answer", "no route");
  await page.evaluate(() => (location.hash = "puzzle=mario&text=NN"));
  await shows(page, "#answer", "1 action");
  await page.reload();
  await shows(page, "#answer", "1 action");
  for (const answer of ["no route", "1 of 12", "no route"]) {
    await page.goBack();
    await shows(page, "#answer", answer);
  }
  assert.match(await copied(page, "Copy link"), /text=4%0ANMSN%0A$/);
});

onPage("an instance and a game that were stored without a timeline open", {}, async (page) => {
  await page.evaluate((text) => {
    const fields = { food: "12", puzzle: "bears", text };
    const game = { instance: JSON.stringify(fields), moves: "D", gaveUp: false };
    sessionStorage.clear();
    sessionStorage["instance.bears"] = JSON.stringify(fields);
    sessionStorage["game.bears"] = JSON.stringify(game);
    history.replaceState({ puzzle: "bears" }, "", "#tab=play");
  }, "2 12\n0 1\n4 2\n");
  await page.reload();
  await shows(page, "#standing", "food left 8 · moves 1");
});
