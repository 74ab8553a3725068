// What the workers of both languages share: the conversation with the page, and what is printed.

import {
  endsBatch,
  errorLine,
  type Command,
  type Files,
  type Message,
  type Reply,
  type Round,
} from "../src/code/protocol.js";

const mostPrinted = 10_000;
const now = performance.now.bind(performance);

let port: MessagePort;
let room = 0;

const unsent: Reply[] = [];
let lastSent = 0;

function send(message?: Message): void {
  if (unsent.length) port.postMessage({ replies: unsent.splice(0) } satisfies Message);
  if (message) port.postMessage(message);
  lastSent = now();
}

export const wantsPrints = (): boolean => room > 0;

/** Prints are sent as they come, since a worker that runs out of time sends nothing more. */
export function print(text: string): void {
  if (!wantsPrints()) return;
  send({ prints: text.length < room ? text : `${text.slice(0, room)}\n... and more\n` });
  room -= Math.max(text.length, 1);
}

/** One run of a whole program, from its request to its reply. */
export class Run {
  readonly words: string[];
  readonly input: string;
  private output = "";
  private readonly began = now();

  constructor(
    request: string,
    private readonly mostOutput: number,
  ) {
    const end = request.indexOf("\n");
    this.words = JSON.parse(request.slice(0, end)) as string[];
    this.input = request.slice(end + 1);
  }

  get isFull(): boolean {
    return this.output.length > this.mostOutput;
  }

  write(text: string): void {
    if (!this.isFull) this.output += text;
  }

  /** Takes the line of the error that ended it, if any. */
  reply(error?: string): string {
    if (this.isFull) return errorLine("too-much-output");
    return error ?? `["other",${(now() - this.began) / 1000},""]\n${this.output}`;
  }
}

type Obey = (command: Command) => Promise<Reply> | Reply;

function listen(obey: Obey): void {
  const longestWait = 20;
  let last = Promise.resolve();
  async function answer({ commands, isLight }: Round): Promise<void> {
    let hasEnded = false;
    for (const command of commands) {
      room = command.keepsPrints ? mostPrinted : 0;
      const reply: Reply = hasEnded ? { line: "" } : await obey(command);
      hasEnded = endsBatch(reply.line) || reply.isLast === true;
      unsent.push(reply);
      if (!hasEnded && (!isLight || now() > lastSent + longestWait)) send();
    }
    send();
  }
  port.onmessage = ({ data }: MessageEvent<Round>) => (last = last.then(() => answer(data)));
}

/** The page gets a reply once the runtime has booted, and then one to each command. While it boots, it
 * may ask the page to keep more files for the workers that come after it. */
export function serve(
  boot: (files: Files, keep: (files: Files) => void) => Promise<Obey> | Obey,
): void {
  self.onmessage = async ({ data, ports }: MessageEvent<Files>) => {
    port = ports[0];
    try {
      listen(await boot(data, (files) => send({ files })));
      send({ replies: [{ line: "" }] });
    } catch (error) {
      send({ replies: [{ line: String(error), isLast: true }] });
    }
  };
}
