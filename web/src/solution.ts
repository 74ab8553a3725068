// The Edit tab's picture: the solution, with cells that can be changed.

import { input, isPlainKey, part, pixelsOf, reportIn, showPicture } from "./dom.js";
import { Engine, Refused } from "./engine.js";
import type { Session, View } from "./session.js";

const longestRouteShown = 400;
const patienceMs = 300;

export function solutionView(session: Session): View {
  const engine = new Engine();
  const board = part("board");
  let cursor = 0;
  let typed = "";
  let slow: ReturnType<typeof setTimeout> | undefined;

  function markCursor(): void {
    const { cells, cols } = session.instance;
    const { cell, linear } = session.puzzle;
    cursor = Math.min(cursor, Math.max(cells.length - 1, 0));
    board.querySelector(".cursor")?.classList.remove("cursor");
    board.querySelector(`[data-cell="${String(cursor)}"]`)?.classList.add("cursor");
    const place = [Math.floor(cursor / cols) + 1, (cursor % cols) + 1].slice(Number(linear));
    part("selected-name").textContent = `${cell} ${place.join(",")}`;
    if (document.activeElement !== input("selected-value"))
      input("selected-value").value = cells[cursor] ?? "";
    part("cursor").textContent = cells.length
      ? `${cell} ${place.join(",")}: ${cells[cursor] ?? ""}`
      : "";
  }

  async function showCells(headline: string): Promise<void> {
    part("answer").textContent = headline;
    part("route").textContent = part("caption").textContent = "";
    showPicture(board, await engine.ask("draw", { ...session.fields, pixels: pixelsOf(board) }));
  }

  function stop(): void {
    engine.cancel();
    clearTimeout(slow);
    part("cancel").hidden = true;
  }

  async function solve(): Promise<void> {
    stop();
    const timer = (slow = setTimeout(() => {
      part("cancel").hidden = false;
      part("answer").textContent = "Solving…";
    }, patienceMs));
    try {
      const solved = await engine.ask("solve", { ...session.fields, pixels: pixelsOf(board) });
      const route = solved.route ?? "";
      showPicture(board, solved);
      part("answer").textContent = solved.title.replace(/^\w+: /, "");
      part("answer").dataset["answer"] = String(solved.answer);
      part("route").textContent =
        route.slice(0, longestRouteShown) + (route.length > longestRouteShown ? "…" : "");
      part("caption").textContent = solved.caption;
      markCursor();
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

  function set(value: string): void {
    if (session.instance.cells.length) session.change("set", { cell: cursor, value });
  }

  function moveCursor(to: number): void {
    if (to >= 0 && to < session.instance.cells.length) cursor = to;
    typed = "";
    markCursor();
  }

  board.addEventListener("click", ({ target }) => {
    const cell = target instanceof SVGElement ? target.dataset["cell"] : undefined;
    if (cell === undefined) return;
    moveCursor(Number(cell));
    set("");
  });

  board.addEventListener("keydown", (event) => {
    const { cols } = session.instance;
    const strides: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -cols,
      ArrowDown: cols,
    };
    const stride = strides[event.key];
    const isNumeric = session.puzzle.alphabet === null;
    if (!isPlainKey(event)) return;
    if (stride !== undefined) {
      moveCursor(cursor + stride);
    } else if (event.key === "Enter" || event.key === " ") {
      typed = "";
      set("");
    } else if (isNumeric && /^(\d|Backspace)$/.test(event.key)) {
      typed = event.key === "Backspace" ? typed.slice(0, -1) : typed + event.key;
      set(typed || "0");
    } else if (event.key.length === 1) {
      set(event.key);
    } else {
      return;
    }
    event.preventDefault();
  });

  board.addEventListener("blur", () => (typed = ""));
  input("selected-value").addEventListener("input", () => {
    if (input("selected-value").value) set(input("selected-value").value);
  });

  part("cancel").addEventListener("click", () => {
    stop();
    board.focus();
    showCells("Cancelled").catch(reportIn(part("problem")));
  });

  return { show, hide: stop };
}
