// Holds what the page's judge finds, in each browser, against what the command does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, describe, test } from "node:test";
import { browsers, build, openJudge } from "./judges.js";
import { agreed, excused, fromExamples, toRepair } from "./submissions.js";

const folder = mkdtempSync(`${tmpdir()}/gauntlet-`);
after(() => rmSync(folder, { recursive: true }));

const effort = { count: 200, search: 0.2 };
const flagOrCommand = /(^|[\s(`])--[a-z]{3}.*|\bgauntlet (?!text )[a-z]+/gm;
const reports = new Map();

function byCommand({ puzzle, options = {}, name, text }, file, source) {
  writeFileSync(`${folder}/${file}`, source);
  if (name) writeFileSync(`${folder}/${name}`, text);
  const flags = Object.entries({ ...options, ...effort }).map(
    ([option, value]) => `--${option}=${value}`,
  );
  const words = ["test", puzzle ?? name, file, "--json", ...flags];
  if (!reports.has(`${words}`))
    reports.set(
      `${words}`,
      JSON.parse(spawnSync(`${build}release/gauntlet`, words, { cwd: folder }).stdout),
    );
  return reports.get(`${words}`);
}

/** Where a limit is reached, of time or of depth, depends on the machine and the runtime. */
function essence({ verdict, input, calls, expected, mistakes, line, got }) {
  const isAtLimit = verdict.endsWith("-limit") || /recursion|stack/i.test(got);
  return isAtLimit ? { verdict } : { verdict, input, calls, expected, mistakes, line };
}

for (const browser of Object.keys(browsers))
  describe(browser, () => {
    let opened;
    after(async () => (await opened)?.close());

    async function ask(request) {
      const findings = await (await (opened ??= openJudge(browser))).ask(request);
      assert.doesNotMatch(findings.html ?? "", flagOrCommand);
      return findings;
    }

    function byPage(problem, file, source) {
      const language = file.endsWith(".py") ? "Python" : "JavaScript";
      return ask({ submission: { problem, language, source }, options: effort });
    }

    for (const [problem, file, source, verdict] of [...agreed, ...fromExamples()])
      test(`${browser} agrees on ${file} for ${problem.puzzle ?? problem.name}`, async () => {
        const { report, html } = await byPage(problem, file, source);
        assert.equal(
          report.verdict,
          verdict ?? byCommand(problem, file, source).verdict,
          html?.slice(0, 1000),
        );
        assert.deepEqual(essence(report), essence(byCommand(problem, file, source)));
      });

    for (const [problem, file, source, reason] of excused)
      test(`${browser} says why it cannot judge ${file}`, async () => {
        const { report, html } = await byPage(problem, file, source);
        assert.equal(report.verdict, "not-judged", html);
        assert.match(html, reason);
      });

    test(`${browser} repairs code that is too deep for it on some cases`, async () => {
      assert.equal((await byPage(...toRepair)).report.verdict, "wrong-answer");
      const { report } = await ask({ task: "repair" });
      assert.match(report.repair_lines[0].after, /\? 0 :/);
    });
  });

test("no message of the engine or the judge names a flag or a command", () => {
  for (const module of ["gauntlet.wasm", "code/judge.wasm"]) {
    const texts = readFileSync(`${build}web/${module}`, "latin1").match(/[ -~]{8,}/g);
    assert.ok(texts.some((it) => it.includes("he would start on a spike")));
    assert.deepEqual(texts.join("\n").match(flagOrCommand), null);
  }
});
