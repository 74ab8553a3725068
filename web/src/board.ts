import { part } from "./dom.js";
import type { Picture } from "./protocol.js";
import type { Session } from "./session.js";

const widest = 760;
const rulerAndMargins = 10;
const largestTile = 47;
const zoomFactor = 1.5;

/** Scrolls only the box, and only if the element is near its edge or beyond it. */
export function scrollWithin(box: HTMLElement, element: Element | null): void {
  if (!element) return;
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  const offset = (place: number, room: number): number =>
    Math.abs(place - room / 2) > room * 0.3 ? place - room / 2 : 0;
  box.scrollBy(
    offset(inner.left + inner.width / 2 - outer.left, box.clientWidth),
    offset(inner.top + inner.height / 2 - outer.top, box.clientHeight),
  );
}

/** A picture in a box that scrolls, and its key in the element whose id adds "-key". */
export class Board {
  readonly box: HTMLElement;
  /** The least size of a cell in pixels, even if the picture then overflows the box. */
  tile = 0;
  private zoomButtons: HTMLElement[] = [];
  private hasZoomed = false;

  constructor(private readonly id: string) {
    this.box = part(id);
  }

  /** For the engine. A grid is to fit the box's height too. */
  sizeFor({ instance, puzzle }: Session): { pixels: number; tile: number } {
    const height = parseFloat(getComputedStyle(this.box).maxHeight) - rulerAndMargins;
    const fitting = puzzle.linear ? widest : height * Math.max(instance.cols / instance.rows, 1);
    const pixels = Math.floor(Math.min(this.box.clientWidth - 4, fitting, widest));
    return { pixels: Math.max(pixels, 100), tile: this.tile };
  }

  /** Sets up the buttons whose ids add "-in" and "-out". */
  allowZoom(redraw: () => void): void {
    this.zoomButtons = [zoomFactor, 1 / zoomFactor].map((factor) => {
      const button = part(`${this.id}-${factor > 1 ? "in" : "out"}`);
      button.addEventListener("click", () => {
        if (button.ariaDisabled === "true" || !this.shownTile) return;
        this.tile = Math.round(this.shownTile * factor);
        this.hasZoomed = true;
        redraw();
      });
      return button;
    });
  }

  /** Markup comes only from the engine, which builds it from numbers and its own words. */
  show({ svg, key, zooms }: Picture): void {
    const { box } = this;
    const x = (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth;
    const y = (box.scrollTop + box.clientHeight / 2) / box.scrollHeight;
    box.innerHTML = svg;
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = box;
    // What was in the middle stays there.
    if (this.hasZoomed)
      box.scrollTo(x * scrollWidth - clientWidth / 2, y * scrollHeight - clientHeight / 2);
    this.hasZoomed = false;
    const overflows = scrollWidth > clientWidth || scrollHeight > clientHeight;
    part(`${this.id}-key`).innerHTML = overflows ? `${key}<li>The picture scrolls.</li>` : key;
    const [zoomIn, zoomOut] = this.zoomButtons;
    if (!zoomIn || !zoomOut) return;
    zoomIn.ariaDisabled = String(!zooms || this.shownTile >= largestTile);
    zoomOut.ariaDisabled = String(!zooms || !overflows || this.tile === 0);
  }

  follow(selector: string): void {
    scrollWithin(this.box, this.box.querySelector(selector));
  }

  private get shownTile(): number {
    return Number(this.box.querySelector(".target")?.getAttribute("width"));
  }
}
