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
import type { Command, Files, Reply } from "../src/code/protocol.js";
import page from "./gauntlet_page.py";
import { print, serve } from "./runner.js";

interface Driver {
  start(process: string, task: string, source: string): string;
  call(process: string, request: string, traces: boolean): string;
}

const mostMemory = 512 * 2 ** 20;
let deadline = Infinity;
/** What Pyodide prints as it dies. */
let lastStack = "";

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
  const [interrupt, readsPerLook] = [2, 64];
  let reads = 0;
  return Object.defineProperty({}, 0, {
    get: () => (++reads % readsPerLook === 0 && performance.now() > deadline ? interrupt : 0),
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
    page,
  }))
    python.FS.writeFile(`/drivers/gauntlet_${name}.py`, text);
  python.runPython("import sys; sys.path.append('/drivers'); import gauntlet_page");
  keep({ snapshot: new Blob([python.makeMemorySnapshot()]) });
  return python;
}

function catchPrints(python: PyodideAPI): void {
  const decoder = new TextDecoder();
  function write(bytes: Uint8Array): number {
    const text = decoder.decode(bytes, { stream: true });
    if (lastStack || text === "Stack (most recent call first):\n") lastStack += text;
    else print(text);
    return bytes.length;
  }
  python.setStdout({ write });
  python.setStderr({ write });
}

function lastWords(error: unknown): Reply {
  const overflowed = /Maximum call stack|too much recursion/.test(String(error));
  const [cause, text] = overflowed
    ? ["stack-overflow", "stack overflow"]
    : ["raised", "it ended the Python interpreter"];
  const place = Number(/File "\/work\/.*", line (\d+)/.exec(lastStack)?.[1] ?? 0);
  return { line: JSON.stringify(["error", cause, place, text, ""]), isLast: true };
}

function obey(driver: Driver, command: Command): Reply {
  deadline = performance.now() + 1000 * command.seconds;
  try {
    const line =
      "program" in command
        ? driver.start(command.process, command.program.task, command.program.source)
        : driver.call(command.process, command.request, command.traces);
    if (performance.now() > deadline) return { line: "" };
    return { line, isLast: line.startsWith('["error", "out-of-memory"') };
  } catch (error) {
    const isAlive = (error as { type?: string }).type === "KeyboardInterrupt";
    return isAlive && performance.now() > deadline ? { line: "" } : lastWords(error);
  }
}

serve(async (files, keep) => {
  limitMemory();
  const python = await boot(files, keep);
  catchPrints(python);
  python.setInterruptBuffer(alarm());
  const driver = python.pyimport("gauntlet_page") as Driver;
  return (command) => obey(driver, command);
});
