// One side of the Watch tab. Nothing is recorded: a strategy is deterministic, so any moment of it,
// an earlier one included, is had by running it again up to that much work.

import { Board, scrollWithin } from "./board.js";
import { counted, part, select, sentence } from "./dom.js";
import { Engine } from "./engine.js";
import type { Frame, Strategy } from "./protocol.js";
import type { Session } from "./session.js";
import { entryTable } from "./tables.js";

export class Lane {
  readonly choice: HTMLSelectElement;
  /** What the picture shows. */
  frame: Frame | undefined;
  /** The work at which it ends, once that is known. */
  end = Infinity;
  private readonly engine = new Engine();
  private readonly board: Board;
  /** 0 for none. */
  private wanted = 0;
  /** The width that the frame was drawn for. */
  private pixels = 0;
  private busy: Promise<void> = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly side: string,
  ) {
    this.choice = select(`${side}-strategy`);
    this.board = new Board(`${side}-board`);
  }

  get strategy(): Strategy {
    return this.session.puzzle.strategies[this.choice.selectedIndex] as Strategy;
  }

  /** One frame at a time: steps that are asked for meanwhile give way to the latest. */
  draw(steps: number): Promise<void> {
    this.wanted = steps;
    const turn = this.busy.then(() => this.drawFrame(this.wanted));
    this.busy = turn.catch(() => undefined);
    return turn;
  }

  stop(): void {
    this.wanted = 0;
    this.engine.cancel();
  }

  private part(name: string): HTMLElement {
    return part(`${this.side}-${name}`);
  }

  private async drawFrame(steps: number): Promise<void> {
    const { pixels } = this.board.sizeFor(this.session);
    const isDrawn = Math.min(steps, this.end) === this.frame?.work && pixels === this.pixels;
    if (steps === 0 || isDrawn) return;
    const { name, summary, visit } = this.strategy;
    const fields = { ...this.session.fields, pixels, strategy: name, steps };
    const frame = (this.frame = await this.engine.ask("watch", fields));
    this.pixels = pixels;
    if (frame.ended) this.end = frame.work;
    this.board.show(frame);
    this.board.follow(".walker");
    this.part("count").textContent = counted(frame.work, this.session.puzzle.workUnit);
    this.part("caption").textContent = frame.caption;
    this.part("summary").textContent = `${sentence(summary)} One visit is ${visit}.`;
    this.showEntries(frame);
  }

  private showEntries({ entries, hasMoreEntries }: Frame): void {
    const box = this.part("entries");
    this.part("table").hidden = entries.length === 0;
    this.part("legend").textContent =
      `Its table: ${this.strategy.entries ?? ""}.` +
      (entries.some(([, , value]) => value === null) ? " ∞ is out of reach." : "") +
      (hasMoreEntries ? " Only its first part is shown." : "");
    box.replaceChildren(entryTable(entries, this.session.puzzle));
    scrollWithin(box, box.querySelector(".latest"));
  }
}
