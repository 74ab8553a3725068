import { Engine, Queue } from "./engine.js";
import { part, reportIn } from "./dom.js";
import { fieldsOf, type Fields, type Instance, type Puzzle } from "./protocol.js";

const mostUndone = 50;

type Change = "open" | "paste" | "set" | "resize" | "generate";

/** One of the page's tabs. */
export interface View {
  /** Called when it comes into sight, and whenever the instance or the width changes. */
  show(): void;
  hide(): void;
}

/** The instance on screen. A change that the engine refuses leaves it as it was. */
export class Session extends EventTarget {
  private readonly queue = new Queue(reportIn(part("problem")));
  private earlier: Instance[] = [];

  constructor(
    private readonly engine: Engine,
    readonly puzzles: Puzzle[],
    public instance: Instance,
  ) {
    super();
  }

  get puzzle(): Puzzle {
    const found = this.puzzles.find(({ name }) => name === this.instance.puzzle);
    if (!found) throw new Error("the engine gave an instance of no puzzle");
    return found;
  }

  get fields(): Fields {
    return fieldsOf(this.instance);
  }

  /** The fields go over those of the instance, as it is when this change's turn comes. */
  change(operation: Change, fields: Fields, refused?: (error: unknown) => void): void {
    this.queue.add(async () => {
      const base = "puzzle" in fields ? {} : this.fields;
      try {
        const changed = await this.engine.ask(operation, { ...base, ...fields });
        this.earlier = [...this.earlier.slice(-mostUndone), this.instance];
        this.instance = changed;
      } catch (error) {
        if (!refused) throw error;
        refused(error);
        return;
      }
      this.announce();
    });
  }

  undo(): void {
    this.afterwards(() => {
      this.instance = this.earlier.pop() ?? this.instance;
      this.announce();
    });
  }

  /** Once the changes asked for so far are done. */
  afterwards(action: () => void): void {
    this.queue.add(() => Promise.resolve().then(action));
  }

  private announce(): void {
    part("problem").textContent = "";
    this.dispatchEvent(new Event("change"));
  }
}
