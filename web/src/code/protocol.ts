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
  /** It is a whole program, and its requests and replies are as in ../../judge/batches.c. */
  isWhole: boolean;
  mostOutput: number;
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
  isLight: boolean;
  jobs: Job[];
}

/** What the browser had too little of. */
export const shortfalls = { stackForRecursion: 1, stackForPython: 2, wordSize: 3 } as const;

export interface Reply {
  /** As src/judge/protocol.h describes it, or empty if the time ran out. */
  line: string;
  shortfall?: (typeof shortfalls)[keyof typeof shortfalls];
  /** The runner can do no more, and drops any later commands. */
  isLast?: boolean;
}

export interface Outcome extends Reply {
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
  /^$|^\["error", ?"(out-of-memory|too-much-output|stack-overflow|not-callable)"/.test(line);

export const errorLine = (cause: string, text = "", line = 0): string =>
  JSON.stringify(["error", cause, line, text, ""]);

export type Command = { process: string; seconds: number; keepsPrints: boolean } & (
  { program: Program } | { request: string; traces: boolean; hasLongChains: boolean }
);

/** Once one of the commands ends the batch, the others are answered without being run. */
export interface Round {
  commands: Command[];
  /** Replies may wait for later ones. */
  isLight: boolean;
}

export type Message = { replies: Reply[] } | { prints: string } | { files: Files };
