// The three boxes with which a new problem begins, and the problem file that they make.

import { byId, counted, make, part } from "../dom.js";
import { reveal } from "../steady.js";
import type { Drafts } from "./drafts.js";
import type { Judge } from "./judge.js";
import type { Language } from "./protocol.js";
import { complain } from "./results.js";

const names = ["page", "attempt", "accepted"] as const;
const box = (name: (typeof names)[number]): HTMLTextAreaElement =>
  byId(`code-${name}`, HTMLTextAreaElement);

/** As flatten_page in ../../judge takes them. */
function* eventsOf(node: Node): Generator<string> {
  if (node instanceof Text) yield* ["text", node.data];
  if (!(node instanceof Element)) return;
  yield* ["enter", node.localName, node.getAttribute("class") ?? ""];
  for (const child of node.childNodes) yield* eventsOf(child);
  yield* ["leave", node.localName];
}

function referenceOf(code: string, language: Language): string {
  let fence = "```";
  while (code.includes(fence)) fence += "`";
  return `\n## Reference\n\n${fence}${language.toLowerCase()}\n${code.trimEnd()}\n${fence}\n`;
}

type Take = (file: string, code: string) => void;

export class Importer {
  constructor(
    private readonly judge: Judge,
    private readonly drafts: Drafts,
    language: () => Language,
    take: Take,
  ) {
    for (const name of names)
      box(name).oninput = () => {
        drafts.set(`own/${name}`, box(name).value || undefined);
        drafts.set("own/imported", undefined);
      };
    part("code-new").addEventListener("click", () => this.emptyIfImported());
    box("page").onpaste = (event) => this.paste(event);
    part("code-import-button").onclick = () => void this.import(language(), take).catch(complain);
  }

  refresh(): void {
    for (const name of names) {
      const text = this.drafts.get(`own/${name}`) ?? "";
      if (box(name).value !== text) box(name).value = text;
    }
  }

  /** Otherwise the last problem's solution would become the next one's reference. */
  private emptyIfImported(): void {
    if (!this.drafts.get("own/imported")) return;
    for (const name of [...names, "imported"]) this.drafts.set(`own/${name}`, undefined);
    this.refresh();
  }

  /** A document from DOMParser runs no script, and loads nothing. */
  private flatten(html: string): Promise<string> {
    const { documentElement } = new DOMParser().parseFromString(html, "text/html");
    return this.judge.flatten([...eventsOf(documentElement)]);
  }

  /** As plain text, 10⁵ would arrive as 105. */
  private paste(event: ClipboardEvent): void {
    const html = event.clipboardData?.getData("text/html") ?? "";
    if (!/<(sup|sub|var|math)\b/i.test(html)) return;
    event.preventDefault();
    const page = box("page");
    this.flatten(html).then((text) => {
      page.setRangeText(text, page.selectionStart, page.selectionEnd, "end");
      page.dispatchEvent(new Event("input"));
    }, complain);
  }

  private async import(language: Language, take: Take): Promise<void> {
    const [given = "", attempt = "", accepted = ""] = names.map((name) => box(name).value);
    if (!given.trim()) throw new Error("paste the problem's page into the first box");
    const page = given.trimStart().startsWith("<") ? await this.flatten(given) : given;
    const { file, needs, inferences } = await this.judge.import(page, language, attempt);
    take(accepted.trim() ? file + referenceOf(accepted, language) : file, attempt);
    this.drafts.set("own/imported", "yes");
    const words = needs
      ? `The import left ${counted(needs, "marked line")} for you to settle.`
      : "The problem file is ready. Press Run.";
    part("code-imported").replaceChildren(
      make("p", {}, words),
      make(
        "ul",
        { className: "quiet" },
        ...inferences.map((it) => make("li", {}, `Inferred: ${it}`)),
      ),
    );
    reveal(part("code-imported"));
  }
}
