// Selecting a cell on the Edit tab's picture, and changing it.

import type { Board } from "./board.js";
import { input, isPlainKey, part } from "./dom.js";
import type { Instance } from "./protocol.js";
import type { Edit, Session } from "./session.js";
import { editOnInput, showValue } from "./typing.js";

interface Place {
  row: number;
  col: number;
}

const strides: Record<string, Place> = {
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
};

/** After this long, a key on the picture begins another number. */
const longPauseMs = 1500;

export class Cursor {
  /** The instance in the picture, which is behind the session's while that is being solved. */
  private drawn: Instance;
  private at: Place = { row: 0, col: 0 };
  /** The number that is being typed on the picture. */
  private typing: { text: string; token: symbol; time: number } | undefined;

  constructor(
    private readonly session: Session,
    private readonly board: Board,
  ) {
    this.drawn = session.instance;
    // The cell is the one that was pressed, even if the picture changes before the release.
    let pressed: Place | undefined;
    board.box.addEventListener("pointerdown", ({ target }) => (pressed = this.placeOf(target)));
    board.box.addEventListener("pointerup", ({ button }) => {
      if (!pressed || button !== 0) return;
      session.flush();
      input("selected-value").blur();
      this.moveTo(pressed);
      if (!this.isNumeric) session.edit(this.setting("", pressed));
      pressed = undefined;
    });
    board.box.addEventListener("pointerleave", () => (pressed = undefined));
    board.box.addEventListener("keydown", (event) => {
      // A shortcut such as Undo ends the number.
      if (!isPlainKey(event)) this.typing = undefined;
      else if (this.drawn.cells.length && this.press(event.key)) event.preventDefault();
    });
    board.box.addEventListener("blur", () => this.moveTo(this.at));
    editOnInput(session, input("selected-value"), (value) =>
      value ? this.setting(value) : undefined,
    );
    input("selected-value").addEventListener("blur", () => session.afterwards(() => this.mark()));
  }

  /** Call it with each new picture. */
  placeOn(instance: Instance): void {
    const { cell, alphabet } = this.session.puzzle;
    const { rows, cols, cells } = (this.drawn = instance);
    this.at = { row: Math.min(this.at.row, rows - 1), col: Math.min(this.at.col, cols - 1) };
    this.board.box.classList.toggle("selects", this.isNumeric);
    part("selected").hidden = !this.isNumeric || !cells.length;
    part("how").textContent = !cells.length
      ? `This is too large to change one ${cell} at a time.`
      : alphabet
        ? `Click or tap a ${cell} to change it. With the arrow keys on the picture, press Space, or type ${alphabet.split("").join(" or ")}.`
        : `Click or tap a ${cell}, or move to it with the arrow keys. Then type its number, there or in the field above the picture.`;
    this.mark();
  }

  private get isNumeric(): boolean {
    return this.session.puzzle.alphabet === null;
  }

  private placeOf(target: EventTarget | null): Place | undefined {
    const index = target instanceof SVGElement ? target.dataset["cell"] : undefined;
    if (index === undefined || this.drawn.puzzle !== this.session.puzzle.name) return undefined;
    return {
      row: Math.floor(Number(index) / this.drawn.cols),
      col: Number(index) % this.drawn.cols,
    };
  }

  /** An empty value stands for the next letter. */
  private setting(value: string, place = this.at): Edit {
    return { operation: "set", fields: { ...place, value } };
  }

  /** Returns whether the key means anything here. */
  private press(key: string): boolean {
    const stride = strides[key];
    if (stride) {
      this.moveTo({ row: this.at.row + stride.row, col: this.at.col + stride.col });
      this.board.follow(".cursor");
    } else if (key === "Enter" || key === " ") {
      if (this.isNumeric) input("selected-value").select();
      else this.session.edit(this.setting(""));
    } else if (this.isNumeric && (key.length === 1 || key === "Backspace")) {
      this.type(key);
    } else if (key.length === 1) {
      this.session.edit(this.setting(key));
    } else {
      return false;
    }
    return true;
  }

  /** Every character counts, so that the engine refuses "2.5" where digits alone would make 25. */
  private type(key: string): void {
    const time = Date.now();
    const going = this.typing && time - this.typing.time < longPauseMs ? this.typing : undefined;
    const { cells, cols } = this.session.instance;
    const text =
      key === "Backspace"
        ? (going?.text ?? cells[this.at.row * cols + this.at.col] ?? "").slice(0, -1)
        : (going?.text ?? "") + key;
    this.typing = { text, token: going?.token ?? Symbol(), time };
    this.session.edit({ ...this.setting(text || "0"), token: this.typing.token });
  }

  private moveTo(place: Place): void {
    const { rows, cols } = this.drawn;
    if (place.row >= 0 && place.row < rows && place.col >= 0 && place.col < cols) this.at = place;
    this.typing = undefined;
    this.mark();
  }

  private mark(): void {
    const { cell, linear } = this.session.puzzle;
    const index = this.at.row * this.drawn.cols + this.at.col;
    const value = this.drawn.cells[index];
    const name = `${cell} ${[this.at.row + 1, this.at.col + 1].slice(Number(linear)).join(",")}`;
    this.board.box.querySelector(".cursor")?.classList.remove("cursor");
    this.board.box.querySelector(`[data-cell="${String(index)}"]`)?.classList.add("cursor");
    part("selected-name").textContent = name;
    showValue(input("selected-value"), this.isNumeric ? (value ?? "") : "");
    part("cursor").textContent = value === undefined ? "" : `${name}: ${value}`;
  }
}
