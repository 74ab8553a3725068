import type { Fields, Refusal, Replies } from "./protocol.js";

export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.error);
  }
}

export class Cancelled extends Error {}

interface Waiter {
  resolve(reply: never): void;
  reject(error: Error): void;
}

async function download(path: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`${path} is missing`);
  return response.arrayBuffer();
}

/** Fetched once, so that a new worker needs no network. */
const program = Promise.all([
  download("worker.js").then((source) =>
    URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
  ),
  download("../gauntlet.wasm").then((bytes) => WebAssembly.compile(bytes)),
]);

/** A worker. Ending it is how work is cancelled, which needs no shared memory and no headers. */
export class Engine {
  private worker: Promise<Worker> | undefined;
  private waiting: Waiter[] = [];

  ask<Name extends keyof Replies>(operation: Name, fields: Fields = {}): Promise<Replies[Name]> {
    this.worker ??= this.start();
    this.worker.then(
      (worker) => worker.postMessage(Object.entries({ ...fields, operation }).flat()),
      () => this.fail(),
    );
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    this.worker?.then(
      (worker) => worker.terminate(),
      () => undefined,
    );
    this.worker = undefined;
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }

  private fail(): void {
    this.cancel(new Error("the engine did not load; check the connection and reload the page"));
  }

  private start(): Promise<Worker> {
    const started = program.then(([script, module]) => {
      const worker = new Worker(script, { type: "module" });
      worker.postMessage(module);
      worker.onmessage = ({ data }: MessageEvent<object>) => {
        const waiter = started === this.worker ? this.waiting.shift() : undefined;
        if ("error" in data) waiter?.reject(new Refused(data as Refusal));
        else waiter?.resolve(data as never);
      };
      worker.onerror = () => this.fail();
      return worker;
    });
    return started;
  }
}

/** Runs jobs one after another, so that each sees what the last one did. */
export class Queue {
  private last: Promise<void> = Promise.resolve();
  private era = 0;

  constructor(private readonly report: (error: unknown) => void) {}

  add(job: () => Promise<void>): void {
    const era = this.era;
    this.last = this.last.then(() => (era === this.era ? job() : undefined)).catch(this.report);
  }

  /** Drops the jobs that have not begun. */
  clear(): void {
    this.era++;
  }
}
