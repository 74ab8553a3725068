// The Watch tab. Nothing is recorded: a strategy is deterministic, so any moment of it, an earlier
// one included, is had by running it again up to that step.

import { fillChoices, part, pixelsOf, reportIn, select, showPicture } from "./dom.js";
import { Engine } from "./engine.js";
import type { Instance, Puzzle } from "./protocol.js";
import type { Session, View } from "./session.js";

class Lane {
  private readonly engine = new Engine();
  readonly choice: HTMLSelectElement;
  /** The step at which it ended, once that is known. */
  end = Infinity;
  /** The step that the picture shows. */
  drawn = -1;
  /** 0 for none. */
  private wanted = 0;
  private busy: Promise<void> = Promise.resolve();

  constructor(private readonly side: string) {
    this.choice = select(`${side}-strategy`);
  }

  /** One frame at a time: steps that are asked for meanwhile give way to the latest. */
  draw(session: Session, steps: number): Promise<void> {
    this.wanted = steps;
    const turn = this.busy.then(() => this.drawFrame(session, this.wanted));
    this.busy = turn.catch(() => undefined);
    return turn;
  }

  stop(): void {
    this.wanted = 0;
    this.engine.cancel();
  }

  private async drawFrame(session: Session, steps: number): Promise<void> {
    if (steps === 0 || Math.min(steps, this.end) === this.drawn) return;
    const board = part(`${this.side}-board`);
    const frame = await this.engine.ask("watch", {
      ...session.fields,
      strategy: this.choice.value,
      steps,
      pixels: pixelsOf(board),
    });
    if (frame.ended) this.end = steps > frame.visited ? frame.visited : steps;
    this.drawn = Math.min(steps, this.end);
    showPicture(board, frame);
    part(`${this.side}-count`).textContent = frame.visited.toLocaleString("en");
    part(`${this.side}-caption`).textContent = frame.caption;
    part(`${this.side}-summary`).textContent = this.choice.selectedOptions[0]?.title ?? "";
  }
}

export function watchView(session: Session): View {
  const lanes = [new Lane("left"), new Lane("right")];
  const report = reportIn(part("problem"));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let watched: Instance | undefined;
  let listed: Puzzle | undefined;
  let steps = 1;
  /** Names the run of the clock that is allowed to go on. */
  let playing: symbol | undefined;

  const lastStep = (): number => Math.max(...lanes.map(({ end }) => end));

  async function goTo(step: number): Promise<void> {
    const wanted = (steps = Math.max(Math.min(step, lastStep()), 1));
    await Promise.all(lanes.map((lane) => lane.draw(session, wanted)));
    steps = Math.max(Math.min(steps, lastStep()), 1);
  }

  function setPlaying(run: symbol | undefined): void {
    playing = run;
    part("run").textContent = run ? "Pause" : "Play";
    // A count that races would drown a screen reader.
    part("lanes").ariaLive = run ? "off" : "polite";
  }

  async function play(): Promise<void> {
    const run = Symbol();
    setPlaying(run);
    if (steps >= lastStep()) await goTo(1);
    for (let before = performance.now(), owed = 0; playing === run && steps < lastStep();) {
      await new Promise((resolve) => setTimeout(resolve, calm.matches ? 700 : 40));
      const now = performance.now();
      owed += ((now - before) / 1000) * Number(select("speed").value);
      before = now;
      if (playing === run && owed >= 1) await goTo(steps + Math.floor(owed));
      owed %= 1;
    }
    if (playing === run) setPlaying(undefined);
  }

  function stop(): void {
    setPlaying(undefined);
    for (const lane of lanes) lane.stop();
  }

  function restart(): void {
    stop();
    for (const lane of lanes) Object.assign(lane, { end: Infinity, drawn: -1 });
    goTo(1).catch(report);
  }

  part("run").addEventListener("click", () => {
    if (playing) setPlaying(undefined);
    else play().catch(report);
  });
  for (const [id, stride] of Object.entries({ back: -1, forward: 1 }))
    part(id).addEventListener("click", () => {
      setPlaying(undefined);
      goTo(steps + stride).catch(report);
    });
  part("rewind").addEventListener("click", restart);
  for (const lane of lanes) lane.choice.addEventListener("change", restart);

  function show(): void {
    const { strategies } = session.puzzle;
    if (listed !== session.puzzle)
      lanes.forEach((lane, index) => {
        fillChoices(lane.choice, strategies);
        // The first search, against the last strategy before "fast".
        lane.choice.selectedIndex = index * (strategies.length - 2);
      });
    listed = session.puzzle;
    for (const lane of lanes) lane.drawn = -1;
    if (watched === session.instance) goTo(steps).catch(report);
    else restart();
    watched = session.instance;
  }

  return { show, hide: stop };
}
