// The list of problems: choosing, naming and deleting one, and showing which it is in the address.

import { input, make, part, select } from "../dom.js";
import { addEntry, changeEntry, currentEntry, nameProblem, type Entry } from "../link.js";
import type { Session } from "../session.js";
import type { Drafts } from "./drafts.js";
import type { Exercise, Exercises } from "./exercises.js";
import { say } from "./results.js";
import { Undo } from "./undo.js";

export class ProblemList {
  private readonly deletions: Undo;
  private listed = "";

  constructor(
    private readonly session: Session,
    private readonly exercises: Exercises,
    private readonly drafts: Drafts,
    private readonly changed: () => void,
  ) {
    this.deletions = new Undo(
      drafts,
      part("code-deleted"),
      () => "deleted",
      ([key = ""], words) => {
        const id = key.slice(0, key.indexOf("/"));
        this.choose(exercises.find(id) ? id : "own");
        say(words);
      },
    );
    // A closed list changes at each arrow key, on the way to the problem that is wanted.
    const list = select("code-problem");
    let isKeyDown = false;
    list.onkeydown = ({ key }) => void (isKeyDown = key !== "Enter" && key !== " ");
    list.onkeyup = list.onblur = () => void (isKeyDown = false);
    list.onchange = () => this.choose(list.value, isKeyDown ? changeEntry : addEntry);

    part("code-new").onclick = () => this.choose(exercises.addFile("New problem"));
    input("code-name").oninput = () => {
      const name = input("code-name").value.trim();
      if (name) drafts.set(`${this.chosen().id}/name`, name);
      changed();
    };
    input("code-name").onblur = () => (input("code-name").value = this.chosen().title);
    part("code-delete").onclick = () => this.delete();
    part("code-forget").onclick = () => {
      this.deletions.forget();
      list.focus();
    };
  }

  /** What the history's entry names, or else the page's puzzle. A link joins the list. */
  chosen(): Exercise {
    const { exercise } = currentEntry();
    const puzzle = this.exercises.find(this.session.puzzle.name) as Exercise;
    if (!exercise) return puzzle;
    const id = "link" in exercise ? this.exercises.addLink(exercise.link) : exercise.id;
    const found = id === undefined ? undefined : this.exercises.find(id);
    if (!found || "link" in exercise) changeEntry({ exercise: found && { id: found.id } });
    if (!found)
      part("problem").textContent =
        "link" in exercise
          ? "This link cannot be opened. Its problem or language is unknown."
          : "That problem was deleted, or is in another browser. Copy link shares a problem.";
    return found ?? puzzle;
  }

  show({ id, group, title }: Exercise): void {
    this.fill();
    this.deletions.refresh();
    select("code-problem").value = id;
    part("code").classList.toggle("apart", group !== "Puzzles");
    part("code-yours").hidden = group !== "Yours";
    if (document.activeElement !== input("code-name")) input("code-name").value = title;
    nameProblem(this.session, { id, title });
  }

  /** A new problem that has only its name and its origin has served its purpose. */
  chooseInPlaceOfBlank(id: string): void {
    const left = this.chosen();
    const keys = this.exercises.keysOf(left.id);
    const isSpent = left.id !== "own" && this.exercises.isBlank(left) && keys.length === 2;
    this.choose(id, isSpent ? changeEntry : addEntry);
    for (const key of isSpent ? keys : []) this.drafts.set(key, undefined);
    this.changed();
  }

  /** A puzzle is chosen for the whole page. */
  private choose(id: string, enter: (changes: Entry) => void = addEntry): void {
    const isPuzzle = this.session.puzzles.some(({ name }) => name === id);
    enter({ exercise: isPuzzle ? undefined : { id } });
    if (!isPuzzle) return this.changed();
    this.session.choose(id);
    this.session.afterwards(this.changed);
  }

  private delete(): void {
    const { id, title } = this.chosen();
    const texts = Object.fromEntries(this.exercises.keysOf(id).map((key) => [key, null]));
    this.deletions.replace(`Delete “${title}”`, texts);
    this.choose("own", changeEntry);
    say(id === "own" ? "This problem is blank again." : `Deleted “${title}”.`);
  }

  /** An open list would close if its options were replaced for nothing. */
  private fill(): void {
    const all = this.exercises.all();
    if (this.listed === JSON.stringify(all)) return;
    this.listed = JSON.stringify(all);
    const groups = [...new Set(all.map(({ group }) => group))].map((label) => {
      const members = all.filter(({ group }) => group === label);
      const options = members.map(({ id, title }) => make("option", { value: id }, title));
      return make("optgroup", { label }, ...options);
    });
    select("code-problem").replaceChildren(...groups);
  }
}
