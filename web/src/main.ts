// Starts the page, switches between puzzles, and follows the address.

import { codeView, takeCodeLink } from "./code/view.js";
import { setUpControls } from "./controls.js";
import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import { addEntry, currentEntry, readLink, writeLink } from "./link.js";
import { paste, setUpPasting } from "./paste.js";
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
    document.title = `${puzzle} · Gauntlet`;
  }
  session.addEventListener("change", refresh);
  refresh();
}

/** A damaged link's text goes in the paste box, under its puzzle and options, to be mended. */
function openDamagedLink(session: Session, link: Fields, error: unknown): void {
  const { puzzle, text = "", ...options } = link;
  session.choose(String(puzzle));
  session.afterwards(() => {
    if (session.puzzle.name === puzzle) {
      session.change("open", options, () => undefined);
      paste(session, String(text));
    }
    session.afterwards(() => {
      reportIn(part("problem"))(error);
      part("problem").prepend("This link cannot be opened. ");
    });
  });
}

/** An address without an instance stands for its puzzle as it was left, or else for `bare`. */
function followAddress(session: Session, bare: () => void): void {
  takeCodeLink(session);
  const link = readLink();
  const { puzzle } = currentEntry();
  if (link)
    session.edit({
      operation: "open",
      fields: link,
      accepted: ({ notes }) => (part("problem").textContent = notes),
      refused: (error) => openDamagedLink(session, link, error),
    });
  else if (puzzle) session.choose(puzzle);
  else bare();
}

async function start(): Promise<void> {
  const session = await Session.open(new Engine());
  const { name, opening } = session.puzzle;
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

  followAddress(session, () => {
    const earlier = recall<string>("puzzle");
    if (!earlier) return;
    session.choose(earlier);
    session.afterwards(keepPlace);
  });
  addEventListener("popstate", () => {
    followAddress(session, () => session.change("open", { puzzle: name, text: opening }));
  });
  setUpTabs(session, {
    edit: solutionView(session),
    play: playView(session),
    watch: watchView(session),
    read: readView(session),
    code: codeView(session),
  });
}

start().catch(reportIn(part("problem")));
