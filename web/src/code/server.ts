// Serves the judge's batches, as src/run/server.c does for the command.

import type { Downloads } from "./downloads.js";
import {
  endsBatch,
  shortfalls,
  type Batch,
  type Files,
  type Job,
  type Language,
  type Outcome,
  type Reply,
} from "./protocol.js";
import { Runner, Sandbox, type Answer } from "./sandbox.js";

interface Runtime {
  script: string;
  files: string[];
  /** It is slow to start, so one runner has all of the solution's processes, and one the problem's. */
  isShared: boolean;
  /** Seconds. Python stops itself at the time limit, unless it is stuck in one operation. */
  grace: number;
}

const runtimes: Record<Language, Runtime> = {
  JavaScript: { script: "javascript.js", files: [], isShared: false, grace: 0.15 },
  Python: {
    script: "python.js",
    files: ["pyodide.asm.wasm", "python_stdlib.zip"],
    isShared: true,
    grace: 1,
  },
};

interface Process {
  runner: Runner;
  served: number;
  isShared: boolean;
}

interface Call {
  /** Of its process. */
  name: string;
  request: string;
  earlier: number;
  answer?: Promise<Answer> | undefined;
}

const processOf = ({ part }: Batch, { lane }: Job): string => `${part}/${lane}`;

export class Server {
  /** The language that a job is waiting for, if any. */
  awaited: Language | undefined;
  private sandbox: Sandbox | undefined;
  private readonly kept: Partial<Record<Language, Files>> = {};
  private readonly processes = new Map<string, Process>();
  private readonly sharedRunners = new Map<"solution" | "problem", Promise<Runner>>();
  /** The shared runners that have run code. */
  private readonly used = new Set<Runner>();
  /** The parts that have ended an interpreter, as freeing a long chain of objects does. */
  private readonly chainMakers = new Set<number>();

  constructor(private readonly downloads: Downloads) {}

  /** How much of the language has been downloaded, from 0 to 1. */
  downloaded(language: Language): number {
    const { script, files } = runtimes[language];
    return this.downloads.fraction([script, ...files]);
  }

  /** There are no outcomes for the jobs after one that ends the batch. */
  async serve(batch: Batch, signal: AbortSignal): Promise<Outcome[]> {
    if (batch.startsAnew) this.endProcesses();
    const outcomes: Outcome[] = [];
    let secondsLeft = batch.totalSeconds || Infinity;
    for (let job; secondsLeft > 0 && (job = batch.jobs[outcomes.length]);) {
      const greeting = this.isReadyFor(batch, job)
        ? undefined
        : await this.load(batch, job, signal);
      if (greeting?.isLast && this.takeMoreCare(batch, greeting)) continue;
      const began = performance.now();
      if (greeting && (greeting.lostProcess || !job.request)) outcomes.push(greeting);
      else outcomes.push(...(await this.callFrom(batch, outcomes.length, signal)));
      secondsLeft -= (performance.now() - began) / 1000;
      if (greeting?.lostProcess || outcomes.some(({ line }) => endsBatch(line))) break;
    }
    return outcomes;
  }

  /** Starts a language ahead of the solution's first job. If that fails, the job will say so. */
  warmUp(language: Language): void {
    if (runtimes[language].isShared) this.sharedRunner(language, "solution").catch(() => undefined);
  }

  /** Ends every process, and every interpreter that has run any code. */
  clear(): void {
    this.endProcesses();
    for (const runner of this.used) runner.stop();
    this.used.clear();
    this.chainMakers.clear();
  }

  private isReadyFor(batch: Batch, job: Job): boolean {
    return !job.fresh && this.processes.get(processOf(batch, job))?.runner.isAlive === true;
  }

  private async load(batch: Batch, job: Job, signal: AbortSignal): Promise<Outcome> {
    const { program } = batch;
    const process = processOf(batch, job);
    const { runner } = await this.startProcess(batch, process, signal);
    const command = { process, program, seconds: program.secondsToLoad, keepsPrints: false };
    const round = { commands: [command], isLight: false };
    const answer = await runner.obey(round, runtimes[program.language].grace)[0]!;
    signal.throwIfAborted();
    const lostProcess = !answer.line.startsWith('["ready"');
    if (lostProcess) this.endProcess(process);
    return { ...answer, earlier: 0, isGreeting: true, lostProcess };
  }

