// A link is #puzzle=NAME&text=CONTEST-FORM, and each option under its own name. Other keys, such
// as the tab, ride along. People store these, so every later release must read them.

import type { Fields } from "./protocol.js";
import type { Session } from "./session.js";

const longestLink = 1_000_000;

function parameters(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function readLink(): Fields | undefined {
  return parameters().has("puzzle") ? Object.fromEntries(parameters()) : undefined;
}

export function linkKey(name: string): string | null {
  return parameters().get(name);
}

/** Null removes the key. */
export function setLinkKey(name: string, value: string | null): void {
  if (linkKey(name) === value) return;
  const link = parameters();
  if (value === null) link.delete(name);
  else link.set(name, value);
  history.replaceState(history.state, "", `#${link.toString()}`);
}

/** What an entry of the history holds beside its address. */
export interface Entry {
  /** The address lacks it if the instance is too large to link. */
  puzzle?: string;
  /** What the Code tab shows in place of the puzzle. */
  exercise?: { id: string } | { link: string } | undefined;
}

export function currentEntry(): Entry {
  return (history.state as Entry | null) ?? {};
}

/** Back then returns to what is on screen now. */
export function addEntry(changes: Entry = {}): void {
  history.pushState({ ...currentEntry(), ...changes }, "", location.href);
}

/** False if the instance is too large for a link, which then goes without it. */
export function writeLink({ instance, puzzles }: Session): boolean {
  const others = parameters();
  const options = puzzles.flatMap((puzzle) => puzzle.options.map(({ name }) => name));
  for (const name of ["puzzle", "text", ...options]) others.delete(name);
  const { puzzle, text } = instance;
  const own = Object.entries({ puzzle, ...instance.options, text });
  const whole = new URLSearchParams([...own, ...others]).toString();
  const fits = whole.length <= longestLink;
  history.replaceState({ ...currentEntry(), puzzle }, "", `#${fits ? whole : others.toString()}`);
  return fits;
}
