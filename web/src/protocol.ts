// What the engine, in ../engine, is asked and what it replies.

export type Fields = Record<string, string | number>;

export interface Choice {
  name: string;
  summary: string;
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
}

export interface Puzzle {
  name: string;
  introduction: string;
  cell: string;
  alphabet: string | null;
  linear: boolean;
  tally: string;
  usualSize: number;
  options: Option[];
  moves: Choice[];
  shapes: Choice[];
  strategies: Choice[];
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
  /** Empty if there are too many to edit. */
  cells: string[];
}

export interface Picture {
  svg: string;
  title: string;
  caption: string;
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
  download: Picture;
  play: Picture & { place: string; tally: number; over: boolean; score: number; best: number };
  hint: { move: string };
  watch: Picture & { visited: number; ended: boolean };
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