  /** Sends at once as many jobs as need no new process, since waiting for each answer would take
   * longer than most cases do. Each runner gets its share in one message. */
  private send(batch: Batch, first: number): Call[] {
    const { program, seconds, keepsPrints, traces, isLight } = batch;
    const settings = {
      seconds,
      keepsPrints,
      traces,
      hasLongChains: this.chainMakers.has(batch.part),
    };
    const calls: Call[] = [];
    const shares = new Map<Runner, Call[]>();
    // Jobs cannot be called back, so a batch with a budget goes out in rounds that double.
    for (const job of batch.jobs.slice(first, batch.totalSeconds ? 2 * first + 1 : undefined)) {
      const name = processOf(batch, job);
      const process = this.processes.get(name);
      if (!process || (calls.length && !this.isReadyFor(batch, job))) break;
      const call = { name, request: job.request, earlier: process.served++ };
      calls.push(call);
      if (!shares.get(process.runner)?.push(call)) shares.set(process.runner, [call]);
    }
    for (const [runner, share] of shares) {
      const commands = share.map(({ name, request }) => ({ ...settings, process: name, request }));
      const answers = runner.obey({ commands, isLight }, runtimes[program.language].grace);
      for (const [at, call] of share.entries()) call.answer = answers[at];
    }
    return calls;
  }

  private async callFrom(batch: Batch, first: number, signal: AbortSignal): Promise<Outcome[]> {
    const calls = this.send(batch, first);
    const outcomes: Outcome[] = [];
    for (const { name, earlier, answer } of calls) {
      const reply = await answer!;
      signal.throwIfAborted();
      if (reply.isLast && this.takeMoreCare(batch, reply)) break;
      const lostProcess =
        reply.isLast || !reply.line || reply.shortfall === shortfalls.stackForPython;
      outcomes.push({ ...reply, earlier, isGreeting: false, lostProcess });
      if (lostProcess) this.endProcess(name);
      if (lostProcess || endsBatch(reply.line)) break;
    }
    // The judge will not hear of the later calls, so no process may remember them.
    for (const { name } of calls.slice(outcomes.length)) this.endProcess(name);
    return outcomes;
  }

  /** After a runner's end, gives true if the job is to be tried again in a more careful way. One that
   * is stopped in a light batch takes replies with it, so the job at fault is not yet known. */
  private takeMoreCare(batch: Batch, { line, shortfall }: Reply): boolean {
    if (shortfall === shortfalls.stackForPython && !this.chainMakers.has(batch.part))
      this.chainMakers.add(batch.part);
    else if (batch.isLight && !shortfall && endsBatch(line)) batch.isLight = false;
    else return false;
    return true;
  }

  private async startProcess(batch: Batch, name: string, signal: AbortSignal): Promise<Process> {
    const { language } = batch.program;
    this.endProcess(name);
    this.awaited = language;
    const runner = await (
      runtimes[language].isShared
        ? this.sharedRunner(language, batch.part ? "problem" : "solution")
        : this.startRunner(language)
    ).finally(() => (this.awaited = undefined));
    const process = { runner, served: 0, isShared: runtimes[language].isShared };
    if (signal.aborted && !process.isShared) runner.stop();
    signal.throwIfAborted();
    if (process.isShared) this.used.add(runner);
    this.processes.set(name, process);
    return process;
  }

  private endProcess(name: string): void {
    const process = this.processes.get(name);
    if (process && !process.isShared) process.runner.stop();
    this.processes.delete(name);
  }

  private endProcesses(): void {
    for (const name of this.processes.keys()) this.endProcess(name);
  }

  private async startRunner(language: Language): Promise<Runner> {
    const { script, files } = runtimes[language];
    const named = async (name: string) => [name, await this.downloads.get(name)] as const;
    const [code, others] = await Promise.all([
      this.downloads.get(script),
      Promise.all(files.map(named)),
    ]);
    const given = { ...Object.fromEntries(others), ...this.kept[language] };
    const start = (): Promise<Runner> => {
      if (!this.sandbox?.isAlive) this.sandbox = new Sandbox();
      return Runner.start(this.sandbox, code, given);
    };
    // The frame may have died of an earlier job, and then the second try gets a new one.
    const runner = await start().catch(start);
    this.kept[language] ??= runner.kept;
    return runner;
  }

  /** Each waits for the one before, so that two callers never start two. */
  private sharedRunner(language: Language, owner: "solution" | "problem"): Promise<Runner> {
    const last = this.sharedRunners.get(owner)?.catch(() => undefined);
    const runner = Promise.resolve(last).then((it) =>
      it?.isAlive ? it : this.startRunner(language),
    );
    this.sharedRunners.set(owner, runner);
    return runner;
  }
}
