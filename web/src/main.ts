// Starts the page, and switches between puzzles and tabs.

import { codeView } from "./code/view.js";
import { paste, setUpControls } from "./controls.js";
import { byId, make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import { readLink, writeLink } from "./link.js";
import { playView } from "./play.js";
import { fieldsOf, type Fields, type Instance } from "./protocol.js";
import { readView } from "./read.js";
import { Session, type View } from "./session.js";
import { setUpSharing } from "./share.js";
import { solutionView } from "./solution.js";
import { watchView } from "./watch.js";

function setUpTabs(session: Session): void {
  const views: [string, View][] = [
    ["edit", solutionView(session)],
    ["play", playView(session)],
    ["watch", watchView(session)],
    ["read", readView(session)],
    ["code", codeView(session)],
  ];
  let current = 0;
  const show = (): void => views[current]?.[1].show();

  function open(chosen: number): void {
    views[current]?.[1].hide();
    current = chosen;
    part("problem").textContent = "";
    views.forEach(([name], index) => {
      Object.assign(part(`${name}-tab`), {
        ariaSelected: String(index === current),
        tabIndex: index === current ? 0 : -1,
      });
      part(name).hidden = index !== current;
    });
    show();
  }

  views.forEach(([name], index) => {
    part(`${name}-tab`).addEventListener("click", () => {
      open(index);
      if (name === "play") part("game").focus({ preventScroll: true });
    });
    part(`${name}-tab`).addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      open((index + (key === "ArrowLeft" ? views.length - 1 : 1)) % views.length);
      part(`${views[current]?.[0] ?? name}-tab`).focus();
    });
  });
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) show();
    width = innerWidth;
  });
  session.addEventListener("change", show);
  open(0);
}

function setUpPuzzles(session: Session): void {
  const lastSeen = new Map<string, Instance>();
  const buttons = session.puzzles.map(({ name, opening }) =>
    make(
      "button",
      {
        type: "button",
        onclick: () => {
          if (name === session.instance.puzzle) return;
          const earlier = lastSeen.get(name);
          session.change("open", earlier ? fieldsOf(earlier) : { puzzle: name, text: opening });
        },
      },
      name,
    ),
  );
  part("puzzles").replaceChildren(...buttons);

  function refresh(): void {
    const { name, introduction } = session.puzzle;
    lastSeen.set(name, session.instance);
    for (const button of buttons) button.ariaPressed = String(button.textContent === name);
    part("introduction").textContent = introduction;
    document.title = `${name} · Gauntlet`;
  }
  session.addEventListener("change", refresh);
  refresh();
}

/** A damaged link's text goes in the paste box, under its puzzle and options, to be mended. */
function openDamagedLink(session: Session, link: Fields, error: unknown): void {
  const puzzle = session.puzzles.find(({ name }) => name === link["puzzle"]);
  const explain = (): void => {
    reportIn(part("problem"))(error);
    part("problem").prepend("This link cannot be opened. ");
  };
  if (puzzle) {
    const text = String(link["text"] ?? "");
    byId("paste", HTMLTextAreaElement).value = text;
    session.change("open", { puzzle: puzzle.name, text: puzzle.opening });
    session.change("open", { ...link, text: puzzle.opening }, () => undefined);
    paste(session, text);
  }
  session.afterwards(explain);
}

async function start(): Promise<void> {
  const engine = new Engine();
  const { puzzles } = await engine.ask("describe");
  const link = readLink();
  const first = puzzles.find(({ name }) => name === link?.["puzzle"]) ?? puzzles[0];
  const linked = link && (await engine.ask("open", link).catch(() => undefined));
  const instance =
    linked || (await engine.ask("open", { puzzle: first?.name ?? "", text: first?.opening ?? "" }));
  const session = new Session(engine, puzzles, instance);

  setUpPuzzles(session);
  setUpControls(session);
  setUpSharing(session);
  setUpTabs(session);
  session.addEventListener("change", () => writeLink(session.instance));
  const follow = (fields: Fields | undefined): void => {
    if (fields)
      session.change("open", fields, (error) => {
        openDamagedLink(session, fields, error);
      });
  };
  addEventListener("hashchange", () => {
    follow(readLink());
  });
  if (!linked) follow(link);
}

start().catch(reportIn(part("problem")));
