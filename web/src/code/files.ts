// Text files, from the person's disk and to it.

import { make } from "../dom.js";
import { languages, type Language } from "./protocol.js";

/** The first is the one that a download gets. */
export const extensions: Record<Language, [string, ...string[]]> = {
  Python: [".py"],
  JavaScript: [".js", ".mjs", ".cjs"],
};

const largestFile = 16 << 20;

export interface TextFile {
  name: string;
  /** Its lines end as they do in the editor. */
  text: string;
  /** A problem file has none. */
  language: Language | undefined;
}

export async function readFile(file: File): Promise<TextFile> {
  const { name, size } = file;
  const extension = name.slice(name.lastIndexOf(".")).toLowerCase();
  const language = languages.find((it) => extensions[it].includes(extension));
  if (!language && extension !== ".md")
    throw new Error(`“${name}” is neither a problem file (.md) nor code (.py or .js)`);
  if (size > largestFile) throw new Error(`“${name}” is larger than the limit of 16 MiB`);
  // Unlike File.text, a FileReader heeds the byte order mark of UTF-16.
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  const text = reader.result;
  if (typeof text !== "string") throw new Error(`“${name}” could not be read`);
  if (text.includes("\0") || text.includes("\uFFFD"))
    throw new Error(`“${name}” is not Unicode text; save it as UTF-8, and open it again`);
  return { name, text: text.replace(/\r\n?/g, "\n"), language };
}

export function saveText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
