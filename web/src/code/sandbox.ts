// Workers in a frame that has neither the page's origin nor a network. See static/code/sandbox.html.

import { make } from "../dom.js";
import { addressOf } from "./downloads.js";
import { errorLine, type Files, type Message, type Reply, type Round } from "./protocol.js";

const secondsToBoot = 120;
const secondsToAnswer = 5;

/** Gives undefined if the time runs out first. */
async function within<Value>(seconds: number, promise: Promise<Value>): Promise<Value | undefined> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), 1000 * seconds);
  });
  return Promise.race([promise, late]).finally(() => clearTimeout(timer));
}

export class Sandbox {
  isAlive = true;
  private readonly frame = make("iframe", { hidden: true, src: addressOf("sandbox.html").href });
  private readonly loaded = new Promise((resolve) => (this.frame.onload = resolve));
  private started = 0;

  constructor() {
    document.body.append(this.frame);
  }

  async start(script: Blob, files: Files): Promise<{ id: number; port: MessagePort }> {
    await this.loaded;
    const id = ++this.started;
    return { id, port: this.post({ id, script, files }) };
  }

  /** Closes the frame unless it answers. It may have failed to load, and a worker that fills its
   * heap takes the frame's process with it. */
  check(): Promise<void> {
    return this.stop(0);
  }

  /** This checks the frame too. */
  async stop(id: number): Promise<void> {
    if (!this.isAlive) return;
    const port = this.post({ id });
    if (!(await within(secondsToAnswer, new Promise((resolve) => (port.onmessage = resolve)))))
      this.close();
    port.close();
  }

  private close(): void {
    this.isAlive = false;
    this.frame.remove();
  }

  private post(message: object): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.frame.contentWindow?.postMessage(message, "*", [port2]);
    return port1;
  }
}

export type Answer = Reply & { prints: string };

/** One worker. It answers commands in order, and code that it runs could forge those answers. */
export class Runner {
  /** What it made for later runners. This can be trusted only until its first command. */
  kept: Files = {};
  private isStopped = false;
  private readonly awaited: { seconds: number; resolve: (answer: Answer) => void }[] = [];
  private prints = "";
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly id: number,
    private readonly port: MessagePort,
  ) {
    port.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("prints" in data) this.prints += String(data.prints);
      else if ("files" in data) this.kept = data.files;
      else this.take(data.replies);
    };
  }

  static async start(sandbox: Sandbox, script: Blob, files: Files): Promise<Runner> {
    const { id, port } = await sandbox.start(script, files);
    const runner = new Runner(sandbox, id, port);
    const pulse = setInterval(() => (sandbox.isAlive ? void sandbox.check() : runner.stop()), 1000);
    const { line, isLast } = await runner.nextAnswer(secondsToBoot);
    clearInterval(pulse);
    if (!isLast) return runner;
    if (!sandbox.isAlive)
      throw new Error("the sandbox did not start; check the connection, and try again");
    throw new Error(`this browser could not start the language${line ? `: ${line}` : ""}`);
  }

  get isAlive(): boolean {
    return !this.isStopped && this.sandbox.isAlive;
  }

  /** It is stopped if it is late with any answer by more than the grace. */
  obey(round: Round, grace: number): Promise<Answer>[] {
    this.port.postMessage(round);
    return round.commands.map(({ seconds }) => this.nextAnswer(seconds + grace));
  }

  /** The reply answers the command in progress, unless it turns out that the frame has died. */
  stop(reply: Reply = { line: "" }): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.port.close();
    clearTimeout(this.watchdog);
    void this.sandbox.stop(this.id).then(() => {
      const line = reply.line || (this.sandbox.isAlive ? "" : errorLine("out-of-memory"));
      for (const { resolve } of this.awaited.splice(0))
        resolve({ ...reply, line, prints: this.prints, isLast: true });
    });
  }

  private nextAnswer(seconds: number): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.awaited.push({ seconds, resolve }) === 1) this.watch();
    });
  }

  private take(replies: Reply[]): void {
    for (const each of replies) {
      const reply = { ...each, line: String(each.line) };
      if (reply.isLast) return this.stop(reply);
      this.awaited.shift()?.resolve({ ...reply, prints: this.prints });
      this.prints = "";
    }
    this.watch();
  }

  private watch(): void {
    const [next] = this.awaited;
    clearTimeout(this.watchdog);
    if (next) this.watchdog = setTimeout(() => this.stop(), 1000 * next.seconds);
  }
}
