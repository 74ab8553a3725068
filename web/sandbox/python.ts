// A worker with one Python interpreter, which gauntlet_page.py shares out among processes.

import { loadPyodide, type PyodideAPI } from "pyodide";
import lockFile from "pyodide/pyodide-lock.json";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import calling from "../../src/languages/python/embedded/gauntlet_calling.py";
import errors from "../../src/languages/python/embedded/gauntlet_errors.py";
import finding from "../../src/languages/python/embedded/gauntlet_finding.py";
import loading from "../../src/languages/python/embedded/gauntlet_loading.py";
import nodes from "../../src/languages/python/embedded/gauntlet_nodes.py";
import site from "../../src/languages/python/embedded/gauntlet_site.py";
import tracing from "../../src/languages/python/embedded/gauntlet_tracing.py";
import {
  errorLine,
  shortfalls,
  type Command,
  type Files,
  type Program,
  type Reply,
} from "../src/code/protocol.js";
import depth from "./gauntlet_depth.py";
import page from "./gauntlet_page.py";
import whole from "./gauntlet_whole.py";
import { print, Run, serve } from "./runner.js";

interface Driver {
  start(process: string, task: string, source: string, isWhole: boolean): string;
  call(process: string, request: string, traces: boolean): string;
  /** Gives the line of the error that ended it, if any. */
  run(process: string, words: string, input: string, traces: boolean): string | undefined;
}

/** Python's C functions, which Pyodide's types leave out. */
interface Interpreter {
  stackSave(): number;
  _PyThreadState_Get(): number;
  _PyUnstable_ThreadState_SetStackProtection(thread: number, start: number, size: number): void;
  _PyUnstable_ThreadState_ResetStackProtection(thread: number): void;
}

const mostMemory = 512 * 2 ** 20;
/** How Python fails where a number must fit in a machine word, which has 32 bits here. */
const needsLongerWord =
  /OverflowError: (Python int too large to convert to C (ssize_t|long)|.*unsigned long)|ValueError: .*islice.*maxsize/;
let deadline = Infinity;
/** What Pyodide prints as it dies. */
let lastStack = "";
let run: Run | undefined;
const programs = new Map<string, Program & { hasNodes: boolean }>();

/** Past the limit, Python finds that it can get no more, and raises a MemoryError. */
function limitMemory(): void {
  const pageSize = 2 ** 16;
  const grow = Reflect.get(WebAssembly.Memory.prototype, "grow");
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * pageSize > mostMemory) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

/** Python keeps reading this for a signal. It is meant to be shared memory, which would need special
 * headers, but a getter that reads the clock serves as well. So an endless loop costs no restart. */
function alarm(): Int32Array {
  const [interrupt, readsPerLook, timeToTidy] = [2, 64, 50];
  let [reads, lastRung] = [0, 0];
  return Object.defineProperty({}, 0, {
    get() {
      if (++reads % readsPerLook || performance.now() < Math.max(deadline, lastRung + timeToTidy))
        return 0;
      lastRung = performance.now();
      return interrupt;
    },
    set: () => undefined,
  }) as Int32Array;
}

/** Starting takes seconds, and ten times less from a snapshot of the memory. So the first worker makes
 * one, before any person's code has run, and the page hands it to the others. */
async function boot(files: Files, keep: (files: Files) => void): Promise<PyodideAPI> {
  // Nothing can be fetched here, so the page has handed over what Pyodide will ask for.
  self.fetch = (url) => Promise.resolve(new Response(files[(url as URL).pathname.slice(1)]));
  const snapshot: Blob | undefined = files["snapshot"];
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    ...(snapshot ? { _loadSnapshot: snapshot.arrayBuffer() } : { _makeSnapshot: true }),
  });
  if (snapshot) return python;
  python.FS.mkdirTree("/drivers");
  for (const [name, text] of Object.entries({
    calling,
    errors,
    finding,
    loading,
    nodes,
    site,
    tracing,
    depth,
    page,
    whole,
  }))
    python.FS.writeFile(`/drivers/gauntlet_${name}.py`, text);
  python.runPython("import sys; sys.path.append('/drivers'); import gauntlet_page");
  keep({ snapshot: new Blob([python.makeMemorySnapshot()]) });
  return python;
}

