// What the engine, in ../engine, is asked and what it replies.

export type Fields = Record<string, string | number>;

export interface Choice {
  name: string;
  summary: string;
}

export interface Strategy extends Choice {
  visit: string;
  /** Why it did less work than another, and why more. */
  saving: string;
  cost: string;
  entries: string | null;
}

export interface Option {
  name: string;
  help: string;
  kind: "number" | "switch" | "square";
  /** It is part of one instance, where the others choose the rules. */
  ofInstance: boolean;
  least: number;
  most: number;
  fallback: number;
  /** It stands in the size line of contest form. */
  required: boolean;
}

export interface Puzzle {
  name: string;
  /** The key of the cells in JSON. */
  grid: string;
  cell: string;
  alphabet: string | null;
  linear: boolean;
  tally: string;
  usualSize: number;
  tellingShape: string;
  tellingSize: number;
  workUnit: string;
  workNote: string;
  /** A game does not show the cells. */
  hides: boolean;
  options: Option[];
  moves: Choice[];
  shapes: Choice[];
  strategies: Strategy[];
  opening: string;
  examples: string[];
}

export interface Instance {
  puzzle: string;
  /** In contest form. */
  text: string;
  rows: number;
  cols: number;
  options: Record<string, string>;
  introduction: string;
  /** What was skipped or supplied in reading it. */
  notes: string;
  /** Empty if there are too many to edit. */
  cells: string[];
}

export interface Picture {
  svg: string;
  title: string;
  caption: string;
  /** The items of a list, in HTML. */
  key: string;
  /** Whether a larger `tile` would enlarge it. */
  zooms: boolean;
}

/** A null value is a state that cannot be reached. */
export type Entry = [row: number, col: number, value: number | null];

/** A strategy after some of its work. */
export interface Frame extends Picture {
  work: number;
  /** The work done at its latest visit, and at its next. */
  since: number;
  until: number;
  /** It has the answer, or has given up. */
  ended: boolean;
  finished: boolean;
  entries: Entry[];
  hasMoreEntries: boolean;
}

export interface Replies {
  describe: { puzzles: Puzzle[] };
  open: Instance;
  paste: Instance;
  set: Instance;
  resize: Instance;
  generate: Instance;
  solve: Picture & { answer: number; route: string | null };
  draw: Picture;
  play: Picture & { place: string; tally: number; over: boolean; score: number; best: number };
  hint: { move: string };
  watch: Frame;
  explain: { html: string };
}

/** The line is 0 if the error has no place. */
export interface Refusal {
  error: string;
  line: number;
  column: number;
}

export function fieldsOf(instance: Instance): Fields {
  return { ...instance.options, puzzle: instance.puzzle, text: instance.text };
}

/** The same for two instances exactly when their cells and options are. */
export function identityOf(fields: Fields): string {
  return JSON.stringify(fields);
}
