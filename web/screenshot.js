// node screenshot.js OUT.png WIDTH light|dark PUZZLE TAB: a picture of the built site.

import { chromium } from "playwright-core";
import { fileURLToPath } from "node:url";
import { serve } from "./serve.js";

const [path, width, colorScheme, puzzle, tab] = process.argv.slice(2);
const { server, url } = await serve(fileURLToPath(new URL("../build/web", import.meta.url)), 0);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage({
  viewport: { width: Number(width), height: 600 },
  colorScheme,
});
await page.goto(url);
await page.getByRole("button", { name: puzzle }).click();
await page.getByRole("button", { name: "Generate" }).click();
await page.getByRole("tab", { name: tab }).click();
for (let step = 0; step < 30 && tab === "Watch"; step++) await page.locator("#forward").click();
await page.waitForTimeout(700);
// A full-page screenshot would resize the window as it is taken, and the pictures with it.
const height = await page.evaluate(() => document.documentElement.scrollHeight);
await page.setViewportSize({ width: Number(width), height });
await page.screenshot({ path });
await browser.close();
server.close();