function catchPrints(python: PyodideAPI): void {
  const writer = (isOutput: boolean, decoder = new TextDecoder()) => ({
    write(bytes: Uint8Array): number {
      const text = decoder.decode(bytes, { stream: true });
      if (lastStack || text === "Stack (most recent call first):\n") lastStack += text;
      else if (run && isOutput) run.write(text);
      else print(text);
      if (run?.isFull) deadline = 0;
      return bytes.length;
    },
  });
  python.setStdout(writer(true));
  python.setStderr(writer(false));
}

/** Python frees a chain of objects by recursing in C, until it sees that its stack is nearly full. It
 * cannot see the browser's, so this tells it of one that is small enough. That also cuts short any
 * recursion through C, and so is only for code that needs it. */
function pretendSmallStack(interpreter: Interpreter): void {
  // It puts off freeing once 32 KiB are left, and takes that up again only above 48.
  const size = 52 * 2 ** 10;
  const thread = interpreter._PyThreadState_Get();
  interpreter._PyUnstable_ThreadState_SetStackProtection(
    thread,
    interpreter.stackSave() - size,
    size,
  );
}

/** Recursion leaves many frames, and freeing a chain leaves few. */
function lastWords(error: unknown): Reply {
  const manyFrames = 50;
  if (!/Maximum call stack|too much recursion/.test(String(error))) {
    const text = `the browser's Python stopped while running it (${String(error)})`;
    return { line: errorLine("not-callable", text), isLast: true };
  }
  const place = Number(/File "\/work\/.*", line (\d+)/.exec(lastStack)?.[1] ?? 0);
  const isDeep = lastStack.split("\n").length > manyFrames;
  return {
    line: errorLine("stack-overflow", "stack overflow", place),
    shortfall: isDeep ? shortfalls.stackForRecursion : shortfalls.stackForPython,
    isLast: true,
  };
}

function carryOut(driver: Driver, interpreter: Interpreter, command: Command): string {
  const { process } = command;
  interpreter._PyUnstable_ThreadState_ResetStackProtection(interpreter._PyThreadState_Get());
  if ("program" in command) {
    const { task, source, isWhole } = command.program;
    const hasNodes = (JSON.parse(task) as { has_nodes: boolean }).has_nodes;
    programs.set(process, { ...command.program, hasNodes });
    return driver.start(process, task, source, isWhole);
  }
  const { request, traces, hasLongChains } = command;
  const { isWhole, mostOutput, hasNodes } = programs.get(process)!;
  if (hasNodes || hasLongChains) pretendSmallStack(interpreter);
  if (!isWhole) return driver.call(process, request, traces);
  run = new Run(request, mostOutput);
  return run.reply(driver.run(process, run.words.join(" "), run.input, traces));
}

function obey(driver: Driver, interpreter: Interpreter, command: Command): Reply {
  deadline = performance.now() + 1000 * command.seconds;
  run = undefined;
  const late = (): Reply => ({ line: run?.isFull ? run.reply() : "" });
  try {
    const line = carryOut(driver, interpreter, command);
    if (performance.now() > deadline) return late();
    if (/^\["error", "[^"]*", \d+, "\w+: (Stack overflow \(used|Parser stack)/.test(line))
      return { line: errorLine("stack-overflow"), shortfall: shortfalls.stackForPython };
    if (line.startsWith('["error"') && needsLongerWord.test(line))
      return { line, shortfall: shortfalls.wordSize };
    return { line, isLast: line.startsWith('["error", "out-of-memory"') };
  } catch (error) {
    const isAlive = (error as { type?: string }).type === "KeyboardInterrupt";
    return isAlive && performance.now() > deadline ? late() : lastWords(error);
  }
}

serve(async (files, keep) => {
  limitMemory();
  const python = await boot(files, keep);
  catchPrints(python);
  python.setInterruptBuffer(alarm());
  const driver = python.pyimport("gauntlet_page") as Driver;
  const interpreter = Reflect.get(python, "_module") as Interpreter;
  return (command) => obey(driver, interpreter, command);
});
