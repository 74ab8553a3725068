// Nothing that is written in the Code tab gets lost.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isInView, native, onPage, phone, press, shows } from "./browser.js";
import { editorOf, isChosen, openTab, pressAndWait, twice, write } from "./coding.js";

const yours = (page) => page.locator('optgroup[label="Yours"] option').allTextContents();
const choose = (page, label) => page.locator("#code-problem").selectOption({ label });

async function openFiles(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await press(page, "Open a file");
  const mimeType = "text/plain";
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType, buffer: Buffer.from(text) })),
  );
}

function fillStorage(page, room) {
  return page.evaluate((room) => {
    localStorage.setItem("room", "x".repeat(room));
    for (let size = 1 << 23; size >= 1; size /= 2)
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    localStorage.setItem("room", "");
  }, room);
}

function kitOf(problem) {
  const folder = mkdtempSync(`${tmpdir()}/kit-`);
  try {
    writeFileSync(`${folder}/twice.md`, problem);
    native(["export", `${folder}/twice.md`, "--student", "-o", `${folder}/kit`]);
    return readFileSync(`${folder}/kit/problem.md`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return [file.suggestedFilename(), readFileSync(await file.path(), "utf8")];
}

onPage(
  "Start over and Restore have an Undo in view that outlasts a reload",
  phone,
  async (page) => {
    await openTab(page, "coins.md", "JavaScript");
    await write(page, "// first thoughts");
    await press(page, "Start over");
    await press(page, "Start over");
    await page.locator("#code-file summary").click();
    await write(page, twice, "The problem file");
    await press(page, "Restore the file");
    await shows(page, "#code-file-editor", "Making change");

    await page.reload();
    assert.ok(await isInView(page.getByRole("button", { name: "Undo Restore" })));
    await press(page, "Undo Restore");
    await shows(page, "#code-editor", "function twice");
    await write(page, "// second thoughts");
    await page.locator("#code-language").selectOption("Python");
    await press(page, "Undo Start over");
    await shows(page, "#code-editor", "first thoughts");
    await press(page, "Redo Start over");
    await shows(page, "#code-editor", "second thoughts");
    await press(page, "Start over");
    await editorOf(page).press("ControlOrMeta+z");
    await shows(page, "#code-editor", "second thoughts");
  },
);

onPage("two of the browser's tabs follow each other", {}, async (older) => {
  await openTab(older, "own", "JavaScript");
  await write(older, "// one");
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  await shows(newer, "#code-editor", "// one");
  await editorOf(newer).press("ControlOrMeta+Home");
  await newer.keyboard.insertText("// two\n");
  await write(newer, twice, "The problem file");
  await newer.getByLabel("Name").fill("Doubling");

  await isChosen(older, "Doubling");
  await shows(older, "#code-statement", "Twice");
  await older.keyboard.type("!");
  await shows(newer, "#code-editor", /two\W*one!/);
});

onPage("named problems are opened, renamed, downloaded and deleted", {}, async (page) => {
  await openTab(page, "own", "Python");
  const code = "// é\nconst twice = (n) => n + n;\n";
  const fromWindows = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await openFiles(page, { "mine.js": fromWindows(code).swap16(), "mine.md": fromWindows(twice) });
  await shows(page, "#code-editor", "n + n");
  await page.getByLabel("Name").fill("Doubling <b>");
  assert.deepEqual(await downloaded(page, "Download the problem"), ["doubling-b.md", twice]);
  assert.deepEqual(await downloaded(page, "Download code"), ["doubling-b.js", code]);

  await openFiles(page, { "old.js": Buffer.from("// é", "latin1") });
  await shows(page, "#code-status", "save it as UTF-8");
  await openFiles(page, { "other.js": "\ufeff// other" });
  await shows(page, "#code-editor", "// other");
  await press(page, "Undo Open");
  await press(page, "Delete");
  assert.deepEqual(await yours(page), ["Your own problem"]);
  await page.reload();
  await press(page, "Undo Delete “Doubling <b>”");
  await shows(page, "#code-editor", "n + n");

  await press(page, "New problem");
  for (const code of ["first", "second"]) {
    await page.goto(page.url().replace(/#.*/, `#problem=mario&language=python&code=${code}`));
    await shows(page, "#code-editor", code);
  }
  assert.deepEqual(await yours(page), [
    "Doubling <b>",
    "From a link: mario",
    "From a link: mario (2)",
    "New problem",
    "Your own problem",
  ]);
});

onPage("a students' kit opens, and judges without a reference", {}, async (page) => {
  await openTab(page, "own", "JavaScript");
  await openFiles(page, { "problem.md": kitOf(twice), "a.js": "const twice = (n) => n * n;" });
  await shows(page, "#code-editor", "n * n");
  assert.match(await pressAndWait(page, "Run"), /wrong-answer[^]*twice\(1\)/);
});

onPage("the drafts of earlier releases are all there", {}, async (page) => {
  const stored = {
    language: "JavaScript",
    "mario/Python": "# my mario",
    "coins.md/JavaScript": "// my coins",
    "own/file": twice,
    "own/JavaScript": "// my own",
    "own/page": "my page",
    links:
      "problem=bears&language=python&code=%23+sent\n" +
      "problem=x.md&file=%23+Lent&language=javascript&code=%2F%2F+lent",
    "38655ugu59fqq/Python": "# sent, and edited",
  };
  await page.evaluate((entries) => {
    for (const [key, text] of entries) localStorage.setItem(`gauntlet/code/${key}`, text);
  }, Object.entries(stored));
  await press(page, "Code", "tab");
  await shows(page, "#code-editor", "function ");
  await page.reload();
  for (const [label, code] of [
    ["Making change", "// my coins"],
    ["Your own problem", "// my own"],
    ["From a link: Lent", "// lent"],
    ["From a link: bears", "# sent, and edited"],
    ["mario", "# my mario"],
  ]) {
    await choose(page, label);
    await shows(page, "#code-editor", code);
  }
  await choose(page, "Your own problem");
  await shows(page, "#code-statement", "Twice");
  assert.equal(await page.locator("#code-page").inputValue(), "my page");
});

onPage("a full storage is told of, and loses nothing meanwhile", phone, async (page) => {
  await openTab(page, "own", "JavaScript");
  await fillStorage(page, 0);
  const code = `// ${"long ".repeat(20)}`;
  await write(page, code);
  assert.ok(await isInView(page.locator("#code-unsaved")));
  await press(page, "Start over");
  await press(page, "Undo Start over");
  await choose(page, "mines");
  await choose(page, "Your own problem");
  await shows(page, "#code-editor", code.trim());
  const dialog = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await dialog).type(), "beforeunload");
  await (await dialog).dismiss();
});

onPage(
  "a file that is too large to store returns to its code when opened again",
  {},
  async (page) => {
    await openTab(page, "own", "JavaScript");
    await fillStorage(page, 1000);
    const files = { "large.md": `${twice}<!-- ${"x".repeat(2000)} -->\n` };
    await openFiles(page, files);
    await shows(page, "#code-editor", "function twice");
    await shows(page, "#code-unsaved", "storage is full");
    await write(page, "// kept");
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await shows(page, "#code-fault", "Open it again");
    await openFiles(page, files);
    await shows(page, "#code-statement", "Twice");
    await shows(page, "#code-editor", "// kept");
  },
);

onPage(
  "with storage forbidden, the list and Undo still work, under a warning",
  {},
  async (page) => {
    await page.addInitScript(() =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("forbidden", "SecurityError");
        },
      }),
    );
    await page.reload();
    await openTab(page, "own", "JavaScript");
    assert.ok(await page.locator("#code-unsaved").isHidden());
    await press(page, "New problem");
    await write(page, "// only here");
    await shows(page, "#code-unsaved", "switched off");
    await press(page, "Delete");
    await press(page, "Undo Delete “New problem”");
    await shows(page, "#code-editor", "// only here");
  },
);
