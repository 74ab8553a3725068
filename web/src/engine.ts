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

/** A worker. Ending it is how work is cancelled, which needs no shared memory and no headers. */
export class Engine {
  private worker: Worker | undefined;
  private waiting: Waiter[] = [];

  ask<Name extends keyof Replies>(operation: Name, fields: Fields = {}): Promise<Replies[Name]> {
    this.worker ??= this.start();
    this.worker.postMessage({ ...fields, operation });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  cancel(reason: Error = new Cancelled()): void {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }

  private start(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<object>) => {
      const waiter = worker === this.worker ? this.waiting.shift() : undefined;
      if ("error" in data) waiter?.reject(new Refused(data as Refusal));
      else waiter?.resolve(data as never);
    };
    worker.onerror = () => {
      this.cancel(new Error("the engine did not load"));
    };
    return worker;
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
