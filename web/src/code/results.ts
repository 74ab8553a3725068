// Running a task with its progress, and showing the report with what can be done next.

import { byId, make, part, sentence } from "../dom.js";
import { reveal } from "../steady.js";
import type { Editor } from "./editor.js";
import type { Judge, Submission } from "./judge.js";
import type { Findings } from "./protocol.js";

export class Results {
  private running: AbortController | undefined;
  /** What the report on screen is about, unless that has been changed since. */
  private current: { submission: Submission; findings: Findings } | undefined;
  private edits = 0;

  constructor(
    private readonly judge: Judge,
    private readonly editor: Editor,
    visit: (submission: Submission, input: string, tab: string) => void,
  ) {
    part("code-cancel").onclick = () => this.cancel("Cancelled.");
    for (const task of ["trace", "repair"] as const)
      part(`code-${task}`).onclick = () => {
        if (this.current)
          void this.carryOut(this.current.submission, (signal) => judge.examine(task, signal));
      };
    part("code-apply").onclick = () => {
      // An edit may add lines, so the last goes first.
      const lines = [...(this.current?.findings.report.repair_lines ?? [])].reverse();
      for (const { line, after } of lines) editor.replace(after, line);
      part("code-run").focus();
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
    part("code-status").textContent = "";
    this.refresh();
    try {
      const findings = await task(signal);
      if (edits === this.edits) this.current = { submission, findings };
      this.finish(`Verdict: ${findings.report.verdict}.`);
      this.show(findings);
      this.judge.server.warmUp(submission.language);
    } catch (error) {
      if (signal.aborted) return;
      const words = sentence((error as Error).message);
      this.current = undefined;
      part("code-report").replaceChildren();
      this.finish("");
      part("code-status").replaceChildren(make("span", { className: "problem" }, words));
    } finally {
      clearInterval(ticker);
    }
  }

  private finish(words: string): void {
    const hadFocus = document.activeElement === part("code-cancel");
    this.running = undefined;
    this.judge.server.clear();
    part("code-status").textContent = words;
    this.refresh();
    if (hadFocus) part("code-run").focus();
  }

  private showProgress(): void {
    const { stage, fraction } = this.judge.progress;
    const words = `${sentence(stage).slice(0, -1)}…`;
    if (part("code-status").textContent !== words) part("code-status").textContent = words;
    const bar = byId("code-progress", HTMLProgressElement);
    if (fraction) bar.value = fraction;
    else bar.removeAttribute("value");
  }

  /** The judge has escaped all in the report that came from the code or the problem. */
  private show({ html, line, report }: Findings): void {
    const headings = () => [...part("code-report").querySelectorAll("h2, h3")];
    const known = headings().map(({ textContent }) => textContent);
    part("code-report").innerHTML = html;
    this.refresh();
    if (!this.current) return;
    const repaired = (report.repair_lines ?? []).map((each) => each.line);
    this.editor.mark(repaired.length ? repaired : [line]);
    const isAddedTo = report.trace !== undefined || report.repair_lines !== undefined;
    const added = headings().find(({ textContent }) => !isAddedTo || !known.includes(textContent));
    if (added) reveal(added);
  }

  private refresh(): void {
    const { submission, findings } = this.current ?? {};
    const report = findings?.report;
    const hasFailure = report?.input !== undefined;
    const isPuzzle = submission !== undefined && "puzzle" in submission.problem;
    const hasReport = part("code-report").hasChildNodes();
    const offered = {
      trace: hasFailure && findings?.canTrace && !report.trace,
      repair: hasFailure && report.repair_lines === undefined,
      apply: report?.repair_lines?.length,
      play: hasFailure && isPuzzle,
      watch: hasFailure && isPuzzle,
      stale: hasReport && !this.current && !this.running,
      empty: !hasReport,
    };
    for (const [name, isOffered] of Object.entries(offered))
      part(`code-${name}`).hidden = !isOffered;
    byId("code-cancel", HTMLButtonElement).disabled = !this.running;
    part("code-progress").style.visibility = this.running ? "visible" : "hidden";
    part("code-result").ariaBusy = String(Boolean(this.running));
    part("code-report").classList.toggle("outdated", !this.current);
  }
}
