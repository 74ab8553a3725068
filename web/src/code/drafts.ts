// Text that survives a reload, and that all the browser's tabs share. Where the browser refuses to
// store it, it lasts as long as the page. Every later release must read these keys:
//
//   ID/Python, ID/JavaScript, ID/file    an exercise's code and problem file, once edited
//   ID/name, ID/origin                   what a named problem is called, and what it began as
//   ID/undo, deleted                     what Undo can bring back
//   own/page, own/attempt, own/accepted  the boxes for an import
//   own/imported                         set while a problem holds what those boxes do
//   language                             the one last chosen

const prefix = "gauntlet/code/";

/** A browser that forbids storage throws on any use of it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export class Drafts {
  private readonly unsaved = new Map<string, string | undefined>();

  constructor(private readonly warn: (isAtRisk: boolean) => void) {
    addEventListener("beforeunload", (event) => this.isAtRisk && event.preventDefault());
  }

  get(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    return attempt(() => localStorage.getItem(prefix + key)) ?? undefined;
  }

  getJson<Value>(key: string): Value | undefined {
    return attempt(() => JSON.parse(this.get(key) ?? "") as Value);
  }

  keys(): string[] {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(prefix) && !this.unsaved.has(key.slice(prefix.length)))
      .map((key) => key.slice(prefix.length));
    return [...stored, ...[...this.unsaved.keys()].filter((key) => this.get(key) !== undefined)];
  }

  /** Undefined removes it, which may make room for what did not fit before. */
  set(key: string, text: string | undefined): void {
    this.store(key, text);
    if (text === undefined) for (const waiting of [...this.unsaved]) this.store(...waiting);
    this.warn(this.isAtRisk);
  }

  /** Whether leaving the page would lose work. */
  get isAtRisk(): boolean {
    return [...this.unsaved].some(([key, text]) => key !== "language" && text !== undefined);
  }

  private store(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
    }
  }
}
