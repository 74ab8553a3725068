import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { build, native, onPage, press } from "./browser.js";

const puzzles = { mines: [3, 12, 50], bears: [2, 9, 20, 45], mario: [9, 120, 500] };

onPage("the page and the command agree on answers and routes", {}, async (page) => {
  for (const [puzzle, sizes] of Object.entries(puzzles)) {
    const made = sizes
      .map((size) => native(["gen", puzzle, "--size", size, "--count", 35]))
      .join("");
    const texts = made.split(/^(?=[1-9]\d*(?: \d+)?\n(?:[-MN]|0 ))/m);
    const got = await page.evaluate(
      async ({ puzzle, texts }) => {
        const { Engine } = await import("./scripts/engine.js");
        const engine = new Engine();
        const replies = await Promise.all(
          texts.map((text) => engine.ask("solve", { puzzle, text, pixels: 500 })),
        );
        return replies.map(({ answer, route }) => JSON.stringify({ answer, route }));
      },
      { puzzle, texts },
    );
    const expected = native(["solve", puzzle, "--route", "--json"], made).trim().split("\n");
    assert.equal(got.length, 35 * sizes.length);
    assert.deepEqual(
      got.map((line) => JSON.parse(line)),
      expected.map((line) => JSON.parse(line)),
    );
  }
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
])
  onPage(
    `axe-core finds nothing, and nothing overflows: ${colorScheme}, ${width} px`,
    { colorScheme, viewport: { width, height: 800 } },
    async (page) => {
      await page.evaluate(axe.source);
      for (const puzzle of Object.keys(puzzles)) {
        await press(page, puzzle);
        for (const tab of ["Edit", "Play", "Watch", "Read"]) {
          await press(page, tab, "tab");
          await page.locator(`#${tab.toLowerCase()} :is(svg, table)`).first().waitFor();
          const { violations } = await page.evaluate(() => window.axe.run());
          assert.deepEqual(
            violations.map(({ id, nodes }) => `${puzzle} ${tab} ${id} ${nodes[0].html}`),
            [],
          );
          assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
        }
      }
    },
  );

onPage("the first load is under 200 kB, gzipped", {}, async (page) => {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => name),
  );
  const paths = new Set(["/web/index.html", ...addresses.map((it) => new URL(it).pathname)]);
  assert.ok(paths.has("/web/gauntlet.wasm"));
  const size = [...paths].reduce(
    (sum, path) => sum + gzipSync(readFileSync(build + path)).length,
    0,
  );
  assert.ok(size < 200_000, `${size} bytes`);
});
