// As much of Node as a solution uses: its input, its output and its event loop.

import { print, wantsPrints, type Run } from "./runner.js";
import { show } from "./show.js";

type Listener = (...values: unknown[]) => unknown;

/** Thrown to unwind a program that has ended. */
const exited = Symbol("exited");

export function missingModule(name: string): Error {
  return Object.assign(new Error(`Cannot find module ${name}`), { code: "MODULE_NOT_FOUND" });
}

/** To use what the page leaves out is no fault of the solution's. */
const partOf = <Part extends object>(name: string, part: Part): Part =>
  new Proxy(part, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then")
        return Reflect.get(target, key) as unknown;
      throw missingModule(`'${name}' with ${key}`);
    },
  });

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}
for (const name of ["write", "copy", "equals", "compare", "readInt8", "readUInt8", "writeUInt8"])
  Object.defineProperty(Bytes.prototype, name, { get: (): unknown => Reflect.get(Buffer, name) });

const textOf = (data: unknown): string =>
  data instanceof Uint8Array ? new TextDecoder().decode(data) : String(data);
const bytesOf = (text: string): Bytes => new Bytes(new TextEncoder().encode(text));
const alloc = (size: number): Bytes => new Bytes(size);
const Buffer = partOf("Buffer", {
  alloc,
  allocUnsafe: alloc,
  from: (data: string | number[]) => (typeof data === "string" ? bytesOf(data) : new Bytes(data)),
  concat: (parts: Bytes[]) => bytesOf(parts.join("")),
});

function format([first, ...others]: unknown[]): string {
  const plain = (value: unknown): string => (typeof value === "string" ? value : show(value));
  const start = plain(first).replace(/%[sdif]/g, (mark) =>
    others.length ? plain(others.shift()) : mark,
  );
  return [start, ...others.map(plain)].join(" ");
}

/** A process, whose timers take no time. A function's has no run, and its output is only prints. */
export class Process {
  readonly module = { exports: {} };
  /** What has ended it. */
  ending: { error?: unknown } | undefined;
  private tasks: { id: number; time: number; action: () => unknown }[] = [];
  private time = 0;
  private ids = 0;

  constructor(private readonly run?: Run) {}

  /** Makes it the process that code finds. */
  install(): void {
    const write = (text: unknown): boolean => this.write(textOf(text));
    const log = (values: unknown[]): string => `${values.length ? format(values) : ""}\n`;
    const process = partOf("process", {
      argv: ["node", "solution.js", ...(this.run?.words ?? [])],
      env: {},
      platform: "linux",
      versions: {},
      stdin: this.stdin(),
      stdout: partOf("stdout", { fd: 1, write, end: (text = "") => write(text) }),
      stderr: { write: (text: unknown) => print(String(text)) },
      exit: (status?: number) => this.exit(status),
      nextTick: (action: Listener, ...values: unknown[]) => queueMicrotask(() => action(...values)),
    });
    const modules: Record<string, unknown> = {
      process,
      fs: this.fs(),
      readline: partOf("readline", { createInterface: () => this.lines() }),
      os: partOf("os", { EOL: "\n" }),
    };
    function require(name: string): unknown {
      const found = modules[name.replace(/^node:/, "")];
      if (!found) throw missingModule(`'${name}'`);
      return found;
    }
    const { module } = this;
    Object.assign(globalThis, {
      global: globalThis,
      module,
      exports: module.exports,
      process,
      Buffer,
      require,
    });
    for (const method of ["error", "warn"] as const)
      console[method] = (...values: unknown[]) => wantsPrints() && print(log(values));
    for (const method of ["log", "info", "debug", "table", "dir"] as const)
      console[method] = (...values: unknown[]) => (this.run || wantsPrints()) && write(log(values));
    if (!this.run) return;
    require.main = module;
    const clear = (id: number) => (this.tasks = this.tasks.filter((task) => task.id !== id));
    Object.assign(globalThis, {
      setTimeout: (action: Listener, delay = 0, ...values: unknown[]) =>
        this.later(() => action(...values), delay),
      setImmediate: (action: Listener, ...values: unknown[]) => this.later(() => action(...values)),
      clearTimeout: clear,
    });
  }

