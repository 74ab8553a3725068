// The Edit tab's forms: size, options, examples, generating and pasting.

import { byId, fillChoices, input, make, part, reportIn, select, sentence } from "./dom.js";
import { Refused } from "./engine.js";
import type { Option, Puzzle } from "./protocol.js";
import type { Session } from "./session.js";

function optionField(session: Session, option: Option): HTMLElement {
  const field = make("input", { id: `option-${option.name}`, title: option.help });
  if (option.kind === "switch") field.type = "checkbox";
  if (option.kind === "square") field.placeholder = "row,col";
  if (option.kind === "number")
    Object.assign(field, { type: "number", min: option.least, max: option.most });
  field.addEventListener(option.kind === "square" ? "change" : "input", () => {
    const value = option.kind === "switch" ? String(field.checked) : field.value.trim();
    if (value || option.kind === "square") session.change("open", { [option.name]: value });
  });
  return make("label", {}, option.name, field);
}

function widthName(puzzle: Puzzle): string {
  return puzzle.linear ? "length" : "columns";
}

function showPuzzle(session: Session, puzzle: Puzzle): void {
  part("options").replaceChildren(...puzzle.options.map((option) => optionField(session, option)));
  part("option-help").textContent = puzzle.options
    .map(({ name, help }) => `${name}: ${help}.`)
    .join(" ");
  part("selected").hidden = puzzle.alphabet !== null;
  part("height-label").hidden = puzzle.linear;
  part("width-name").textContent = widthName(puzzle);
  part("examples").replaceChildren(
    ...puzzle.examples.map((text, index) =>
      make(
        "button",
        {
          type: "button",
          ariaLabel: `Example ${String(index + 1)}`,
          onclick: () => {
            session.change("paste", { text });
          },
        },
        String(index + 1),
      ),
    ),
  );
  fillChoices(select("shape"), puzzle.shapes);
  input("size").value = String(puzzle.usualSize);
}

/** A field that is being typed in is left alone. */
function showValue(field: HTMLInputElement, value: string): void {
  if (field.type === "checkbox") field.checked = value === "1";
  else if (field !== document.activeElement) field.value = value;
}

function showInstance({ instance, puzzle }: Session): void {
  const typed = puzzle.alphabet?.split("").join(" or ") ?? "a number";
  part("how").textContent = instance.cells.length
    ? `Click or tap a ${puzzle.cell} to change it. With the arrow keys on the picture, press Space, or type ${typed}.`
    : `This is too large to change one ${puzzle.cell} at a time.`;
  showValue(input("height"), String(instance.rows));
  showValue(input("width"), String(instance.cols));
  for (const { name, kind, fallback } of puzzle.options)
    showValue(
      input(`option-${name}`),
      instance.options[name] ?? (kind === "square" ? "" : String(fallback)),
    );
}

/** The reader's message, and the line with a mark under the place. */
function showPasteProblem(text: string, error: unknown): void {
  const problem = part("paste-problem");
  if (!(error instanceof Refused) || error.refusal.line === 0) {
    reportIn(problem)(error);
    return;
  }
  const { line, column, error: cause } = error.refusal;
  const letters = Array.from((text.split(/\r\n?|\n/)[line - 1] ?? "").replaceAll("\t", " "));
  const from = Math.max(column - 16, 0);
  problem.replaceChildren(
    sentence(`line ${String(line)}, column ${String(column)}: ${cause}`),
    make(
      "pre",
      { ariaHidden: "true" },
      letters.slice(from, column - 1).join(""),
      make("mark", {}, letters[column - 1] ?? " "),
      letters.slice(column, column + 12).join(""),
    ),
  );
}

export function paste(session: Session, text: string): void {
  part("paste-problem").replaceChildren();
  if (text.trim())
    session.change("paste", { text }, (error) => {
      showPasteProblem(text, error);
    });
}

export function setUpControls(session: Session): void {
  let shown: Puzzle | undefined;
  const refresh = (): void => {
    if (shown !== session.puzzle) showPuzzle(session, (shown = session.puzzle));
    showInstance(session);
  };
  session.addEventListener("change", () => {
    part("paste-problem").replaceChildren();
    refresh();
  });
  part("undo-edit").addEventListener("click", () => {
    session.undo();
  });
  part("settings").addEventListener("focusout", () => setTimeout(refresh));
  refresh();

  for (const id of ["height", "width"])
    input(id).addEventListener("change", () => {
      session.change("resize", {
        rows: input("height").value,
        [widthName(session.puzzle)]: input("width").value,
      });
    });
  part("generator").addEventListener("submit", (event) => {
    event.preventDefault();
    session.change("generate", {
      shape: select("shape").value,
      size: input("size").value,
      seed: input("seed").value,
    });
  });
  const pasted = byId("paste", HTMLTextAreaElement);
  let pause: ReturnType<typeof setTimeout> | undefined;
  pasted.addEventListener("input", (event) => {
    // Half-typed rows are often a valid instance, so typing waits for a pause.
    const isTyping = event instanceof InputEvent && event.inputType !== "insertFromPaste";
    clearTimeout(pause);
    pause = setTimeout(
      () => {
        paste(session, pasted.value);
      },
      isTyping ? 600 : 0,
    );
  });
}
