// Starts the page, switches between puzzles, and follows the address.

import { codeView, takeCodeLink } from "./code/view.js";
import { setUpControls } from "./controls.js";
import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import { addEntry, currentEntry, readLink, writeLink } from "./link.js";
import { takeNewRelease } from "./offline.js";
import { setUpPasting, showRefused } from "./paste.js";
import { playView } from "./play.js";
import type { Fields } from "./protocol.js";
import { readView } from "./read.js";
import { Session } from "./session.js";
import { setUpSharing } from "./share.js";
import { solutionView } from "./solution.js";
import { keepControlsSteady } from "./steady.js";
import { recall, remember } from "./storage.js";
import { setUpTabs } from "./tabs.js";
import { watchView } from "./watch.js";

function setUpPuzzles(session: Session): void {
  function choose(name: string): void {
    session.afterwards(() => {
      if (name !== session.puzzle.name || currentEntry().exercise)
        addEntry({ exercise: undefined });
    });
    session.choose(name);
  }
  const buttons = session.puzzles.map(({ name }) =>
    make("button", { type: "button", onclick: () => choose(name) }, name),
  );
  part("puzzles").replaceChildren(...buttons);

  function refresh(): void {
    const { puzzle, introduction } = session.instance;
    for (const button of buttons) button.ariaPressed = String(button.textContent === puzzle);
    part("introduction").textContent = introduction;
    for (const notice of document.querySelectorAll<HTMLElement>(".stand-in"))
      notice.hidden = !session.timeline.present.isStandIn || !session.timeline.canUndo;
  }
  for (const button of document.querySelectorAll(".stand-in button"))
    button.addEventListener("click", () => {
      // This button is about to go, and the one that brought it takes the focus.
      part(part("play").hidden ? "telling" : "deal").focus({ preventScroll: true });
      session.undo();
    });
  session.addEventListener("change", refresh);
  refresh();
}

/** Nothing of a damaged link takes effect. Its text goes in its puzzle's paste box, to be mended. */
function showDamagedLink(session: Session, link: Fields, error: unknown): void {
  session.choose(String(link["puzzle"]));
  session.afterwards(() => {
    reportIn(part("problem"))(error);
    part("problem").prepend("This link cannot be opened. ");
    if (session.puzzle.name !== link["puzzle"]) return;
    if (link["text"]) showRefused(session, String(link["text"]), error);
    const options = session.puzzle.options.filter(({ name }) => name in link);
    const list = options.map(({ name }) => `${name} = ${link[name]}`).join(", ");
    if (list) part("problem").append(` Its options were not applied: ${list}.`);
  });
}

/** An entry that has been seen before stands for its instance as that was left, edits and all. */
function followAddress(session: Session): void {
  takeCodeLink(session);
  const link = readLink();
  const { puzzle, thread } = currentEntry();
  if (puzzle && session.resume(puzzle, thread)) return;
  if (link)
    session.edit({
      operation: "open",
      fields: link,
      accepted: ({ notes }) => (part("problem").textContent = notes),
      refused: (error) => showDamagedLink(session, link, error),
    });
  else session.choose(puzzle ?? recall<string>("puzzle") ?? "");
}

async function start(): Promise<void> {
  const session = await Session.open(new Engine());
  await takeNewRelease();
  const keepPlace = (): void => {
    writeLink(session);
    remember("puzzle", session.puzzle.name);
  };
  session.addEventListener("change", keepPlace);
  setUpPuzzles(session);
  setUpControls(session);
  setUpPasting(session);
  setUpSharing(session);
  keepControlsSteady();
  // The message lies over the page, so it gives way to whatever is done next.
  addEventListener("pointerdown", () => (part("problem").textContent = ""));

  followAddress(session);
  addEventListener("popstate", () => followAddress(session));
  setUpTabs(session, {
    edit: solutionView(session),
    play: playView(session),
    watch: watchView(session),
    read: readView(session),
    code: codeView(session),
  });
}

start().catch(reportIn(part("problem")));
