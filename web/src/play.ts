// The Play tab. It holds only the moves; the engine replays them for each picture.

import { isPlainKey, make, part, pixelsOf, reportIn, showPicture } from "./dom.js";
import { Engine, Queue } from "./engine.js";
import type { Instance } from "./protocol.js";
import type { Session, View } from "./session.js";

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

export function playView(session: Session): View {
  const engine = new Engine();
  const queue = new Queue(reportIn(part("advice")));
  const board = part("game");
  let played: Instance | undefined;
  let moves = "";
  let over = false;
  let gaveUp = false;

  /** A refusal leaves the game as it was. */
  async function goTo(next: string, finish = false): Promise<void> {
    const fields = {
      ...session.fields,
      moves: next,
      finish: finish ? "yes" : "",
      pixels: pixelsOf(board),
    };
    const game = await engine.ask("play", fields);
    moves = next;
    over = game.over;
    gaveUp = finish;
    showPicture(board, game);
    if (moves) board.querySelector(".walker")?.scrollIntoView({ block: "nearest" });
    for (const button of part("play").querySelectorAll("#moves button, #hint, #finish"))
      button.ariaDisabled = String(over);
    const score = (value: number, none: string): string => (value < 0 ? none : String(value));
    part("standing").textContent = over
      ? `You: ${score(game.score, "unfinished")}. The best: ${score(game.best, "no route")}.`
      : `${session.puzzle.cell} ${game.place} · ${session.puzzle.tally} ${String(game.tally)} · moves ${String(moves.length)}`;
    part("game-caption").textContent = game.caption;
    part("advice").textContent = "";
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
    const isOnTab = event.target instanceof Element && event.target.matches("[role=tab]");
    if (part("play").hidden || isOnTab) return;
    const key = event.key.toUpperCase();
    const move = session.puzzle.moves.find(
      ({ name, summary }) => name === key || arrows[summary]?.[0] === event.key,
    );
    const action =
      key === "H" ? hint : key === "U" || key === "BACKSPACE" ? actions["undo"] : undefined;
    if (!isPlainKey(event) || (!move && !action)) return;
    event.preventDefault();
    if (move) makeMove(move.name);
    if (action) queue.add(action);
  });

  function stop(): void {
    queue.clear();
    engine.cancel();
  }

  function show(): void {
    if (played !== session.instance) {
      stop();
      played = session.instance;
      moves = "";
      over = gaveUp = false;
      board.replaceChildren();
      part("moves").replaceChildren(
        ...session.puzzle.moves.map(({ name, summary }) =>
          make(
            "button",
            {
              type: "button",
              className: `strong ${summary}`,
              onclick: () => {
                makeMove(name);
              },
            },
            make("span", { ariaHidden: "true" }, `${arrows[summary]?.[1] ?? ""} `),
            summary,
          ),
        ),
      );
    }
    queue.add(() => goTo(moves, gaveUp));
  }

  return {
    show,
    hide: stop,
  };
}
