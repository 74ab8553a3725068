// Keeps the control that was used last where it is on the screen, when what is above it grows or
// shrinks. A second tap in the same place then does the same thing.

let held: Element | null = null;
let top = 0;
let pageHeight = 0;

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

export function keepControlsSteady(): void {
  for (const type of ["pointerdown", "focusin"])
    addEventListener(type, ({ target }) => {
      if (target instanceof Element)
        held = target.closest("button, input, select, textarea, .board");
      measure();
    });
  for (const type of ["wheel", "touchmove"])
    addEventListener(type, () => (held = null), { passive: true });
  // A scroll that comes with a new height is the browser's doing, and not the person's.
  addEventListener("scroll", () => pageHeight === document.body.offsetHeight && measure());
  new ResizeObserver(restore).observe(document.body);
}
