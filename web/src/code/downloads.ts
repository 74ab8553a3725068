// The files in the site's folder `code`, each fetched once.

export interface Catalogue {
  examples: { name: string; text: string }[];
  /** What `gauntlet new problem` writes. */
  sample: string;
  /** Each kind of constraint, with its examples in Markdown. */
  rules: [string, string][];
  sizes: Record<string, number>;
}

export const addressOf = (name: string): URL => new URL(`../../code/${name}`, import.meta.url);

export async function fetchFile(name: string): Promise<Response> {
  const response = await fetch(addressOf(name)).catch(() => undefined);
  if (response?.ok) return response;
  throw new Error(`${name} did not load; check the connection, and try again`);
}

const types: Record<string, string> = { js: "text/javascript", wasm: "application/wasm" };

export class Downloads {
  private readonly files = new Map<string, Promise<Blob>>();
  private readonly received = new Map<string, number>();

  constructor(private readonly sizes: Record<string, number>) {}

  /** One that failed is tried again. */
  get(name: string): Promise<Blob> {
    const file = this.files.get(name) ?? this.download(name);
    this.files.set(name, file);
    file.catch(() => this.files.delete(name));
    return file;
  }

  async compile(name: string): Promise<WebAssembly.Module> {
    return WebAssembly.compile(await (await this.get(name)).arrayBuffer());
  }

  /** How much of these has come, from 0 to 1. */
  fraction(names: string[]): number {
    const sum = (of: (name: string) => number | undefined): number =>
      names.reduce((total, name) => total + (of(name) ?? 0), 0);
    return sum((name) => this.received.get(name)) / sum((name) => this.sizes[name]);
  }

  private async download(name: string): Promise<Blob> {
    this.received.set(name, 0);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, onward) => {
        this.received.set(name, (this.received.get(name) ?? 0) + chunk.length);
        onward.enqueue(chunk);
      },
    });
    const { body } = await fetchFile(name);
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    return new Blob([bytes], { type: types[name.replace(/.*\./, "")] });
  }
}
