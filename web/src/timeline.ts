import type { Fields } from "./protocol.js";
import { recall, remember } from "./storage.js";

const mostKept = 100;
/** Of the steps that are stored, in characters. The browser allows a few million in all. */
const mostStored = 400_000;

/** An instance, and how it came about. */
export interface Step {
  fields: Fields;
  /** A link begins a thread, and each edit continues it. The browser's history names threads. */
  thread: number;
  /** The options that a link or a field has set. Those of a paste go with that paste. */
  chosen: Fields;
  /** The page made it to show something, and the person's own instance is the step before. */
  isStandIn?: boolean;
}

/** One puzzle's instance with its undo and redo. The past outlasts a reload. */
export class Timeline {
  private future: Step[] = [];

  constructor(
    public present: Step,
    private past: Step[] = [],
  ) {}

  static stored(puzzle: string): Timeline | undefined {
    const fields = recall<Fields>(`instance.${puzzle}`);
    const { past, ...origin } = recall<Step & { past: Step[] }>(`timeline.${puzzle}`) ?? {};
    return fields && new Timeline({ thread: Math.random(), chosen: {}, ...origin, fields }, past);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  latestOf(thread: number | undefined): Step | undefined {
    return [...this.past, this.present].reverse().find((step) => step.thread === thread);
  }

  /** One stand-in replaces another, so that a single Undo always brings the person's own back. */
  add(step: Step): void {
    if (!step.isStandIn || !this.present.isStandIn)
      this.past = [...this.past.slice(1 - mostKept), this.present];
    this.present = step;
    this.future = [];
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  /** The latest steps are stored first, and one that is too large leaves room for older ones. */
  store(): void {
    const { fields, ...origin } = this.present;
    const past: Step[] = [];
    let room = mostStored;
    for (const step of [...this.past].reverse()) {
      const size = String(step.fields["text"]).length;
      if (size > room) continue;
      room -= size;
      past.unshift(step);
    }
    remember(`instance.${fields["puzzle"]}`, fields);
    remember(`timeline.${fields["puzzle"]}`, { ...origin, past });
  }

  private move(from: Step[], to: Step[]): void {
    const step = from.pop();
    if (!step) return;
    to.push(this.present);
    this.present = step;
  }
}
