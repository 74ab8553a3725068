import { Engine, Queue } from "./engine.js";
import { part, reportIn } from "./dom.js";
import { fieldsOf, type Fields, type Instance, type Puzzle } from "./protocol.js";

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
        this.instance = await this.engine.ask(operation, { ...base, ...fields });
      } catch (error) {
        if (!refused) throw error;
        refused(error);
        return;
      }
      part("problem").textContent = "";
      this.dispatchEvent(new Event("change"));
    });
  }
}