  end(error: unknown): void {
    this.ending ??= error === exited ? {} : { error };
  }

  /** Runs the next task, and gives false if there is none. */
  turn(): boolean {
    const task = this.ending ? undefined : this.tasks.shift();
    this.time = task?.time ?? this.time;
    task?.action();
    return task !== undefined;
  }

  /** A function's process never turns, so what waits for its input goes on waiting. */
  private later(action: () => unknown, delay = 0): number {
    this.tasks.push({ id: ++this.ids, time: this.time + delay, action });
    this.tasks.sort((a, b) => a.time - b.time);
    return this.ids;
  }

  private write(text: string): boolean {
    if (!this.run) print(text);
    else if (!this.ending) this.run.write(text);
    if (this.run?.isFull) this.exit();
    return true;
  }

  private exit(status?: number): never {
    const error =
      status || !this.run ? new Error(`it called process.exit(${status ?? 0})`) : exited;
    this.end(error);
    throw error as Error;
  }

  private fs(): object {
    const input = this.run?.input ?? "";
    let unread: Bytes | undefined;
    const write = (
      file: unknown,
      data: string | Uint8Array,
      start = 0,
      length = Infinity,
    ): number => {
      const part = typeof data === "string" ? data : data.subarray(start, start + length);
      if (file === 2) print(textOf(part));
      else this.write(textOf(part));
      return part.length;
    };
    return partOf("fs", {
      existsSync: (file: unknown) => file === "/dev/stdin",
      readFileSync(file: unknown, encoding?: unknown) {
        if (file !== 0 && file !== "/dev/stdin") throw missingModule(`'fs' with ${String(file)}`);
        return encoding ? input : bytesOf(input);
      },
      readSync(_file: number, into: Bytes, offset = 0, length = into.length - offset) {
        const part = (unread ??= bytesOf(input)).subarray(0, length);
        into.set(part, offset);
        unread = unread.subarray(part.length);
        return part.length;
      },
      writeSync: write,
      writeFileSync: (file: unknown, data: string) => write(file, data),
    });
  }

  /** Gives each of the items as an event, and then the last event. A loop may read them instead. */
  private stream(name: string, item: string, last: string, items: () => unknown[]) {
    const listeners: Record<string, Listener[]> = {};
    let unread: unknown[] | undefined;
    let isClosed = false;
    const next = (): unknown => (unread ??= items().reverse()).pop();
    const close = (): void => {
      if (isClosed) return;
      isClosed = true;
      listeners[last]?.forEach((listener) => listener());
    };
    const flow = (): void => {
      for (let value; (value = next()) !== undefined;)
        for (const listener of listeners[item]?.slice() ?? []) listener(value);
      this.later(close);
    };
    const on = (event: string, listener: Listener): unknown => {
      if (event === item || event === last) this.later(flow);
      (listeners[event] ??= []).push(listener);
      return stream;
    };
    const itself = (): unknown => stream;
    const stream = partOf(name, {
      fd: 0,
      on,
      once(event: string, listener: Listener) {
        let calls = 0;
        return on(event, (value) => calls++ || listener(value));
      },
      close,
      resume: itself,
      pause: itself,
      setEncoding: itself,
      [Symbol.asyncIterator]: () => ({
        next: (value = next()) => Promise.resolve({ value, done: value === undefined }),
      }),
    });
    return stream;
  }

  private stdin(): object {
    return this.stream("stdin", "data", "end", () => [this.run?.input ?? ""]);
  }

  private lines(): object {
    const lines = () => (this.run?.input ?? "").replace(/\n$/, "").split("\n");
    return this.stream("readline", "line", "close", lines);
  }
}
