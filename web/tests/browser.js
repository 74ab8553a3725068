// One Chromium and one server for a test file. The site is served under a path of its own.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { serve } from "../serve.js";

export const build = fileURLToPath(new URL("../../build/", import.meta.url));
let browser, site;

export function native(words, input = "") {
  return execFileSync(`${build}gauntlet`, words.map(String), { input, encoding: "utf8" });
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
export function onPage(name, { link, ...settings }, body) {
  test(name, async () => {
    const context = await browser.newContext({
      permissions: ["clipboard-read", "clipboard-write"],
      ...settings,
    });
    const faults = [];
    const address = `${site.url}web/`;
    context.on(
      "request",
      (request) =>
        request
          .url()
          .replace(/^blob:/, "")
          .startsWith(site.url) || faults.push(request.url()),
    );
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
