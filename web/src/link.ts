// A link is #puzzle=NAME&text=CONTEST-FORM, and each option under its own name.
// People store these, so every later release must read them.

import { fieldsOf, type Fields, type Instance } from "./protocol.js";

const longestLink = 1_000_000;

export function readLink(): Fields | undefined {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return parameters.has("puzzle") ? Object.fromEntries(parameters) : undefined;
}

/** False if the instance is too large for a link, which is then cleared. */
export function writeLink(instance: Instance): boolean {
  const { puzzle = "", ...rest } = fieldsOf(instance);
  const pairs = Object.entries({ puzzle, ...rest }).map(([name, value]) => [name, String(value)]);
  const hash = new URLSearchParams(pairs).toString();
  history.replaceState(null, "", hash.length <= longestLink ? `#${hash}` : "#");
  return hash.length <= longestLink;
}
