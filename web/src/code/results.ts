// Running a task with its progress, and showing the report with what can be done next.

import { byId, make, part, sentence } from "../dom.js";
import { reveal } from "../steady.js";
import type { Editor } from "./editor.js";
import type { Judge, Submission } from "./judge.js";
import type { Findings } from "./protocol.js";

/** The status is in a bar that is always in view. */
export const say = (words: string): void => void (part("code-status").textContent = words);

export function complain({ message }: Error): void {
  part("code-status").replaceChildren(make("span", { className: "problem" }, sentence(message)));
}

export interface Sequels {
  visit: (submission: Submission, input: string, tab: string) => void;
  mend: (code: string) => void;
}

export class Results {
  private running: AbortController | undefined;
  /** What the report on screen is about, unless that has been changed since. */
  private current: { submission: Submission; findings: Findings } | undefined;
  private edits = 0;

  constructor(
    private readonly judge: Judge,
    private readonly editor: Editor,
    { visit, mend }: Sequels,
  ) {
    part("code-cancel").onclick = () => this.cancel("Cancelled.");
    for (const task of ["trace", "repair"] as const)
      part(`code-${task}`).onclick = () => {
        if (this.current && part(`code-${task}`).ariaDisabled !== "true")
          void this.carryOut(this.current.submission, (signal) => judge.examine(task, signal));
      };
    part("code-apply").onclick = () => {
      const edits = this.current?.findings.report.repair_lines ?? [];
      const lines = editor.text.split("\n");
      for (const { line, after } of edits) lines[line - 1] = after;
      part("code-run").focus();
      mend(lines.join("\n"));
      // An edit may add lines, which moves those after it.
      editor.mark(
        edits.map(({ line }) => ["", ...lines.slice(0, line - 1)].join("\n").split("\n").length),
      );
    };
    for (const tab of ["play", "watch"])
      part(`code-${tab}`).onclick = () => {
        if (this.current)
          visit(this.current.submission, this.current.findings.report.input ?? "", tab);
      };
  }

  run(submission: Submission): void {
    const width = Math.floor(part("code-result").clientWidth) - 48;
    this.current = undefined;
    void this.carryOut(submission, (signal) => this.judge.judge(submission, width, signal));
  }

  /** The code or the problem has been edited. A run in progress goes on. */
  outdate(): void {
    this.edits++;
    if (this.current && !this.running) say("");
    this.current = undefined;
    this.refresh();
  }

  clear(): void {
    this.cancel("");
    part("code-report").replaceChildren();
    this.outdate();
  }

  cancel(words: string): void {
    if (!this.running) return;
    this.running.abort();
    this.finish(words);
  }

  private async carryOut(
    submission: Submission,
    task: (signal: AbortSignal) => Promise<Findings>,
  ): Promise<void> {
    this.cancel("");
    const { signal } = (this.running = new AbortController());
    const edits = this.edits;
    const ticker = setInterval(() => this.running?.signal === signal && this.showProgress(), 100);
    say("");
    this.refresh();
    try {
      const findings = await task(signal);
      if (edits === this.edits) this.current = { submission, findings };
      this.finish(`Verdict: ${findings.report.verdict}.`);
      this.show(findings);
      this.judge.server.warmUp(submission.language);
    } catch (error) {
      if (signal.aborted) return;
      this.current = undefined;
      part("code-report").replaceChildren();
      this.finish("");
      complain(error as Error);
    } finally {
      clearInterval(ticker);
    }
  }

  private finish(words: string): void {
    const hadFocus = document.activeElement === part("code-cancel");
    this.running = undefined;
    this.judge.server.clear();
    say(words);
    this.refresh();
    if (hadFocus) part("code-run").focus();
  }

  private showProgress(): void {
    const { stage, fraction } = this.judge.progress;
    const words = `${sentence(stage).slice(0, -1)}…`;
    if (part("code-status").textContent !== words) say(words);
    const bar = byId("code-progress", HTMLProgressElement);
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  /** The judge has escaped all in the report that came from the code or the problem. */
  private show({ html, line, report }: Findings): void {
    const headings = () => [...part("code-report").querySelectorAll("h2, h3")];
    const known = headings().map(({ textContent }) => textContent);
    part("code-report").innerHTML = html;
    // A repair's lines wrap, since the edit may be at the end of a long one.
    for (const box of part("code-report").querySelectorAll("pre"))
      if (report.repair_lines?.some(({ before }) => box.textContent?.includes(before)))
        box.classList.add("wrapped");
    this.refresh();
    if (!this.current) return;
    const repaired = (report.repair_lines ?? []).map((each) => each.line);
    this.editor.mark(repaired.length ? repaired : [line]);
    const isAddedTo = report.trace !== undefined || report.repair_lines !== undefined;
    const added = headings().find(({ textContent }) => !isAddedTo || !known.includes(textContent));
    if (added) reveal(added);
  }

  /** The report's buttons keep their places, and the focus, once they are spent or out of date. */
  private refresh(): void {
    const { submission, findings } = this.current ?? {};
    const report = findings?.report;
    const hasReport = part("code-report").hasChildNodes();
    const isPuzzle = submission !== undefined && "puzzle" in submission.problem;
    const sequels = {
      trace: { applies: findings?.canTrace, isSpent: this.running ?? report?.trace },
      repair: { applies: true, isSpent: this.running ?? report?.repair_lines },
      play: { applies: isPuzzle, isSpent: false },
      watch: { applies: isPuzzle, isSpent: false },
    };
    for (const [name, { applies, isSpent }] of Object.entries(sequels)) {
      const button = part(`code-${name}`);
      if (report || !hasReport) button.hidden = !applies || report?.input === undefined;
      button.ariaDisabled = String(!report || Boolean(isSpent));
    }
    const shown = {
      apply: report?.repair_lines?.length,
      stale: hasReport && !this.current && !this.running,
      empty: !hasReport,
      cancel: this.running,
      progress: this.running,
      undo: !this.running,
    };
    for (const [name, isShown] of Object.entries(shown)) part(`code-${name}`).hidden = !isShown;
    part("code-result").ariaBusy = String(Boolean(this.running));
    part("code-result").classList.toggle("outdated", hasReport && !this.current);
  }
}
