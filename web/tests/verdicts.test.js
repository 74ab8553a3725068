// Holds what the page's judge finds against what the command does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { build, onPage } from "./browser.js";

const examples = `${build}../examples`;
const folder = mkdtempSync(`${tmpdir()}/gauntlet-`);
after(() => rmSync(folder, { recursive: true }));

const read = (path) => readFileSync(`${examples}/${path}`, "utf8");
const languageOf = (name) => ({ py: "Python", js: "JavaScript" })[name.replace(/.*\./, "")];

function* submissions() {
  // How deep Python may recurse depends on its version, and so does this one's smallest input.
  const isCompared = (name) => languageOf(name) && name !== "recursive.py";
  for (const puzzle of ["mines", "bears", "mario"])
    for (const name of readdirSync(`${examples}/solutions/${puzzle}`).filter(isCompared))
      yield [{ puzzle, options: {} }, name, read(`solutions/${puzzle}/${name}`)];
  const rules = { jump: "3", start: "0" };
  yield [{ puzzle: "mario", options: rules }, "rules.js", read("solutions/mario/infinity.js")];
  const stateful = "let calls = 0;\nconst numClear = (rows) => (calls++ ? rows.a.b : 1);";
  yield [{ puzzle: "mines", options: {} }, "stateful.js", stateful];

  // Between them these have a Checker, a Valid function, a Generator, and a changed argument.
  for (const name of ["coins.md", "gift-card.md", "longest-trail.md", "next-order.md"]) {
    const text = read(`problems/${name}`);
    const [, firstMistake] = /^## Mistake[^]*?```python\n([^]*?)```/m.exec(text);
    yield [{ name, text }, "mistake.py", firstMistake];
  }

  const name = "../../tests/kits/function-1.md";
  for (const counts of ['c == "a"', 'c == "a" and w > 0']) {
    const source = `def weigh(text, weights):
    return sum(w for c, w in zip(text, weights) if ${counts})`;
    yield [{ name, text: read(`problems/${name}`) }, "weigh.py", source];
  }
}

function byCommand({ puzzle, options = {}, name }, file, source) {
  writeFileSync(`${folder}/${file}`, source);
  const flags = Object.entries(options).flatMap(([option, value]) => [`--${option}`, value]);
  const words = ["test", puzzle ?? `${examples}/problems/${name}`, `${folder}/${file}`, ...flags];
  return JSON.parse(spawnSync(`${build}release/gauntlet`, [...words, "--json"]).stdout);
}

const essence = ({ verdict, input, calls, expected, mistakes, line }) => ({
  verdict,
  input,
  calls,
  expected,
  mistakes,
  line,
});

onPage("the page and the command agree on verdicts and smallest inputs", {}, async (page) => {
  const judge = await page.evaluateHandle(async () => {
    const { Downloads } = await import("./scripts/code/downloads.js");
    const { Judge } = await import("./scripts/code/judge.js");
    const downloads = new Downloads({});
    return new Judge(downloads, await downloads.compile("judge.wasm"));
  });
  const verdicts = new Set();
  for (const [problem, file, source] of submissions()) {
    const { report } = await judge.evaluate(
      (it, submission) => it.judge(submission, 500, new AbortController().signal),
      { problem, language: languageOf(file), source },
    );
    const label = { problem: problem.puzzle ?? problem.name, file };
    assert.deepEqual(
      { ...label, ...essence(report) },
      { ...label, ...essence(byCommand(problem, file, source)) },
    );
    verdicts.add(report.verdict);
  }
  assert.ok(verdicts.has("accepted") && verdicts.has("wrong-answer"));
});
