// The Edit tab's picture and answer.

import { Board } from "./board.js";
import { Cursor } from "./cursor.js";
import { part, reportIn } from "./dom.js";
import { Engine, Refused } from "./engine.js";
import type { Session, View } from "./session.js";

const longestRouteShown = 400;
const patienceMs = 300;

/** The paste box has the answer beside it too, since the heading may be out of sight from there. */
function showAnswer(words: string): void {
  part("answer").textContent = part("paste-answer").textContent = words;
}

export function solutionView(session: Session): View {
  const engine = new Engine();
  const board = new Board("board");
  const cursor = new Cursor(session, board);
  let slow: ReturnType<typeof setTimeout> | undefined;

  function showRoute(route: string): void {
    part("route-line").hidden = !route;
    part("route").textContent =
      route.slice(0, longestRouteShown) + (route.length > longestRouteShown ? "…" : "");
    part("route-key").textContent =
      `(${session.puzzle.moves.map(({ name, summary }) => `${name} = ${summary}`).join(", ")})`;
  }

  async function showCells(headline: string): Promise<void> {
    const { instance, fields } = session;
    showAnswer(headline);
    showRoute("");
    part("caption").textContent = "";
    board.show(await engine.ask("draw", { ...fields, ...board.sizeFor(session) }));
    cursor.placeOn(instance);
  }

  function stop(): void {
    engine.cancel();
    clearTimeout(slow);
    part("cancel").hidden = true;
  }

  async function solve(): Promise<void> {
    const { instance, fields } = session;
    stop();
    part("paste-answer").textContent = "";
    const timer = (slow = setTimeout(() => {
      part("cancel").hidden = false;
      showAnswer("Solving…");
    }, patienceMs));
    try {
      const solved = await engine.ask("solve", { ...fields, ...board.sizeFor(session) });
      board.show(solved);
      showAnswer(solved.title.replace(/^\w+: /, ""));
      part("answer").dataset["answer"] = String(solved.answer);
      showRoute(solved.route ?? "");
      part("caption").textContent = solved.caption;
      cursor.placeOn(instance);
    } finally {
      clearTimeout(timer);
      if (timer === slow) part("cancel").hidden = true;
    }
  }

  function show(): void {
    solve().catch((error: unknown) => {
      reportIn(part("problem"))(error);
      if (error instanceof Refused) showCells("Not solved").catch(reportIn(part("problem")));
    });
  }

  board.allowZoom(show);
  part("cancel").addEventListener("click", () => {
    stop();
    board.box.focus();
    showCells("Cancelled").catch(reportIn(part("problem")));
  });

  return { show, hide: stop };
}
