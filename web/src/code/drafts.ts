// Text that survives a reload. Where the browser refuses to store it, it lasts as long as the page.

const prefix = "gauntlet/code/";

export class Drafts {
  private readonly unsaved = new Map<string, string | undefined>();

  constructor(private readonly refused: () => void) {}

  get(key: string): string | undefined {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return localStorage.getItem(prefix + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Undefined removes it. */
  set(key: string, text: string | undefined): void {
    try {
      if (text === undefined) localStorage.removeItem(prefix + key);
      else localStorage.setItem(prefix + key, text);
      this.unsaved.delete(key);
    } catch {
      this.unsaved.set(key, text);
      this.refused();
    }
  }
}
