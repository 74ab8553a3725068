// Asks the judge for batches, and has the server run them, until there is a report.

import type { Downloads } from "./downloads.js";
import type {
  Batch,
  Description,
  Findings,
  Imported,
  Language,
  Outcome,
  Problem,
} from "./protocol.js";
import { Server } from "./server.js";

export interface Submission {
  problem: Problem;
  language: Language;
  source: string;
}

/** The lines are those of the problem file. The first is 0 if there is none. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly line = 0,
    readonly moreLines: number[] = [],
  ) {
    super(line ? `line ${line} of the problem: ${message}` : message);
  }
}

/** Browsers make their clocks coarse on purpose, and add jitter of about one step more. */
function measureTick(): number {
  const steps = [0, 1, 2].map(() => {
    const start = performance.now();
    let now = start;
    while (now === start) now = performance.now();
    return now - start;
  });
  return (2 * Math.min(...steps)) / 1000;
}

const wordsOf = (outcome: Outcome): unknown[] => [
  outcome.line,
  outcome.prints,
  outcome.earlier,
  Number(outcome.isGreeting),
  Number(outcome.lostProcess),
  outcome.shortfall ?? 0,
];

export class Judge {
  readonly server: Server;
  private readonly worker = new Worker(new URL("../worker.js", import.meta.url), {
    type: "module",
  });
  private readonly waiting: ((reply: object) => void)[] = [];
  private readonly tick = measureTick();
  private opened: { key: string; description: Promise<Description> } | undefined;
  private latest: Batch | undefined;

  constructor(downloads: Downloads, module: WebAssembly.Module) {
    this.server = new Server(downloads);
    this.worker.postMessage(module);
    this.worker.onmessage = ({ data }: MessageEvent<object>) => this.waiting.shift()?.(data);
  }

  /** What the task in progress is doing, and how far it has got if that is known. */
  get progress(): { stage: string; fraction: number } {
    const { awaited } = this.server;
    if (awaited !== "Python") return this.latest ?? { stage: "starting", fraction: 0 };
    const fraction = this.server.downloaded(awaited);
    return fraction < 1
      ? { stage: "downloading Python", fraction }
      : { stage: "starting Python", fraction: 0 };
  }

  /** The judge keeps a problem's cases until it is given another. */
  open(problem: Problem): Promise<Description> {
    const words =
      "puzzle" in problem
        ? ["puzzle", problem.puzzle, ...Object.entries(problem.options).flat()]
        : ["file", problem.name, problem.text];
    const key = JSON.stringify(words);
    if (this.opened?.key !== key) this.opened = { key, description: this.ask(["open", ...words]) };
    return this.opened.description;
  }

  /** The text of an HTML page, with its powers and its code marked. */
  async flatten(events: string[]): Promise<string> {
    return (await this.ask<{ text: string }>(["flatten", ...events])).text;
  }

  import(page: string, language: Language, code: string): Promise<Imported> {
    return this.ask(["import", page, language, code]);
  }

  /** The options are as the command's. A problem keeps the count with which it was first judged. */
  async judge(
    { problem, language, source }: Submission,
    width: number,
    signal: AbortSignal,
    { count, search }: { count?: number; search?: number } = {},
  ): Promise<Findings> {
    await this.open(problem);
    return this.carryOut(
      ["judge", language, source, this.tick, width, count ?? 0, search ?? ""],
      signal,
    );
  }

  /** Adds to the latest report. */
  examine(task: "trace" | "repair", signal: AbortSignal): Promise<Findings> {
    return this.carryOut([task], signal);
  }

  private async carryOut(request: unknown[], signal: AbortSignal): Promise<Findings> {
    const began = performance.now();
    this.latest = undefined;
    for (;;) {
      signal.throwIfAborted();
      const reply = await this.ask<Batch | Findings>(request);
      signal.throwIfAborted();
      if (!("jobs" in reply)) return reply;
      this.latest = reply;
      const outcomes = await this.server.serve(reply, signal);
      request = ["resume", (performance.now() - began) / 1000, ...outcomes.flatMap(wordsOf)];
    }
  }

  private async ask<Reply>(words: unknown[]): Promise<Reply> {
    this.worker.postMessage(words);
    const reply = await new Promise<{ error?: string; line?: number; moreLines?: number[] }>(
      (resolve) => this.waiting.push(resolve),
    );
    if (reply.error === undefined) return reply as Reply;
    this.opened = undefined;
    throw new Refused(reply.error, reply.line, reply.moreLines);
  }
}
