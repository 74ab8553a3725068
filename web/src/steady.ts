// Keeps the control that was used last where it is on the screen, when what is above it grows or
// shrinks. A second tap in the same place then does the same thing.

import { part } from "./dom.js";

let held: Element | null = null;
let top = 0;
let pageHeight = 0;
/** It is kept in view as it changes, until the person does something else. */
let awaited: Element | null = null;

function measure(): void {
  top = held?.getBoundingClientRect().top ?? 0;
  pageHeight = document.body.offsetHeight;
}

function restore(): void {
  if (held?.getClientRects().length && top >= 0 && top < innerHeight)
    scrollBy(0, held.getBoundingClientRect().top - top);
  measure();
}

/** Scrolls no further than it takes to see the element. */
export function reveal(element: Element): void {
  restore();
  element.scrollIntoView({ block: "nearest" });
  measure();
}

/** The same for an element whose content may be still to come. */
export function revealSoon(element: Element): void {
  reveal((awaited = element));
}

export function keepControlsSteady(): void {
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => {
      awaited = null;
      if (target instanceof Element)
        held = target.closest("button, input, select, textarea, .board");
      measure();
    });
  for (const type of ["wheel", "touchmove"])
    addEventListener(type, () => (held = awaited = null), { passive: true });
  addEventListener("keydown", () => (awaited = null));
  // A scroll that comes with a new height is the browser's doing, and not the person's.
  addEventListener("scroll", () => pageHeight === document.body.offsetHeight && measure());
  const observer = new ResizeObserver(() => (awaited ? reveal(awaited) : restore()));
  for (const element of [document.body, part("outcome")]) observer.observe(element);
}
