// The Watch tab: two strategies that are given the same amount of work, step by step.

import { counted, fillChoices, part, reportIn, select } from "./dom.js";
import { Lane } from "./lane.js";
import type { Instance, Puzzle } from "./protocol.js";
import type { Session, View } from "./session.js";
import { reveal } from "./steady.js";

/** More than any strategy does before it gives up. */
const allSteps = 2 ** 50;

/** Which did less work, and why. Both must have ended. */
function conclusion(lanes: [Lane, Lane], unit: string): string {
  const rank = ({ frame, end }: Lane): number => (frame?.finished ? end : allSteps);
  const [less, more] = rank(lanes[0]) <= rank(lanes[1]) ? lanes : [lanes[1], lanes[0]];
  const [winner, loser] = [`“${less.strategy.name}”`, `“${more.strategy.name}”`];
  const work = counted(less.end, unit);
  if (!less.frame?.finished) return "Neither finished.";
  if (more.frame?.finished && less.end === more.end) return `They did the same work: ${work} each.`;
  const result = more.frame?.finished
    ? `${work} against ${more.end.toLocaleString("en")}`
    : `it finished in ${work}, and ${loser} gave up`;
  const reason =
    less.strategy.cost === more.strategy.cost
      ? `Each ${more.strategy.cost}, but the order of ${winner} suits this instance better.`
      : `${winner} ${less.strategy.saving}. ${loser} ${more.strategy.cost}.`;
  return `${winner} did less work: ${result}. ${reason}`;
}

export function watchView(session: Session): View {
  const lanes: [Lane, Lane] = [new Lane(session, "left"), new Lane(session, "right")];
  const report = reportIn(part("problem"));
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  let watched: Instance | undefined;
  let listed: Puzzle | undefined;
  let steps = 1;
  /** Names the run of the clock that is allowed to go on. */
  let playing: symbol | undefined;
  /** Presses of the step buttons take turns, since each starts from the last one's frames. */
  let stepping = Promise.resolve();

  const lastStep = (): number => Math.max(...lanes.map(({ end }) => end));
  const frames = () => lanes.flatMap(({ frame }) => frame ?? []);

  async function goTo(step: number): Promise<void> {
    const wanted = (steps = Math.max(Math.min(step, lastStep()), 1));
    await Promise.all(lanes.map((lane) => lane.draw(wanted)));
    if (steps > Math.max(lastStep(), 1)) {
      // The shades are on a scale up to the step, so both are drawn again for the true last one.
      for (const lane of lanes) lane.frame = undefined;
      return goTo(steps);
    }
    const hasEnded = lanes.every(({ frame }) => frame?.ended);
    part("conclusion").textContent = hasEnded ? conclusion(lanes, session.puzzle.workUnit) : "";
    if (hasEnded && wanted > 1) reveal(part("conclusion"));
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
    part("conclusion").textContent = "";
    for (const lane of lanes) Object.assign(lane, { end: Infinity, frame: undefined });
    stepping = goTo(1).catch(report);
  }

  // A step goes to the nearest visit on either side, however many reads lie between.
  const targets: Record<string, () => number> = {
    back: () => Math.max(...frames().map(({ since }) => since)) - 1,
    forward: () => Math.min(...frames().map(({ ended, until }) => (ended ? allSteps : until))),
    skip: () => allSteps,
  };
  for (const [id, target] of Object.entries(targets))
    part(id).addEventListener("click", () => {
      setPlaying(undefined);
      if (id === "skip") part("conclusion").textContent = "Running…";
      stepping = stepping
        .then(() => (frames().length === lanes.length ? goTo(target()) : undefined))
        .catch(report);
    });
  part("run").addEventListener("click", () => {
    if (playing) setPlaying(undefined);
    else play().catch(report);
  });
  part("rewind").addEventListener("click", restart);
  part("telling").addEventListener("click", () => {
    const { tellingShape, tellingSize } = session.puzzle;
    select("speed").value = "1000";
    session.standIn(tellingShape, tellingSize, 1);
  });
  for (const lane of lanes) lane.choice.addEventListener("change", restart);

  function showPuzzle({ strategies, workUnit, workNote, linear }: Puzzle): void {
    part("lanes").classList.toggle("linear", linear);
    part("work-note").textContent = `Work and speed are counted in ${workUnit}s. ${workNote}`;
    lanes.forEach((lane, index) => {
      fillChoices(lane.choice, strategies);
      // The first search, against the first strategy that fills a table.
      lane.choice.selectedIndex = index * strategies.findIndex(({ entries }) => entries);
    });
  }

  function show(): void {
    if (listed !== session.puzzle) showPuzzle((listed = session.puzzle));
    if (watched === session.instance) stepping = goTo(steps).catch(report);
    else restart();
    watched = session.instance;
  }

  return { show, hide: stop };
}
