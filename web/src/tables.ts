// Tables that may be wider than the screen.

import { make } from "./dom.js";
import type { Entry, Puzzle } from "./protocol.js";

/** Puts a table that is on the page into a box that scrolls, and says so if it does. */
export function letScroll(table: HTMLTableElement): void {
  const box = make("div", {
    className: "scroller",
    tabIndex: 0,
    role: "group",
    ariaLabel: "Table",
  });
  table.replaceWith(box);
  box.append(table);
  if (box.scrollWidth > box.clientWidth)
    box.before(make("p", { className: "quiet scrolls" }, "This table scrolls sideways →"));
}

/** A strategy's table so far. The cell of the latest entry has the class "latest". */
export function entryTable(entries: Entry[], puzzle: Puzzle): HTMLTableElement {
  const cells = new Map<string, (number | string)[]>();
  for (const [row, col, value] of entries) {
    const place = [row, col].join();
    cells.set(place, [...(cells.get(place) ?? []), value ?? "∞"]);
  }
  const latest = entries.at(-1)?.slice(0, 2).join();
  const labels = (axis: 0 | 1): number[] =>
    [...new Set(entries.map((entry) => entry[axis]))].sort((a, b) => a - b);
  const cols = labels(1);
  const heading = (scope: string, label: string | number) => make("th", { scope }, String(label));
  const cell = (place: string) =>
    make(
      "td",
      { className: place === latest ? "latest" : "" },
      make("span", {}, cells.get(place)?.join(", ") ?? ""),
    );
  return make(
    "table",
    {},
    make(
      "tr",
      {},
      heading("col", puzzle.linear ? puzzle.tally : "row"),
      ...cols.map((col) => heading("col", col)),
    ),
    ...labels(0).map((row) =>
      make("tr", {}, heading("row", row), ...cols.map((col) => cell([row, col].join()))),
    ),
  );
}
