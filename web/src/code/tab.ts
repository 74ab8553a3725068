// The Code tab: the editors of the code and the problem file, which show whatever the drafts hold.

import { byId, input, make, part, select, sentence } from "../dom.js";
import { addEntry } from "../link.js";
import type { Session } from "../session.js";
import { reveal } from "../steady.js";
import { Downloads, fetchFile, type Catalogue } from "./downloads.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { Exercises, slugOf, titleOf, type Exercise } from "./exercises.js";
import { extensions, readFile, saveText } from "./files.js";
import { Importer } from "./importer.js";
import { Judge, Refused, type Submission } from "./judge.js";
import { ProblemList } from "./list.js";
import { languages, type Language, type Problem } from "./protocol.js";
import { complain, Results, say } from "./results.js";
import { Undo } from "./undo.js";

const longestLink = 1_000_000;
const typingPauseMs = 300;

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

/** The examples have their code between backticks. */
function describeRule([kind, examples]: [string, string]): HTMLElement[] {
  const pieces = examples.split("`").map((it, i) => (i % 2 ? make("code", {}, it) : it));
  return [make("dt", {}, kind), make("dd", {}, ...pieces)];
}

export class CodeTab {
  private readonly drafts = new Drafts((isAtRisk) => (part("code-unsaved").hidden = !isAtRisk));
  private readonly exercises: Exercises;
  private readonly list: ProblemList;
  private readonly importer: Importer;
  private readonly results: Results;
  private readonly editor = new Editor(part("code-editor"), "Your code", {
    changed: (text) => {
      this.drafts.set(this.key(this.language), text === this.starter ? undefined : text);
      this.results.outdate();
    },
    run: () => this.run(),
  });
  private readonly fileEditor = new Editor(part("code-file-editor"), "The problem file", {
    changed: (text) => {
      this.drafts.set(this.key("file"), text === this.originalFile ? undefined : text);
      this.fileChanged();
    },
    run: () => this.run(),
  });
  private readonly undo = new Undo(
    this.drafts,
    part("code-undo"),
    () => this.key("undo"),
    (keys, words) => this.showReplacement(keys, words),
  );
  private exercise: Exercise;
  /** The id and the problem that the editors were opened on. */
  private opened = "";
  private language = languages.find((it) => it === this.drafts.get("language")) ?? languages[0];
  /** The code before any edit. It is undefined until the judge has described the problem. */
  private starter: string | undefined;
  private descriptions = 0;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly session: Session,
    catalogue: Catalogue,
    private readonly judge: Judge,
  ) {
    this.exercises = new Exercises(session, catalogue, this.drafts);
    this.list = new ProblemList(session, this.exercises, this.drafts, () => this.show());
    this.exercise = this.list.chosen();
    this.results = new Results(judge, this.editor, {
      visit: (...failure) => this.visit(...failure),
      mend: (code) => this.replace("the repair", this.language, code, "Edited. Press Run."),
    });
    this.importer = new Importer(
      judge,
      this.drafts,
      () => this.language,
      (file, code) => {
        const id = this.exercises.addFile(titleOf(file, "Imported problem"), file);
        this.drafts.set(`${id}/${this.language}`, code.trim() ? code : undefined);
        this.list.chooseInPlaceOfBlank(id);
        part("code-run").focus();
      },
    );
    select("code-language").replaceChildren(...languages.map((it) => make("option", {}, it)));
    select("code-language").onchange = () => this.open(select("code-language").value as Language);
    input("code-files").onchange = () => void this.openFiles().catch(complain);
    const actions = {
      run: () => this.run(),
      reset: () => this.replace("Start over", this.language, null, "This is the starter."),
      "file-reset": () => this.replace("Restore", "file", null, "This is the file as it began."),
      link: () => void this.copyLink(),
      open: () => input("code-files").click(),
      save: () => this.save(extensions[this.language][0], this.editor),
      "file-save": () => this.save(".md", this.fileEditor),
    };
    for (const [name, action] of Object.entries(actions)) part(`code-${name}`).onclick = action;
    part("code-rules").append(...catalogue.rules.flatMap(describeRule));
  }

  /** Called when the tab comes into sight, and when the instance, the history's entry or the stored
   * drafts change. */
  show(): void {
    const { id, problem, linked } = (this.exercise = this.list.chosen());
    const identity = JSON.stringify([id, problem]);
    this.list.show(this.exercise);
    this.importer.refresh();
    if (identity === this.opened) return this.followDrafts(false);
    this.opened = identity;
    this.open(this.languageWithWork());
    if (linked) say("This code came from a link. It runs only when you press Run.");
  }

  private key(name: Language | "file" | "undo"): string {
    return `${this.exercise.id}/${name}`;
  }

  /** One's own problem opens in a language in which there is code for it. */
  private languageWithWork(): Language {
    const { group, linked } = this.exercise;
    const hasWork = (it: Language): boolean =>
      it === linked?.language || this.drafts.get(this.key(it)) !== undefined;
    return (group === "Yours" && [this.language, ...languages].find(hasWork)) || this.language;
  }

  private get problem(): Problem {
    const { problem } = this.exercise;
    return "text" in problem ? { ...problem, text: this.fileEditor.text } : problem;
  }

  private get originalFile(): string {
    return "text" in this.exercise.problem ? this.exercise.problem.text : "";
  }

  private get file(): string {
    return this.drafts.get(this.key("file")) ?? this.originalFile;
  }

  private get code(): string {
    return this.drafts.get(this.key(this.language)) ?? this.starter ?? "";
  }

  private get linkedSource(): string | undefined {
    const { linked } = this.exercise;
    return linked?.language === this.language ? linked.source : undefined;
  }

  private open(language: Language): void {
    const isBlank = this.exercises.isBlank(this.exercise);
    const isPuzzle = "puzzle" in this.exercise.problem;
    this.results.clear();
    this.language = language;
    this.starter = this.linkedSource;
    this.drafts.set("language", language);
    select("code-language").value = language;
    part("code-import").hidden = !isBlank;
    part("code-file-save").hidden = isPuzzle;
    Object.assign(part("code-file"), { hidden: isPuzzle, open: isBlank });
    for (const name of ["imported", "status", "statement", "note"])
      part(`code-${name}`).replaceChildren();
    this.fileEditor.open(this.file, "Markdown");
    this.editor.open(this.code, language);
    this.undo.refresh();
    void this.describe(true);
  }

  private followDrafts(isLocal: boolean): void {
    if (this.editor.follow(this.code, isLocal)) this.results.outdate();
    if (this.fileEditor.follow(this.file, isLocal)) this.fileChanged();
    this.undo.refresh();
  }

  /** Null brings back what there was before any edit. */
  private replace(
    action: string,
    name: Language | "file",
    text: string | null,
    words: string,
  ): void {
    this.undo.replace(action, { [this.key(name)]: text });
    this.showReplacement([this.key(name)], words);
  }

  private showReplacement(keys: string[], words: string): void {
    const language = languages.find((it) => keys.includes(this.key(it)));
    if (language && language !== this.language) this.open(language);
    this.followDrafts(true);
    say(words);
    if (!language) byId("code-file", HTMLDetailsElement).open = true;
    reveal(part(language ? "code-editor" : "code-file-editor"));
  }

  /** Code that has not been edited follows the problem's signature. A fault in a file that is being
   * typed moves nothing, and leaves the last good statement. */
  private async describe(isOpening: boolean): Promise<void> {
    clearTimeout(this.pause);
    const turn = ++this.descriptions;
    const description = await this.judge.open(this.problem).catch((error: Refused) => error);
    if (turn !== this.descriptions) return;
    if (description instanceof Refused) {
      const isLost = "text" in this.problem && !this.originalFile && !this.file;
      part("code-fault").textContent = isLost
        ? "This file was too large for the browser to store. Open it again; your code is kept."
        : sentence(description.message);
      for (const id of isOpening ? ["code-file", "code-help"] : [])
        byId(id, HTMLDetailsElement).open = true;
      this.fileEditor.mark([description.line, ...description.moreLines], isOpening);
      if (isOpening && part("code-imported").hasChildNodes()) reveal(part("code-file-editor"));
      return;
    }
    part("code-fault").textContent = "";
    part("code-note").textContent = description.note ? sentence(description.note) : "";
    part("code-statement").innerHTML = description.statement;
    this.starter = this.linkedSource ?? description.starters[this.language];
    if (this.editor.follow(this.code, false)) this.results.outdate();
  }

  private fileChanged(): void {
    this.results.cancel("Cancelled, since the problem has changed.");
    this.results.outdate();
    this.descriptions++;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.describe(false), typingPauseMs);
  }

  /** A problem file joins the list, and code goes to the problem that is then on screen. */
  private async openFiles(): Promise<void> {
    const chosen = [...(input("code-files").files ?? [])];
    input("code-files").value = "";
    const files = await Promise.all(chosen.map(readFile));
    for (const { name, text } of files.filter(({ language }) => !language)) {
      this.list.chooseInPlaceOfBlank(this.exercises.addFile(titleOf(text, name), text, name));
      say(`Opened ${name}.`);
    }
    for (const { name, text, language } of files)
      if (language) this.replace("Open", language, text, `Opened ${name}.`);
  }

  private save(extension: string, { text }: Editor): void {
    const name = slugOf(this.exercise.title) + extension;
    saveText(name, text);
    say(`Downloaded ${name}.`);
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
