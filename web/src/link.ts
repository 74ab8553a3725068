// A link is #puzzle=NAME&text=CONTEST-FORM, and each option under its own name. Other keys, such
// as the tab, ride along. A problem of the Code tab is #problem=ID&tab=code.
// People store these, so every later release must read them.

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
  /** Which run of edits it showed. See timeline.ts. */
  thread?: number;
  /** What the Code tab shows in place of the puzzle. */
  exercise?: { id: string } | { link: string } | undefined;
}

export function currentEntry(): Entry {
  return (history.state as Entry | null) ?? {};
}

export function changeEntry(changes: Entry): void {
  history.replaceState({ ...currentEntry(), ...changes }, "", location.href);
}

/** Back then returns to what is on screen now. */
export function addEntry(changes: Entry = {}): void {
  history.pushState({ ...currentEntry(), ...changes }, "", location.href);
}

let problem: { id: string; title: string } | undefined;

/** Tells what the Code tab shows. */
export function nameProblem(session: Session, shown: NonNullable<typeof problem>): void {
  problem = shown;
  writeLink(session);
}

/**
 * Makes the address and the title name what is on screen. Returns false if the instance is too
 * large for a link, which then goes without it.
 */
export function writeLink({ instance, puzzles, timeline }: Session): boolean {
  const others = parameters();
  const options = puzzles.flatMap((puzzle) => puzzle.options.map(({ name }) => name));
  for (const name of ["puzzle", "text", "problem", ...options]) others.delete(name);
  const { puzzle, text } = instance;
  const { exercise } = currentEntry();
  const id = others.get("tab") === "code" && exercise && "id" in exercise ? exercise.id : undefined;
  const own = Object.entries(id ? { problem: id } : { puzzle, ...instance.options, text });
  const whole = new URLSearchParams([...own, ...others]).toString();
  const fits = whole.length <= longestLink;
  const entry: Entry = { ...currentEntry(), puzzle, thread: timeline.present.thread };
  history.replaceState(entry, "", `#${fits ? whole : others.toString()}`);
  document.title = `${id && id === problem?.id ? problem.title : puzzle} · Gauntlet`;
  return fits;
}
