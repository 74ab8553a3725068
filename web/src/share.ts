// The buttons that take the instance elsewhere. Each first waits for what has just been typed.

import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import { writeLink } from "./link.js";
import { savedGame } from "./play.js";
import type { Session } from "./session.js";

/** A browser may allow copying only during the click, so it is handed the text as a promise. */
async function copy(text: Promise<string>): Promise<void> {
  if (!isSecureContext)
    throw new Error("this browser copies only from https pages; the address bar has the link");
  const content = text.then((words) => new Blob([words], { type: "text/plain" }));
  const item = new ClipboardItem({ "text/plain": content });
  await Promise.all([text, navigator.clipboard.write([item])]);
}

/** Contest form, or JSON if there are options for which contest form has no place. */
function textOf({ instance, puzzle }: Session): string {
  const options: Record<string, unknown> = {};
  for (const { name, kind, fallback, required } of puzzle.options) {
    const value = instance.options[name];
    if (value === undefined || required || value === String(fallback)) continue;
    options[name] =
      kind === "square"
        ? value.split(",").map(Number)
        : kind === "switch"
          ? value === "1"
          : Number(value);
  }
  if (Object.keys(options).length === 0) return instance.text;
  const rows = instance.text.trim().split("\n").slice(1);
  return `${JSON.stringify({ [puzzle.grid]: puzzle.linear ? rows[0] : rows, ...options })}\n`;
}

export function setUpSharing(session: Session): void {
  const engine = new Engine();
  const status = part("shared");

  function link(): string {
    if (!writeLink(session)) throw new Error("this instance is too large for a link");
    return location.href;
  }

  const actions: Record<string, () => Promise<string>> = {
    async "copy-link"() {
      await copy(session.settled().then(link));
      return "Link copied.";
    },
    async "copy-text"() {
      await copy(session.settled().then(() => textOf(session)));
      return "Instance copied.";
    },
    async download() {
      await session.settled();
      // A game is saved as it stands, since its solution would show what it hides.
      const { moves, gaveUp } = savedGame(session);
      const { svg } = await (part("play").hidden
        ? engine.ask("solve", session.fields)
        : engine.ask("play", { ...session.fields, moves, finish: gaveUp ? "yes" : "" }));
      const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      make("a", { href, download: `${session.instance.puzzle}.svg` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return "Picture saved.";
    },
  };
  for (const [id, action] of Object.entries(actions))
    part(id).addEventListener("click", () => {
      status.textContent = "";
      action().then((words) => (status.textContent = words), reportIn(status));
    });
  session.addEventListener("change", () => {
    engine.cancel();
    status.textContent = "";
  });
}
