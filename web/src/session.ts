import { part, reportIn } from "./dom.js";
import { Engine, Queue } from "./engine.js";
import { fieldsOf, identityOf, type Fields, type Instance, type Puzzle } from "./protocol.js";
import { Timeline, type Step } from "./timeline.js";

export interface Edit {
  operation: "open" | "paste" | "set" | "resize" | "generate";
  /** These go over the fields of the instance, unless they name a puzzle. */
  fields: Fields;
  /** Edits in a row with the same token replace each other, as the keystrokes of a number do. */
  token?: symbol;
  /** Where the new step differs from what the operation implies. */
  origin?: Partial<Step>;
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
  /** The latest edit's token, and the step before the first edit that had it. */
  private typing: { token: symbol | undefined; before: Step } | undefined;
  private waiting:
    { token: symbol | undefined; job: Job; timer: ReturnType<typeof setTimeout> } | undefined;

  private constructor(
    private readonly engine: Engine,
    readonly puzzles: Puzzle[],
    private readonly timelines: Timeline[],
    public instance: Instance,
    private chosen = 0,
  ) {
    super();
  }

  /** Starts with the instances from before a reload, or else with the examples. */
  static async open(engine: Engine): Promise<Session> {
    const { puzzles } = await engine.ask("describe");
    const opened = await Promise.all(
      puzzles.map(({ name, opening }) => {
        const read = async (timeline: Timeline) =>
          [timeline, await engine.ask("open", timeline.present.fields)] as const;
        const fields = { puzzle: name, text: opening };
        const example = new Timeline({ fields, thread: Math.random(), chosen: {} });
        return read(Timeline.stored(name) ?? example).catch(() => read(example));
      }),
    );
    for (const [timeline, instance] of opened) {
      timeline.present.fields = fieldsOf(instance);
      timeline.store();
    }
    const timelines = opened.map(([timeline]) => timeline);
    return new Session(engine, puzzles, timelines, opened[0]?.[1] as Instance);
  }

  get puzzle(): Puzzle {
    return this.puzzles.find(({ name }) => name === this.instance.puzzle) as Puzzle;
  }

  get timeline(): Timeline {
    return this.timelines[this.chosen] as Timeline;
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

  /** Shows a thread as it was left. Returns false if no step of it is kept. */
  resume(puzzle: string, thread: number | undefined): boolean {
    const timeline = this.timelines[this.puzzles.findIndex(({ name }) => name === puzzle)];
    if (!timeline?.latestOf(thread)) return false;
    this.step(() => {
      this.select(puzzle);
      const latest = timeline.latestOf(thread);
      if (latest && latest !== timeline.present) timeline.add(latest);
    });
    return true;
  }

  /** Puts a generated instance in place of the person's, which Undo brings back. */
  standIn(shape: string, size: number, seed: number): void {
    const fields = { shape, size, seed };
    this.edit({ operation: "generate", fields, origin: { isStandIn: true } });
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
    this.flush();
    this.queue.add(async () => {
      this.typing = undefined;
      move();
      await this.showPresent();
    });
  }

  /** What an edit's own fields go over. A new grid leaves behind the rules of a pasted one. */
  private baseOf({ operation, fields }: Edit, before: Step): Fields {
    if ("puzzle" in fields) return {};
    if (operation !== "paste" && operation !== "generate") return before.fields;
    const rules = this.puzzle.options.filter(({ ofInstance }) => !ofInstance);
    const chosen = rules.map(({ name }) => [name, before.chosen[name] ?? ""] as const);
    return { ...before.fields, ...Object.fromEntries(chosen) };
  }

  private async apply(edit: Edit): Promise<void> {
    const { operation, fields, token, origin, accepted, refused } = edit;
    const { present } = this.timeline;
    // Going back to the first instance lets "12" rows keep the cells that its "1" cut off.
    const before = token && this.typing?.token === token ? this.typing.before : present;
    const reply = await this.engine
      .ask(operation, { ...this.baseOf(edit, before), ...fields })
      .catch((error: Error) => error);
    // This holds for a refusal too, so that "2.5" does not leave its "2" behind.
    if (before !== present) this.timeline.undo();
    this.typing = { token, before };
    if (reply instanceof Error) {
      await this.showPresent();
      return (refused ?? reportIn(part("problem")))(reply);
    }
    this.select(reply.puzzle);
    const step: Step = {
      fields: fieldsOf(reply),
      ...("puzzle" in fields
        ? { thread: Math.random(), chosen: reply.options }
        : {
            thread: before.thread,
            chosen: { ...before.chosen, ...(operation === "open" && fields) },
          }),
      ...origin,
    };
    if (identityOf(step.fields) !== identityOf(this.timeline.present.fields))
      this.timeline.add(step);
    await this.showPresent(reply);
    accepted?.(reply);
  }

  /** `known` is the present step's instance, if the engine has just read it. */
  private async showPresent(known?: Instance): Promise<void> {
    const { fields } = this.timeline.present;
    part("problem").textContent = "";
    if (identityOf(fields) === identityOf(this.fields)) return;
    this.instance = known ?? (await this.engine.ask("open", fields));
    this.timeline.store();
    this.dispatchEvent(new Event("change"));
  }
}
