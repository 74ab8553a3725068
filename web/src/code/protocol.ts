// What the page says to the judge, in ../../judge, and to the runners, in ../../sandbox.

export const languages = ["Python", "JavaScript"] as const;
export type Language = (typeof languages)[number];

export type Problem =
  { puzzle: string; options: Record<string, string> } | { name: string; text: string };

/** What the page shows of a problem. */
export interface Description {
  /** As HTML. */
  statement: string;
  starters: Record<Language, string>;
  note: string | null;
}

/** A problem file that was made from a page. */
export interface Imported {
  file: string;
  /** How many of its lines a person must settle. */
  needs: number;
  inferences: string[];
}

export interface Program {
  language: Language;
  source: string;
  /** The source with its comments and strings blanked. */
  code: string;
  /** As src/languages/task.h describes it. */
  task: string;
  secondsToLoad: number;
}

/** With an empty request, the file is only loaded. */
export interface Job {
  lane: number;
  fresh: boolean;
  request: string;
}

/** As in src/judge/job.h. */
export interface Batch {
  stage: string;
  fraction: number;
  /** Every process is to be ended first. */
  startsAnew: boolean;
  /** 0 for the solution, or else which part of the problem file. */
  part: number;
  program: Program;
  seconds: number;
  /** Unless it is 0, the jobs that are left after this long need not run. */
  totalSeconds: number;
  keepsPrints: boolean;
  traces: boolean;
  jobs: Job[];
}

export interface Outcome {
  /** As src/judge/protocol.h describes it, or empty if the time ran out. */
  line: string;
  prints: string;
  earlier: number;
  isGreeting: boolean;
  lostProcess: boolean;
}

export interface Findings {
  html: string;
  /** As `gauntlet test --json` gives it. */
  report: {
    verdict: string;
    input?: string;
    trace?: string;
    repair_lines?: { line: number; before: string; after: string }[];
  };
  /** To mark in the editor, or 0. */
  line: number;
  canTrace: boolean;
}

/** What a runner needs beside its script, by name. */
export type Files = Record<string, Blob>;

/** As ends_batch in src/judge/job.h, for an outcome's line. */
export const endsBatch = (line: string): boolean =>
  /^$|^\["error", ?"(out-of-memory|stack-overflow|not-callable)"/.test(line);

/** Commands that are sent together have the same round. Once one of them ends the batch, the others
 * are answered without being run. */
export type Command = { process: string; round: number; seconds: number; keepsPrints: boolean } & (
  { program: Program } | { request: string; traces: boolean }
);

export interface Reply {
  /** As in an outcome. */
  line: string;
  /** The runner can do no more. */
  isLast?: boolean;
}

export type Message = Reply | { prints: string } | { files: Files };
