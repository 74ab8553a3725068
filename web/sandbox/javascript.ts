// A worker that is one process of a JavaScript solution. It is to the command's drivers what
// gauntlet_driver.js and gauntlet_loading.js are under Node.

import { meet } from "../../src/languages/javascript/embedded/gauntlet_calling.js";
import { describeError } from "../../src/languages/javascript/embedded/gauntlet_errors.js";
import type { Task } from "../../src/languages/javascript/embedded/gauntlet_finding.js";
import { load, type Loader } from "../../src/languages/javascript/embedded/gauntlet_script.js";
import { shortfalls, type Program, type Reply } from "../src/code/protocol.js";
import { missingModule, Process } from "./node.js";
import { Run, serve } from "./runner.js";
import { show } from "./show.js";

const now = performance.now.bind(performance);
const settle = (promise: unknown): Promise<unknown> => Promise.resolve(promise);

const named = (text: string, path: string): string => `${text}\n//# sourceURL=${path}`;

/** A browser gives the place of a syntax error only when it reports one. This puts that at the
 * start of the stack, as Node does. */
function withPlace(error: unknown, text: string, path: string): unknown {
  const mark = (event: ErrorEvent): void => {
    const lines = text.trimEnd().split("\n");
    const line = Math.min(event.lineno, lines.length);
    const marker = line === event.lineno ? "^".padStart(event.colno) : "";
    Object.assign(error as object, { stack: `${path}:${line}\n${lines[line - 1]}\n${marker}` });
  };
  addEventListener("error", mark);
  reportError(error);
  removeEventListener("error", mark);
  return error;
}

function loaderFor({ path }: Task): Loader {
  const process = new Process();
  const evaluate = (text: string): unknown => globalThis.eval(named(text, path));
  process.install();
  const importText = (text: string): Promise<unknown> =>
    import(URL.createObjectURL(new Blob([named(text, path)], { type: "text/javascript" })));

  // What is thrown first keeps a text that parses from running.
  const checkWith = (run: (text: string) => unknown) => async (text: string) => {
    try {
      await run(`throw null;${text}`);
    } catch (error) {
      return error instanceof SyntaxError ? withPlace(error, text, path) : undefined;
    }
  };
  return {
    commonJs: {
      check: checkWith((text) => evaluate(`{${text}\n}`)),
      run(text, script) {
        try {
          evaluate(`(function () {${text}}).call(exports)`);
        } finally {
          script.exports = process.module.exports;
        }
      },
    },
    module: {
      check: checkWith(importText),
      async run(text, script) {
        if (/^\s*import\b(?!\s*[(.])/m.test(script.code)) throw missingModule("for an import");
        script.exports = await importText(text);
      },
    },
    settle,
  };
}

async function start({ source, code, task: json }: Program): Promise<ReturnType<typeof meet>> {
  const task = JSON.parse(json) as Task;
  try {
    const script = await load(source, code, task, loaderFor(task));
    return meet(script, task, { seconds: () => now() / 1000, show, settle });
  } catch (error) {
    return { greeting: ["error", "syntax", ...describeError(error, task).slice(2)] };
  }
}

/** A module's imports become calls of require, so that it can be run many times. */
function withoutImports(source: string): string {
  const declare = (_: string, names: string, from: string): string =>
    names
      .split(/,(?![^{]*})/)
      .map(
        (each) =>
          `const ${each.replace(/\*\s*as/, "").replace(/\sas\s/g, ":")} = require(${from});`,
      )
      .join("");
  return source.replace(/^#!/, "//").replace(/^import\b([^"';()]+)from\s*(["'].*?["'])/gm, declare);
}

/** Lets every promise that can go on do so, and the browser report those that have failed. */
function waiter(): () => Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
}

/** As gauntlet_repeater.js does, this runs a whole program for one case after another. */
function startProgram({ source, code, task: json, mostOutput }: Program): ReturnType<typeof meet> {
  const task = JSON.parse(json) as Task;
  const text = withoutImports(source);
  let main: () => unknown;
  try {
    main = globalThis.eval(named(`(async function () {${text}\n})`, task.path)) as typeof main;
  } catch (error) {
    if (/^\s*(import|export)\b/m.test(withoutImports(code).replace(/^import.*from/gm, "")))
      return { greeting: describeError(missingModule("for an import or an export"), task) };
    const [, , ...details] = describeError(withPlace(error, source, task.path), task);
    return { greeting: ["error", "syntax", ...details] };
  }
  const wait = waiter();
  const globals = new Set(Object.keys(globalThis));
  let process: Process;
  addEventListener("unhandledrejection", (event) => process.end(event.reason));

  async function answer(request: string): Promise<string> {
    const run = new Run(request, mostOutput);
    for (const name of Object.keys(globalThis))
      if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    (process = new Process(run)).install();
    try {
      settle(main()).catch((error) => process.end(error));
      do await wait();
      while (process.turn());
      if (/\b(async|then)\b/.test(code)) await wait();
    } catch (error) {
      process.end(error);
    }
    const { ending = {} } = process;
    return run.reply(
      "error" in ending ? JSON.stringify(describeError(ending.error, task)) : undefined,
    );
  }
  return { greeting: ["ready"], answer };
}

const replyOf = (line: string): Reply =>
  line.startsWith('["error","stack-overflow"')
    ? { line, shortfall: shortfalls.stackForRecursion }
    : { line };

serve(() => {
  let program: Program;
  let met: ReturnType<typeof meet>;
  // What the file leaves running, such as a timer, is none of the page's business.
  for (const name of ["error", "unhandledrejection"])
    addEventListener(name, (event) => event.preventDefault());
  return async (command) => {
    if ("program" in command) {
      program = command.program;
      met = await (program.isWhole ? startProgram : start)(program);
      return replyOf(JSON.stringify(met.greeting));
    }
    const reply = replyOf((await met.answer?.(command.request)) ?? "");
    // What an overflow has left half done must not be held against a later case.
    if (reply.shortfall && !program.isWhole) met = await start(program);
    return reply;
  };
});
