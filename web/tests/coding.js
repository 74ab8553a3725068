// What the tests of the Code tab share.

import { press, shows } from "./browser.js";

export const editorOf = (page, name = "Your code") =>
  page.getByRole("textbox", { name, exact: true });

export async function openTab(page, problem, language) {
  await press(page, "Code", "tab");
  await page.locator("#code-problem").selectOption(problem);
  await page.locator("#code-language").selectOption(language);
  await shows(page, "#code-editor", language === "Python" ? "def " : "function ");
}

export function isChosen(page, title) {
  return page
    .locator("#code-problem option:checked", { hasText: title })
    .waitFor({ state: "attached" });
}

export async function write(page, text, name) {
  await editorOf(page, name).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

export async function pressAndWait(page, button) {
  await press(page, button);
  await page.locator('#code-result[aria-busy="false"]').waitFor({ timeout: 180_000 });
  return page.locator("#code-report").innerText();
}

export async function run(page, code) {
  await write(page, code);
  return pressAndWait(page, "Run");
}

export const laptop = { viewport: { width: 1366, height: 625 } };

export const twice = `# Twice
## Function
twice(n: int) -> int
## Constraints
0 <= n <= 50
n != 7
## Reference
\`\`\`js
const twice = (n) => 2 * n;
\`\`\`
`;
