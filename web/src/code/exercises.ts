// What there is to choose from: the puzzles, the example problems, one's own, and those from links.
//
// A link is #problem=NAME&language=python&code=TEXT. The name is a puzzle's, with each option under
// its own name; or an example's; or any, with the problem file's text in `file`. People store these,
// so every later release must read them.

import type { Session } from "../session.js";
import type { Catalogue } from "./downloads.js";
import type { Drafts } from "./drafts.js";
import { languages, type Language, type Problem } from "./protocol.js";

/** Each has drafts of its own, so that choosing one never overwrites work on another. */
export interface Exercise {
  id: string;
  group: "Puzzles" | "Examples" | "Yours";
  title: string;
  /** Before any edit. */
  problem: Problem;
  /** What a link brought, in place of the starter. */
  linked?: { language: Language; source: string };
}

const titleOf = (text: string, name: string): string =>
  /^# +(.*\S)/m.exec(text)?.[1]?.slice(0, 60) ?? name;

/** FNV-1a. */
function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return hash.toString(36);
}

export class Exercises {
  constructor(
    private readonly session: Session,
    private readonly catalogue: Catalogue,
    private readonly drafts: Drafts,
  ) {}

  /** The page's puzzle, under the rules that it has in Edit. */
  get puzzle(): Exercise {
    return this.puzzleNamed(this.session.instance.puzzle);
  }

  all(): Exercise[] {
    const { examples, sample } = this.catalogue;
    return [
      ...this.session.puzzles.map(({ name }) => this.puzzleNamed(name)),
      ...examples.map((problem): Exercise => ({
        id: problem.name,
        group: "Examples",
        title: titleOf(problem.text, problem.name),
        problem,
      })),
      {
        id: "own",
        group: "Yours",
        title: "Your own problem",
        problem: { name: "problem.md", text: sample },
      },
      ...this.links.flatMap((link) => this.readLink(link) ?? []),
    ];
  }

  /** Of the earlier links, only those that have been worked on are kept. */
  addLink(link: string): Exercise | undefined {
    const exercise = this.readLink(link);
    const isEdited = (other: string): boolean =>
      [...languages, "file"].some((it) => this.drafts.get(`${hashOf(other)}/${it}`) !== undefined);
    const kept = this.links.filter((other) => other !== link && isEdited(other));
    if (exercise) this.drafts.set("links", [...kept, link].join("\n"));
    return exercise;
  }

  writeLink(problem: Problem, language: Language, code: string): string {
    const isExample = (name: string, text: string): boolean =>
      this.catalogue.examples.some((it) => it.name === name && it.text === text);
    const fields =
      "puzzle" in problem
        ? { problem: problem.puzzle, ...problem.options }
        : {
            problem: problem.name,
            ...(!isExample(problem.name, problem.text) && { file: problem.text }),
          };
    return new URLSearchParams({ ...fields, language: language.toLowerCase(), code }).toString();
  }

  private get links(): string[] {
    return this.drafts.get("links")?.split("\n") ?? [];
  }

  private puzzleNamed(puzzle: string): Exercise {
    const { instance } = this.session;
    const rules = this.session.puzzle.options.filter((it) => !it.ofInstance);
    const options = Object.fromEntries(
      Object.entries(instance.puzzle === puzzle ? instance.options : {}).filter(([name]) =>
        rules.some((it) => it.name === name),
      ),
    );
    return { id: puzzle, group: "Puzzles", title: puzzle, problem: { puzzle, options } };
  }

  private readLink(link: string): Exercise | undefined {
    const fields = Object.fromEntries(new URLSearchParams(link));
    const { problem: name = "problem.md", file, language: word, code = "", ...options } = fields;
    const language = languages.find((it) => it.toLowerCase() === word?.toLowerCase());
    const text = file ?? this.catalogue.examples.find((it) => it.name === name)?.text;
    const isPuzzle = this.session.puzzles.some((it) => it.name === name);
    if (!language || (text === undefined && !isPuzzle)) return undefined;
    return {
      id: hashOf(link),
      group: "Yours",
      title: `From a link: ${titleOf(text ?? "", name)}`,
      problem: text === undefined ? { puzzle: name, options } : { name, text },
      linked: { language, source: code },
    };
  }
}
