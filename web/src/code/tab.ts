// The Code tab: choosing a problem and a language, and editing the code and the problem file.

import { byId, make, part, select, sentence } from "../dom.js";
import { addEntry, currentEntry } from "../link.js";
import type { Session } from "../session.js";
import { Downloads, fetchFile, type Catalogue } from "./downloads.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { Exercises, type Exercise } from "./exercises.js";
import { Importer } from "./importer.js";
import { Judge, Refused, type Submission } from "./judge.js";
import { languages, type Language, type Problem } from "./protocol.js";
import { Results } from "./results.js";

const longestLink = 1_000_000;

export async function openCodeTab(session: Session): Promise<CodeTab> {
  const catalogue = (await (await fetchFile("catalogue.json")).json()) as Catalogue;
  const downloads = new Downloads(catalogue.sizes);
  const text = async (name: string): Promise<string> => (await downloads.get(name)).text();
  const [module, panel, ...styles] = await Promise.all([
    downloads.compile("judge.wasm"),
    text("panel.html"),
    text("report.css"),
    text("code.css"),
  ]);
  document.head.append(make("style", {}, ...styles));
  part("code").innerHTML = panel;
  return new CodeTab(session, catalogue, new Judge(downloads, module));
}

const say = (words: string): void => void (part("code-status").textContent = words);

/** The examples have their code between backticks. */
function describeRule([kind, examples]: [string, string]): HTMLElement[] {
  const pieces = examples.split("`").map((it, i) => (i % 2 ? make("code", {}, it) : it));
  return [make("dt", {}, kind), make("dd", {}, ...pieces)];
}

export class CodeTab {
  private readonly drafts = new Drafts(() => (part("code-unsaved").hidden = false));
  private readonly exercises: Exercises;
  private readonly results: Results;
  private readonly editor = new Editor(part("code-editor"), "Your code", {
    changed: (text) => this.codeChanged(text),
    run: () => this.run(),
  });
  private readonly fileEditor = new Editor(part("code-file-editor"), "The problem file", {
    changed: (text) => this.fileChanged(text),
    run: () => this.run(),
  });
  private exercise: Exercise | undefined;
  private language = languages.find((it) => it === this.drafts.get("language")) ?? languages[0];
  /** The code before any edit. It is undefined until the judge has described the problem. */
  private starter: string | undefined;
  private descriptions = 0;

  constructor(
    private readonly session: Session,
    catalogue: Catalogue,
    private readonly judge: Judge,
  ) {
    this.exercises = new Exercises(session, catalogue, this.drafts);
    this.results = new Results(judge, this.editor, (...failure) => this.visit(...failure));
    select("code-language").replaceChildren(...languages.map((it) => make("option", {}, it)));
    select("code-language").onchange = () =>
      this.open(this.chosen, select("code-language").value as Language);
    select("code-problem").onchange = () => this.choose(select("code-problem").value);
    part("code-run").onclick = () => this.run();
    part("code-reset").onclick = () => this.editor.replace(this.starter ?? this.editor.text);
    part("code-file-reset").onclick = () => {
      const { problem } = this.chosen;
      if ("text" in problem) this.fileEditor.replace(problem.text);
    };
    part("code-link").onclick = () => void this.copyLink();
    new Importer(
      judge,
      this.drafts,
      () => this.language,
      (file, code) => {
        this.editor.replace(code);
        this.fileEditor.replace(file);
        void this.describe(true);
        part("code-run").focus();
      },
    );
    part("code-rules").append(...catalogue.rules.flatMap(describeRule));
  }

  /** Called when the tab comes into sight, and when the instance or the history's entry changes. */
  show(): void {
    const { exercise } = currentEntry();
    const hasLink = exercise !== undefined && "link" in exercise;
    const named = hasLink
      ? this.exercises.addLink(exercise.link)
      : this.exercises.all().find(({ id }) => id === exercise?.id);
    const chosen = named ?? this.exercises.puzzle;
    if (JSON.stringify(chosen) !== JSON.stringify(this.exercise)) {
      this.open(chosen, chosen.linked?.language ?? this.language);
      if (chosen.linked) say("This code came from a link. It runs only when you press Run.");
    }
    if (hasLink && !named)
      part("problem").textContent =
        "This link cannot be opened. Its problem or language is unknown.";
  }

  private get chosen(): Exercise {
    return this.exercise ?? this.exercises.puzzle;
  }

