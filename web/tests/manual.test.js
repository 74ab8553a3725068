// The manual is on the site, and the site works without a network.

import assert from "node:assert/strict";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { sealRelease } from "../release.js";
import { serve } from "../serve.js";
import { build, onPage, phone, press, shows } from "./browser.js";

const site = `${build}web/`;
const pages = readdirSync(site, { recursive: true }).filter((path) => path.endsWith(".html"));

test("every page of the docs is there, and every link and anchor leads somewhere", () => {
  for (const name of readdirSync(`${build}../docs`, { recursive: true }))
    if (name.endsWith(".md"))
      assert.ok(pages.includes(`manual/${name.replace(/md$/, "html")}`), name);
  const dead = [];
  for (const path of pages) {
    // The Code tab's panel is put into the first page.
    const base = pathToFileURL(site + (path === "code/panel.html" ? "index.html" : path));
    for (const [, link] of readFileSync(site + path, "utf8").matchAll(/ (?:href|src)="([^"]*)"/g)) {
      const target = new URL(link, base);
      if (target.protocol !== "file:") continue;
      const file = fileURLToPath(target);
      const anchor = ` id="${decodeURIComponent(target.hash.slice(1))}"`;
      const isThere = file.startsWith(site) && existsSync(file);
      if (!isThere || (target.hash && !readFileSync(file, "utf8").includes(anchor)))
        dead.push(`${path}: ${link}`);
    }
  }
  assert.deepEqual(dead, []);
});

onPage("Help leads to each tab's section, and the manual fits a phone", phone, async (page) => {
  const manual = await page.context().newPage();
  for (const tab of ["Edit", "Play", "Watch", "Read", "Code"]) {
    await press(page, tab, "tab");
    await manual.goto(await page.locator("#help").evaluate((link) => link.href));
    assert.equal(await manual.locator(":target").innerText(), tab);
  }
  assert.ok(await page.getByRole("link", { name: "its constraints" }).isVisible());
  await page.close();
  await manual.evaluate(axe.source);
  assert.deepEqual(
    (await manual.evaluate(() => window.axe.run())).violations.map(({ id }) => id),
    [],
  );
  const top = new URL("..", manual.url());
  for (const path of pages.filter((it) => /^manual\/(?!examples)/.test(it))) {
    await manual.goto(new URL(path, top).href);
    assert.ok(await manual.evaluate(() => document.documentElement.scrollWidth <= 360), path);
  }
});

const newRule = "footer { display: none; }";

onPage(
  "once Code is used the site is kept, one whole release at a time",
  { storesSite: true },
  async (page) => {
    const folder = mkdtempSync(`${tmpdir()}/gauntlet-site-`);
    const copy = `${folder}/any/path`;
    cpSync(site, copy, { recursive: true });
    const { server, url } = await serve(folder, 0);
    const stop = () => new Promise((done) => server.close(done).closeAllConnections());
    const isNew = async (tab) =>
      (await tab.evaluate(async () => (await fetch("page.css")).text())).endsWith(newRule);
    /** Has the browser look for a release, and gives the state in which that ends. */
    const update = () =>
      page.evaluate(async () => {
        const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
        if (installing) await new Promise((done) => (installing.onstatechange = done));
        return (installing ?? waiting).state;
      });
    page.context().removeAllListeners("request");
    try {
      await page.goto(`${url}any/path/#problem=coins.md&tab=code`);
      await shows(page, "#offline", "without a network");

      await stop();
      await page.reload();
      await shows(page, "#code-editor", "def ");
      await press(page, "Run");
      await page.locator("#code-report", { hasText: "wrong-answer" }).waitFor({ timeout: 180_000 });
      await page.goto(`${url}any/path/manual/format.html#constraints`);
      await shows(page, ":target", "Constraints");
      await page.goto(`${url}any/path/#puzzle=mario&text=NN`);
      await shows(page, "#answer", "1 action");

      // The host has the new release's list, but as yet the old release's style.
      appendFileSync(`${copy}/page.css`, newRule);
      sealRelease(copy);
      cpSync(`${site}page.css`, `${copy}/page.css`);
      await new Promise((done) => server.listen(new URL(url).port, "127.0.0.1", done));
      assert.equal(await update(), "redundant");
      appendFileSync(`${copy}/page.css`, newRule);
      assert.equal(await update(), "installed");

      const other = await page.context().newPage();
      await other.goto(page.url());
      await shows(other, "#answer", "1 action");
      assert.deepEqual([await isNew(page), await isNew(other)], [false, false]);
      await other.close();
      await page.evaluate(() => location.reload());
      await page.locator("footer:not(:visible)").waitFor({ state: "attached" });
      await shows(page, "#answer", "1 action");
      assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    } finally {
      await stop();
      rmSync(folder, { recursive: true });
    }
  },
);
