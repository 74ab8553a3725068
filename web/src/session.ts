import { part, reportIn } from "./dom.js";
import { Engine, Queue } from "./engine.js";
import { fieldsOf, identityOf, type Fields, type Instance, type Puzzle } from "./protocol.js";
import { recall, remember } from "./storage.js";
import { Timeline } from "./timeline.js";

export interface Edit {
  operation: "open" | "paste" | "set" | "resize" | "generate";
  /** These go over the fields of the instance, unless they name a puzzle. */
  fields: Fields;
  /** Edits in a row with the same token replace each other, as the keystrokes of a number do. */
  token?: symbol;
  accepted?: (instance: Instance) => void;
  refused?: ((error: unknown) => void) | undefined;
}

type Job = () => Promise<void>;

/** One of the page's tabs. */
export interface View {
  /** Called when it comes into sight, and whenever the instance or the width changes. */
  show(): void;
  hide(): void;
}

/**
 * Each puzzle's instance, and which of them is on screen. An edit that the engine refuses leaves
 * the instance as it was. The event "change" tells of another instance on screen.
 */
export class Session extends EventTarget {
  private readonly queue = new Queue(reportIn(part("problem")));
  /** The latest edit's token, and the instance before the first edit that had it. */
  private typing: { token: symbol | undefined; before: Instance } | undefined;
  private waiting:
    { token: symbol | undefined; job: Job; timer: ReturnType<typeof setTimeout> } | undefined;

  private constructor(
    private readonly engine: Engine,
    readonly puzzles: Puzzle[],
    private readonly timelines: Timeline<Instance>[],
    private chosen = 0,
  ) {
    super();
  }

  /** Starts with the instances from before a reload, or else with the examples. */
  static async open(engine: Engine): Promise<Session> {
    const { puzzles } = await engine.ask("describe");
    const timelines = puzzles.map(async ({ name, opening }) => {
      const example = { puzzle: name, text: opening };
      const instance = await engine
        .ask("open", recall(`instance.${name}`) ?? example)
        .catch(() => engine.ask("open", example));
      return new Timeline(instance);
    });
    return new Session(engine, puzzles, await Promise.all(timelines));
  }

  get puzzle(): Puzzle {
    return this.puzzles[this.chosen] as Puzzle;
  }

  get timeline(): Timeline<Instance> {
    return this.timelines[this.chosen] as Timeline<Instance>;
  }

  get instance(): Instance {
    return this.timeline.present;
  }

  get fields(): Fields {
    return fieldsOf(this.instance);
  }

  change(operation: Edit["operation"], fields: Fields, refused?: Edit["refused"]): void {
    this.edit({ operation, fields, refused });
  }

  /** An edit with a pause waits for more typing, but any other action makes it at once. */
  edit(edit: Edit, pauseMs = 0): void {
    const { token, fields } = edit;
    const meantFor = this.puzzle;
    // One puzzle's controls stay on screen for a moment after another has been chosen.
    const job = async (): Promise<void> => {
      if ("puzzle" in fields || meantFor === this.puzzle) await this.apply(edit);
    };
    if (token && this.waiting?.token === token) this.takeWaiting();
    this.flush();
    if (pauseMs) this.waiting = { token, job, timer: setTimeout(() => this.flush(), pauseMs) };
    else this.queue.add(job);
  }

  choose(puzzle: string): void {
    this.step(() => this.select(puzzle));
  }

  undo(): void {
    this.step(() => this.timeline.undo());
  }

  redo(): void {
    this.step(() => this.timeline.redo());
  }

  /** Once everything that has been typed or asked for so far is in the instance. */
  afterwards(action: () => void): void {
    this.flush();
    this.queue.add(() => Promise.resolve().then(action));
  }

  settled(): Promise<void> {
    return new Promise((resolve) => this.afterwards(resolve));
  }

  /** Makes the edit that is waiting for a pause, if there is one. */
  flush(): void {
    const job = this.takeWaiting();
    if (job) this.queue.add(job);
  }

  private takeWaiting(): Job | undefined {
    const job = this.waiting?.job;
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
    return job;
  }

  private select(puzzle: string): void {
    const index = this.puzzles.findIndex(({ name }) => name === puzzle);
    if (index >= 0) this.chosen = index;
  }

  private step(move: () => void): void {
    this.afterwards(() => {
      const shown = this.instance;
      this.typing = undefined;
      move();
      this.announce(shown);
    });
  }

  private async apply({ operation, fields, token, accepted, refused }: Edit): Promise<void> {
    const shown = this.instance;
    // Going back to the first instance lets "12" rows keep the cells that its "1" cut off.
    const before = token && this.typing?.token === token ? this.typing.before : shown;
    try {
      const base = "puzzle" in fields ? {} : fieldsOf(before);
      const changed = await this.engine.ask(operation, { ...base, ...fields });
      if (before !== shown) this.timeline.undo();
      this.select(changed.puzzle);
      if (identityOf(changed) !== identityOf(this.instance)) this.timeline.add(changed);
      this.typing = { token, before };
      this.announce(shown);
      accepted?.(changed);
    } catch (error) {
      (refused ?? reportIn(part("problem")))(error);
    }
  }

  private announce(shown: Instance): void {
    part("problem").textContent = "";
    if (shown === this.instance) return;
    remember(`instance.${this.instance.puzzle}`, this.fields);
    this.dispatchEvent(new Event("change"));
  }
}
