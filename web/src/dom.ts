import { Cancelled } from "./engine.js";
import type { Choice } from "./protocol.js";

export function byId<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export const part = (id: string): HTMLElement => byId(id, HTMLElement);
export const input = (id: string): HTMLInputElement => byId(id, HTMLInputElement);
export const select = (id: string): HTMLSelectElement => byId(id, HTMLSelectElement);

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function fillChoices(list: HTMLSelectElement, choices: Choice[]): void {
  list.replaceChildren(...choices.map(({ name }) => make("option", { value: name }, name)));
}

/** As "1 visit" or "1,200 visits". */
export function counted(count: number, unit: string): string {
  return `${count.toLocaleString("en")} ${unit}${count === 1 ? "" : "s"}`;
}

export function sentence(words: string): string {
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

/** Shows why something failed, unless it was only cancelled. */
export function reportIn(place: HTMLElement): (error: unknown) => void {
  return (error) => {
    if (!(error instanceof Cancelled))
      place.textContent = sentence(error instanceof Error ? error.message : String(error));
  };
}

export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}
