// The paste box. Each puzzle has its own text in it.

import { byId, make, part, reportIn, sentence } from "./dom.js";
import { Refused } from "./engine.js";
import type { Edit, Session } from "./session.js";
import { reveal } from "./steady.js";
import { recall, remember } from "./storage.js";
import { editOnInput } from "./typing.js";

const box = byId("paste", HTMLTextAreaElement);

function clearResult(): void {
  part("paste-problem").replaceChildren();
  part("paste-read").hidden = true;
}

/** The reader's message, and the line with a mark under the place. */
function showProblem(text: string, error: unknown): void {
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

function pasting(text: string): Edit {
  function report(show: () => void): void {
    clearResult();
    show();
    if (document.activeElement === box) reveal(part("paste-result"));
  }
  return {
    operation: "paste",
    fields: { text },
    accepted: ({ notes }) =>
      report(() => {
        part("paste-notes").textContent = notes;
        part("paste-read").hidden = false;
      }),
    refused: (error) => report(() => showProblem(text, error)),
  };
}

/** Puts text in the box, with the reason why it cannot be read. */
export function showRefused(session: Session, text: string, error: unknown): void {
  remember(`paste.${session.puzzle.name}`, (box.value = text));
  pasting(text).refused?.(error);
}

export function setUpPasting(session: Session): void {
  let owner = "";
  function refresh(): void {
    clearResult();
    if (owner === session.puzzle.name) return;
    owner = session.puzzle.name;
    box.value = recall(`paste.${owner}`) ?? "";
    box.placeholder = session.puzzle.opening;
  }
  session.addEventListener("change", refresh);
  refresh();
  editOnInput(session, box, (text) => {
    remember(`paste.${owner}`, text);
    return text.trim() ? pasting(text) : { operation: "open", fields: {}, accepted: clearResult };
  });
}
