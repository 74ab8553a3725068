// The Edit tab's forms: size, options, examples, generating, and Undo.

import { fillChoices, input, make, part, select, sentence } from "./dom.js";
import type { Fields, Option, Puzzle } from "./protocol.js";
import type { Edit, Session } from "./session.js";
import { revealSoon } from "./steady.js";
import { editOnInput, showValue } from "./typing.js";

function optionField(session: Session, { name, kind, least, most }: Option): HTMLElement {
  const field = make("input", { id: `option-${name}` });
  if (kind === "switch") field.type = "checkbox";
  if (kind === "square") field.placeholder = "row,col";
  if (kind === "number") Object.assign(field, { type: "number", min: least, max: most });
  editOnInput(session, field, (typed) => {
    const value = kind === "switch" ? String(field.checked) : typed.trim();
    if (value || kind === "square") return { operation: "open", fields: { [name]: value } };
  });
  return make("label", {}, name, field);
}

function widthName(puzzle: Puzzle): string {
  return puzzle.linear ? "length" : "columns";
}

function describeShape({ shapes }: Puzzle): void {
  part("shape-help").textContent = sentence(shapes[select("shape").selectedIndex]?.summary ?? "");
}

/** Replaces the instance, and brings its picture into view. */
function load(session: Session, operation: Edit["operation"], fields: Fields, origin = {}): void {
  session.edit({ operation, fields, origin, accepted: () => revealSoon(part("outcome")) });
}

function showPuzzle(session: Session, puzzle: Puzzle): void {
  part("options").replaceChildren(...puzzle.options.map((option) => optionField(session, option)));
  part("option-help").textContent = puzzle.options
    .map(({ name, help }) => `${name}: ${help}.`)
    .join(" ");
  part("height-label").hidden = puzzle.linear;
  part("width-name").textContent = widthName(puzzle);
  const noOptions = Object.fromEntries(puzzle.options.map(({ name }) => [name, ""]));
  part("examples").replaceChildren(
    ...puzzle.examples.map((text, index) =>
      make(
        "button",
        {
          type: "button",
          ariaLabel: `Example ${String(index + 1)}`,
          // An example has its own rules, whatever the fields say.
          onclick: () => load(session, "open", { ...noOptions, text }, { chosen: {} }),
        },
        String(index + 1),
      ),
    ),
  );
  fillChoices(select("shape"), puzzle.shapes);
  describeShape(puzzle);
  input("size").value = String(puzzle.usualSize);
}

function showInstance({ instance, puzzle, timeline }: Session): void {
  showValue(input("height"), String(instance.rows));
  showValue(input("width"), String(instance.cols));
  for (const { name, kind, fallback } of puzzle.options)
    showValue(
      input(`option-${name}`),
      instance.options[name] ?? (kind === "square" ? "" : String(fallback)),
    );
  part("undo-edit").ariaDisabled = String(!timeline.canUndo);
  part("redo-edit").ariaDisabled = String(!timeline.canRedo);
}

function setUpUndo(session: Session): void {
  part("undo-edit").addEventListener("click", () => session.undo());
  part("redo-edit").addEventListener("click", () => session.redo());
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    if (part("edit").hidden || isInField || !(event.ctrlKey || event.metaKey)) return;
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  });
}

export function setUpControls(session: Session): void {
  let shown: Puzzle | undefined;
  const refresh = (): void => {
    if (shown !== session.puzzle) showPuzzle(session, (shown = session.puzzle));
    showInstance(session);
  };
  session.addEventListener("change", refresh);
  // A field that is left shows the instance's value again, whatever became of its own.
  part("settings").addEventListener("focusout", () =>
    session.afterwards(() => setTimeout(refresh)),
  );
  refresh();
  setUpUndo(session);

  const resize = (side: string, length: string) =>
    length ? ({ operation: "resize", fields: { [side]: length } } as const) : undefined;
  editOnInput(session, input("height"), (length) => resize("rows", length));
  editOnInput(session, input("width"), (length) => resize(widthName(session.puzzle), length));

  select("shape").addEventListener("change", () => describeShape(session.puzzle));
  part("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    load(session, "generate", {
      shape: select("shape").value,
      size: input("size").value,
      seed: input("seed").value,
    });
  });
}
