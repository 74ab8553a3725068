// What there is to choose from: the puzzles, the example problems, and one's own named problems.
//
// A link is #problem=NAME&language=python&code=TEXT. The name is a puzzle's, with each option under
// its own name; or an example's; or any, with the problem file's text in `file`. People store these,
// so every later release must read them.

import type { Session } from "../session.js";
import type { Catalogue } from "./downloads.js";
import type { Drafts } from "./drafts.js";
import { languages, type Language, type Problem } from "./protocol.js";

/** An exercise before any edit. */
interface Origin {
  problem: Problem;
  /** What a link brought, in place of the starter. */
  linked?: { language: Language; source: string };
}

export interface Listing {
  id: string;
  group: "Puzzles" | "Examples" | "Yours";
  title: string;
}

/** Each has drafts of its own, so that choosing one never overwrites work on another. */
export type Exercise = Listing & Origin;

export const titleOf = (text: string, name: string): string =>
  /^# +(.*\S)/m.exec(text)?.[1]?.slice(0, 60) ?? name;

/** For an address or a file's name. */
export const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "problem";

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
  ) {
    // Earlier releases kept a list of whole links. It stays until all of it is stored anew.
    const unread = drafts
      .get("links")
      ?.split("\n")
      .filter((link) => !this.addLink(link));
    if (unread && !drafts.isAtRisk) drafts.set("links", unread.join("\n") || undefined);
  }

  all(): Listing[] {
    const named = this.drafts.keys().flatMap((key) => /^(.*)\/name$/.exec(key)?.[1] ?? []);
    const yours = [...new Set(["own", ...named])].map((id): Listing => ({
      id,
      group: "Yours",
      title: this.drafts.get(`${id}/name`) ?? "Your own problem",
    }));
    return [
      ...this.session.puzzles.map(({ name }): Listing => ({
        id: name,
        group: "Puzzles",
        title: name,
      })),
      ...this.catalogue.examples.map(({ name, text }): Listing => ({
        id: name,
        group: "Examples",
        title: titleOf(text, name),
      })),
      ...yours.sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true })),
    ];
  }

  find(id: string): Exercise | undefined {
    const listing = this.all().find((it) => it.id === id);
    return listing && { ...listing, ...this.originOf(listing) };
  }

  /** Whether it began as the sample, and so offers to import a page. */
  isBlank({ problem }: Exercise): boolean {
    return "text" in problem && problem.text === this.catalogue.sample;
  }

  keysOf(id: string): string[] {
    return this.drafts.keys().filter((key) => key.startsWith(`${id}/`));
  }

  /** Returns its id. A file that was too large to store returns to the drafts that it had. */
  addFile(title: string, text = this.catalogue.sample, name = `${slugOf(title)}.md`): string {
    const stem = `${slugOf(title)}.`;
    const lost = this.all().find(
      ({ id, group }) =>
        group === "Yours" && id.startsWith(stem) && !this.drafts.get(`${id}/origin`),
    );
    const id = lost?.id ?? stem + Math.random().toString(36).slice(2, 7);
    return this.add(id, title, { problem: { name, text } });
  }

  /** Returns its id, unless it is damaged. The same link always leads to the same drafts. */
  addLink(link: string): string | undefined {
    const fields = Object.fromEntries(new URLSearchParams(link));
    const { problem: name = "problem.md", file, language: word, code = "", ...options } = fields;
    const language = languages.find((it) => it.toLowerCase() === word?.toLowerCase());
    const text = file ?? this.catalogue.examples.find((it) => it.name === name)?.text;
    const isPuzzle = this.session.puzzles.some((it) => it.name === name);
    if (!language || (text === undefined && !isPuzzle)) return undefined;
    return this.add(hashOf(link), `From a link: ${titleOf(text ?? "", name)}`, {
      problem: text === undefined ? { puzzle: name, options } : { name, text },
      linked: { language, source: code },
    });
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

  private add(id: string, wanted: string, origin: Origin): string {
    const taken = this.all().map(({ title }) => title);
    let title = wanted;
    for (let count = 2; taken.includes(title); count++) title = `${wanted} (${count})`;
    this.drafts.set(`${id}/name`, this.drafts.get(`${id}/name`) ?? title);
    this.drafts.set(`${id}/origin`, JSON.stringify(origin));
    return id;
  }

  /** A puzzle has the rules that it has in Edit. A file that was too large to store is empty. */
  private originOf({ id, group }: Listing): Origin {
    const { examples, sample } = this.catalogue;
    if (group !== "Puzzles") {
      const unstored = { name: "problem.md", text: id === "own" ? sample : "" };
      const problem = examples.find(({ name }) => name === id) ?? unstored;
      return this.drafts.getJson<Origin>(`${id}/origin`) ?? { problem };
    }
    const { instance, puzzle } = this.session;
    const rules = Object.entries(instance.puzzle === id ? instance.options : {}).filter(([name]) =>
      puzzle.options.some((it) => it.name === name && !it.ofInstance),
    );
    return { problem: { puzzle: id, options: Object.fromEntries(rules) } };
  }
}
