// What the workers of both languages share: the conversation with the page, and what is printed.

import {
  endsBatch,
  type Command,
  type Files,
  type Message,
  type Reply,
} from "../src/code/protocol.js";

const mostPrinted = 10_000;

let port: MessagePort;
let room = 0;

const send = (message: Message): void => port.postMessage(message);

export const wantsPrints = (): boolean => room > 0;

/** Prints are sent as they come, since a worker that runs out of time sends nothing more. */
export function print(text: string): void {
  if (!wantsPrints()) return;
  send({ prints: text.length < room ? text : `${text.slice(0, room)}\n... and more\n` });
  room -= Math.max(text.length, 1);
}

type Obey = (command: Command) => Promise<Reply> | Reply;

function listen(obey: Obey): void {
  let last = Promise.resolve();
  let endedRound = 0;
  async function answer(command: Command): Promise<void> {
    room = command.keepsPrints ? mostPrinted : 0;
    const reply = command.round === endedRound ? { line: "" } : await obey(command);
    if (endsBatch(reply.line)) endedRound = command.round;
    send(reply);
  }
  port.onmessage = ({ data }: MessageEvent<Command>) => (last = last.then(() => answer(data)));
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
      send({ line: "" });
    } catch (error) {
      send({ line: String(error), isLast: true });
    }
  };
}
