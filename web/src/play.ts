// The Play tab. It holds only the moves; the engine replays them for each picture.

import { Board } from "./board.js";
import { isPlainKey, make, part, reportIn } from "./dom.js";
import { Engine, Queue } from "./engine.js";
import { identityOf, type Instance, type Puzzle } from "./protocol.js";
import type { Session, View } from "./session.js";
import { reveal } from "./steady.js";
import { recall, remember } from "./storage.js";

/** The least size of a cell at first, in pixels. A board that is then too large scrolls. */
const legibleTile = 24;

interface SavedGame {
  instance: string;
  moves: string;
  gaveUp: boolean;
}

const arrows: Record<string, [key: string, sign: string]> = {
  north: ["ArrowUp", "↑"],
  south: ["ArrowDown", "↓"],
  east: ["ArrowRight", "→"],
  west: ["ArrowLeft", "←"],
  right: ["ArrowRight", "→"],
  down: ["ArrowDown", "↓"],
  advance: ["ArrowRight", "→"],
  jump: ["ArrowUp", "↑"],
};

/** The game on the instance that is on screen. */
export function savedGame({ instance, fields }: Session): Omit<SavedGame, "instance"> {
  const saved = recall<SavedGame>(`game.${instance.puzzle}`);
  return saved?.instance === identityOf(fields) ? saved : { moves: "", gaveUp: false };
}

export function playView(session: Session): View {
  const engine = new Engine();
  const queue = new Queue(reportIn(part("advice")));
  const board = new Board("game");
  let played: Instance | undefined;
  let listed: Puzzle | undefined;
  let moves = "";
  let over = false;
  let gaveUp = false;

  /** A refusal leaves the game as it was. */
  async function goTo(next: string, finish = false): Promise<void> {
    const { instance, fields } = session;
    const game = await engine.ask("play", {
      ...fields,
      ...board.sizeFor(session),
      moves: next,
      finish: finish ? "yes" : "",
    });
    if (next !== moves || finish !== gaveUp)
      remember(`game.${instance.puzzle}`, {
        instance: identityOf(fields),
        moves: next,
        gaveUp: finish,
      } satisfies SavedGame);
    moves = next;
    over = game.over;
    gaveUp = finish;
    board.show(game);
    board.follow(".walker");
    for (const button of part("play").querySelectorAll("#moves button, #hint, #finish"))
      button.ariaDisabled = String(over);
    const score = (value: number, none: string): string => (value < 0 ? none : String(value));
    part("standing").textContent = over
      ? `You: ${score(game.score, "unfinished")}. The best: ${score(game.best, "no route")}.`
      : `${session.puzzle.cell} ${game.place} · ${session.puzzle.tally} ${String(game.tally)} · moves ${String(moves.length)}`;
    part("game-caption").textContent = game.caption;
    const isSpoiled =
      session.puzzle.hides && !session.timeline.present.isStandIn && !moves && !over;
    part("advice").textContent = isSpoiled ? "Seen this field? New game hides a fresh one." : "";
  }

  async function hint(): Promise<void> {
    if (over) return;
    const { move } = await engine.ask("hint", { ...session.fields, moves });
    const name = session.puzzle.moves.find((each) => each.name === move)?.summary;
    part("advice").textContent = name ? `Hint: ${name}.` : "No move helps from here.";
  }

  const actions: Record<string, () => Promise<void>> = {
    undo: () => goTo(gaveUp ? moves : moves.slice(0, -1)),
    restart: () => goTo(""),
    finish: () => goTo(moves, gaveUp || !over),
    hint,
  };

  function makeMove(letter: string): void {
    queue.add(async () => {
      if (!over) await goTo(moves + letter);
    });
  }

  for (const [id, action] of Object.entries(actions))
    part(id).addEventListener("click", () => {
      queue.add(action);
    });

  addEventListener("keydown", (event) => {
    if (part("play").hidden) return;
    const key = event.key.toUpperCase();
    const move = session.puzzle.moves.find(
      ({ name, summary }) => name === key || arrows[summary]?.[0] === event.key,
    );
    const action =
      key === "H" ? hint : key === "U" || key === "BACKSPACE" ? actions["undo"] : undefined;
    if (!isPlainKey(event) || (!move && !action)) return;
    event.preventDefault();
    // From a tab, the left and right arrows would not reach the game.
    if (document.activeElement?.role === "tab") board.box.focus({ preventScroll: true });
    if (move) makeMove(move.name);
    if (action) queue.add(action);
  });

  function stop(): void {
    queue.clear();
    engine.cancel();
  }

  function showMoves({ moves }: Puzzle): void {
    part("moves").replaceChildren(
      ...moves.map(({ name, summary }) =>
        make(
          "button",
          { type: "button", className: `strong ${summary}`, onclick: () => makeMove(name) },
          make("span", { ariaHidden: "true" }, `${arrows[summary]?.[1] ?? ""} `),
          summary,
        ),
      ),
    );
  }

  function resume(): void {
    stop();
    ({ moves, gaveUp } = savedGame(session));
    board.tile = legibleTile;
    board.box.replaceChildren();
  }

  function show(): void {
    if (listed !== session.puzzle) showMoves((listed = session.puzzle));
    if (played !== session.instance) resume();
    played = session.instance;
    queue.add(() => goTo(moves, gaveUp));
  }

  board.allowZoom(show);
  part("deal").addEventListener("click", () => {
    const { shapes, usualSize } = session.puzzle;
    session.standIn(shapes[0]?.name ?? "", usualSize, Math.floor(Math.random() * 1e9));
    session.afterwards(() => reveal(part("dealt")));
  });

  return { show, hide: stop };
}
