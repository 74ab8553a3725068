// Undo and Redo for the buttons that replace whole drafts. The steps are stored with the drafts.

import { make } from "../dom.js";
import type { Drafts } from "./drafts.js";

/** Null stands for no draft. */
type Texts = Record<string, string | null>;
type Direction = "Undo" | "Redo";
type Steps = Record<Direction, { action: string; texts: Texts }[]>;

const mostSteps = 20;
const opposite = { Undo: "Redo", Redo: "Undo" } as const;

export class Undo {
  private readonly buttons = {
    Undo: make("button", { onclick: () => this.move("Undo") }),
    Redo: make("button", { onclick: () => this.move("Redo") }),
  };

  constructor(
    private readonly drafts: Drafts,
    place: HTMLElement,
    private readonly key: () => string,
    private readonly moved: (keys: string[], words: string) => void,
  ) {
    place.prepend(this.buttons.Undo, this.buttons.Redo);
  }

  /** An action that changes nothing is no step. */
  replace(action: string, texts: Texts): void {
    const before = this.present(texts);
    if (Object.keys(texts).every((key) => texts[key] === before[key])) return;
    const steps = [...this.steps.Undo, { action, texts: before }].slice(-mostSteps);
    this.write({ Undo: steps, Redo: [] }, texts);
  }

  forget(): void {
    this.drafts.set(this.key(), undefined);
    this.refresh();
  }

  refresh(): void {
    const { steps } = this;
    for (const direction of ["Undo", "Redo"] as const) {
      const step = steps[direction].at(-1);
      this.buttons[direction].hidden = !step;
      this.buttons[direction].textContent = `${direction} ${step?.action ?? ""}`;
    }
  }

  private get steps(): Steps {
    return this.drafts.getJson<Steps>(this.key()) ?? { Undo: [], Redo: [] };
  }

  private present(texts: Texts): Texts {
    return Object.fromEntries(Object.keys(texts).map((key) => [key, this.drafts.get(key) ?? null]));
  }

  /** What has been typed since the step goes to the other side, so neither button loses it. */
  private move(direction: Direction): void {
    const { steps } = this;
    const step = steps[direction].pop();
    if (!step) return;
    steps[opposite[direction]].push({ ...step, texts: this.present(step.texts) });
    this.write(steps, step.texts);
    if (this.buttons[direction].hidden) this.buttons[opposite[direction]].focus();
    this.moved(Object.keys(step.texts), `${direction}ne: ${step.action}.`);
  }

  private write(steps: Steps, texts: Texts): void {
    this.drafts.set(this.key(), JSON.stringify(steps));
    for (const [key, text] of Object.entries(texts)) this.drafts.set(key, text ?? undefined);
    this.refresh();
  }
}
