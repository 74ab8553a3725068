// One Chromium and one server for a test file. The site is served under a path of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export const build = fileURLToPath(new URL("../../build/", import.meta.url));
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const rooms = { puzzle: "bears", text: "3 12\n0 2 5\n1 1 3\n2 1 1\n" };
let browser, site;

export function native(words, input = "") {
  return execFileSync(`${build}release/gauntlet`, words.map(String), {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

before(async () => {
  site = await serve(build, 0);
  browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ??
      execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
});

after(async () => {
  await browser.close();
  site.server.close();
});

/** Runs a test on the open page, and fails it on any script error or outside request. */
export function onPage(name, { link, skip, storesSite, ...settings }, body) {
  test(name, { skip }, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    // Storing the site takes time, and what the service worker serves escapes `page.route`.
    if (!storesSite) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const faults = [];
    const address = `${site.url}web/`;
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site.url) && !url.startsWith("blob:")) faults.push(url);
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await page.goto(
        link
          ? `${address}#${typeof link === "string" ? link : new URLSearchParams(link)}`
          : address,
      );
      await page.locator("#board svg").waitFor();
      await body(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

export async function shows(page, selector, text) {
  await page.locator(selector).filter({ hasText: text }).waitFor({ timeout: 30_000 });
}

export function press(page, name, role = "button") {
  return page.getByRole(role, { name, exact: true }).locator("visible=true").click();
}

/** Presses one of the copy buttons, and returns what is then on the clipboard. */
export async function copied(page, name, how = "click") {
  await page.getByRole("button", { name })[how]();
  await shows(page, "#shared", "copied");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Whether all of the element is on the screen, with nothing over its middle. */
export function isInView(locator) {
  return locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const there = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight + 1 && element.contains(there);
  });
}
