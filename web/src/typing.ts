import type { Edit, Session } from "./session.js";

const pauseMs = 500;

function isKeystroke(event: Event): boolean {
  if (!(event instanceof InputEvent)) return false;
  return (
    event.isComposing ||
    event.data?.length === 1 ||
    /^(delete|insertLineBreak)/.test(event.inputType)
  );
}

/**
 * Makes a field edit the instance as it is typed in. Half-typed text is often valid, so keystrokes
 * wait for a pause, and all those of one visit to the field are one step of Undo.
 */
export function editOnInput(
  session: Session,
  field: HTMLInputElement | HTMLTextAreaElement,
  describe: (value: string) => Edit | undefined,
): void {
  const target: HTMLElement = field;
  let token = Symbol();
  target.addEventListener("focus", () => (token = Symbol()));
  target.addEventListener("keydown", ({ key }) => {
    if (key !== "Enter" || field instanceof HTMLTextAreaElement) return;
    session.flush();
    token = Symbol();
  });
  target.addEventListener("input", (event) => {
    // An emptied field takes back what was typed in it.
    const nothing: Edit = { operation: "open", fields: {} };
    // A number field hides text that is no number; the engine then says what it wants.
    const edit = describe(field.validity.badInput ? "?" : field.value) ?? nothing;
    if (isKeystroke(event)) session.edit({ ...edit, token }, pauseMs);
    else session.edit(edit);
  });
}

/** Shows the instance's value, except in a field that is being typed in. */
export function showValue(field: HTMLInputElement, value: string): void {
  if (field.type === "checkbox") field.checked = value === "1";
  else if (field !== document.activeElement) field.value = value;
}
