// A worker that is one process of a JavaScript solution. It is to the command's drivers what
// gauntlet_driver.js and gauntlet_loading.js are under Node.

import { meet } from "../../src/languages/javascript/embedded/gauntlet_calling.js";
import { describeError } from "../../src/languages/javascript/embedded/gauntlet_errors.js";
import type { Task } from "../../src/languages/javascript/embedded/gauntlet_finding.js";
import { load, type Loader } from "../../src/languages/javascript/embedded/gauntlet_script.js";
import type { Program } from "../src/code/protocol.js";
import { print, serve, wantsPrints } from "./runner.js";
import { show } from "./show.js";

const now = performance.now.bind(performance);
const settle = (promise: unknown): Promise<unknown> => Promise.resolve(promise);

function missingModule(name: string): Error {
  return Object.assign(new Error(`Cannot find module ${name}`), { code: "MODULE_NOT_FOUND" });
}

/** Gives the file as much of Node as one that only computes and prints would use. */
function imitateNode(): { exports: unknown } {
  const module = { exports: {} };
  const stream = { write: (text: unknown) => print(String(text)) };
  Object.assign(globalThis, {
    module,
    exports: module.exports,
    global: globalThis,
    process: { argv: [], env: {}, stdout: stream, stderr: stream },
    require(name: string) {
      throw missingModule(`'${name}'`);
    },
  });
  for (const method of ["log", "error", "warn", "info", "debug", "table", "dir"] as const)
    console[method] = (...values: unknown[]) => {
      if (wantsPrints())
        print(`${values.map((it) => (typeof it === "string" ? it : show(it))).join(" ")}\n`);
    };
  return module;
}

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
  const module = imitateNode();
  const named = (text: string): string => `${text}\n//# sourceURL=${path}`;
  const evaluate = (text: string): unknown => globalThis.eval(named(text));
  const importText = (text: string): Promise<unknown> =>
    import(URL.createObjectURL(new Blob([named(text)], { type: "text/javascript" })));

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
          script.exports = module.exports;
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

serve(() => {
  let answer: ((request: string) => Promise<string>) | undefined;
  // What the file leaves running, such as a timer, is none of the page's business.
  for (const name of ["error", "unhandledrejection"])
    addEventListener(name, (event) => event.preventDefault());
  return async (command) => {
    if (!("program" in command)) return { line: (await answer?.(command.request)) ?? "" };
    const met = await start(command.program);
    answer = met.answer;
    return { line: JSON.stringify(met.greeting) };
  };
});