  /** A puzzle is chosen for the whole page, by its button there. */
  private choose(id: string): void {
    const button = [...part("puzzles").querySelectorAll("button")].find(
      (it) => it.textContent === id,
    );
    if (button) return button.click();
    addEntry({ exercise: { id } });
    this.show();
  }

  private get problem(): Problem {
    const { problem } = this.chosen;
    return "text" in problem ? { ...problem, text: this.fileEditor.text } : problem;
  }

  private open(exercise: Exercise, language: Language): void {
    const { id, problem } = exercise;
    this.results.clear();
    [this.exercise, this.language, this.starter] = [exercise, language, undefined];
    this.drafts.set("language", language);
    this.listExercises();
    select("code-problem").value = id;
    select("code-language").value = language;
    part("code").classList.toggle("apart", exercise.group !== "Puzzles");
    part("code-import").hidden = id !== "own";
    Object.assign(part("code-file"), { hidden: "puzzle" in problem, open: id === "own" });
    if ("text" in problem)
      this.fileEditor.open(this.drafts.get(`${id}/file`) ?? problem.text, "Markdown");
    this.editor.open(this.draft ?? this.linkedSource ?? "", language);
    say("");
    void this.describe();
  }

  private listExercises(): void {
    const all = this.exercises.all();
    const groups = [...new Set(all.map(({ group }) => group))].map((label) => {
      const members = all.filter(({ group }) => group === label);
      const options = members.map(({ id, title }) => make("option", { value: id }, title));
      return make("optgroup", { label }, ...options);
    });
    select("code-problem").replaceChildren(...groups);
  }

  private get draft(): string | undefined {
    return this.drafts.get(`${this.exercise?.id}/${this.language}`);
  }

  private get linkedSource(): string | undefined {
    const linked = this.exercise?.linked;
    return linked?.language === this.language ? linked.source : undefined;
  }

  /** Code that has not been edited follows the problem's signature. */
  private async describe(scrolls = false): Promise<void> {
    const turn = ++this.descriptions;
    const description = await this.judge.open(this.problem).catch((error: Refused) => error);
    if (turn !== this.descriptions) return;
    const isRefused = description instanceof Refused;
    this.fileEditor.mark(isRefused ? [description.line, ...description.moreLines] : [], scrolls);
    part("code-fault").textContent = isRefused ? sentence(description.message) : "";
    part("code-note").textContent =
      !isRefused && description.note ? sentence(description.note) : "";
    part("code-statement").innerHTML = isRefused ? "" : description.statement;
    if (isRefused) {
      for (const id of ["code-file", "code-help"]) byId(id, HTMLDetailsElement).open = true;
      return;
    }
    this.starter = this.linkedSource ?? description.starters[this.language];
    if (this.draft === undefined && this.editor.text !== this.starter)
      this.editor.open(this.starter, this.language);
  }

  private codeChanged(text: string): void {
    const key = `${this.exercise?.id}/${this.language}`;
    this.drafts.set(key, text === this.starter ? undefined : text);
    this.results.outdate();
  }

  private fileChanged(text: string): void {
    const { id, problem } = this.chosen;
    this.drafts.set(`${id}/file`, "text" in problem && text === problem.text ? undefined : text);
    this.results.cancel("Cancelled, since the problem has changed.");
    this.results.outdate();
    void this.describe();
  }

  private run(): void {
    this.results.run({ problem: this.problem, language: this.language, source: this.editor.text });
  }

  private visit({ problem }: Submission, text: string, tab: string): void {
    if (!("puzzle" in problem)) return;
    addEntry();
    this.session.change("open", { ...problem.options, puzzle: problem.puzzle, text });
    this.session.afterwards(() => {
      // The button that had the focus is about to be hidden, and may be far down the page.
      part(`${tab}-tab`).focus();
      part(`${tab}-tab`).click();
      scrollTo(0, 0);
    });
  }

  private async copyLink(): Promise<void> {
    const link = this.exercises.writeLink(this.problem, this.language, this.editor.text);
    if (link.length > longestLink) return say("This is too large for a link.");
    const address = new URL(`#${link}`, location.href).href;
    try {
      await navigator.clipboard.writeText(address);
      say("Link copied.");
    } catch {
      const anchor = make("a", { href: address }, "this link");
      part("code-status").replaceChildren("The browser would not copy it. Copy ", anchor, ".");
    }
  }
}
