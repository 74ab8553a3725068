// The three boxes with which Your own problem begins.

import { byId, counted, make, part, sentence } from "../dom.js";
import type { Drafts } from "./drafts.js";
import type { Judge } from "./judge.js";
import type { Language } from "./protocol.js";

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

export class Importer {
  constructor(
    private readonly judge: Judge,
    drafts: Drafts,
    language: () => Language,
    take: (file: string, code: string) => void,
  ) {
    for (const name of names) {
      box(name).value = drafts.get(`own/${name}`) ?? "";
      box(name).oninput = () => drafts.set(`own/${name}`, box(name).value || undefined);
    }
    box("page").onpaste = (event) => this.paste(event);
    part("code-import-button").onclick = () =>
      void this.import(language())
        .then((file) => take(file, box("attempt").value))
        .catch((error: Error) => this.complain(error));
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
    this.flatten(html).then(
      (text) => {
        page.setRangeText(text, page.selectionStart, page.selectionEnd, "end");
        page.dispatchEvent(new Event("input"));
      },
      (error: Error) => this.complain(error),
    );
  }

  private async import(language: Language): Promise<string> {
    const [given = "", attempt = "", accepted = ""] = names.map((name) => box(name).value);
    if (!given.trim() || !attempt.trim())
      throw new Error("paste the problem's page, and your code or the site's starter");
    const page = given.trimStart().startsWith("<") ? await this.flatten(given) : given;
    const { file, needs, inferences } = await this.judge.import(page, language, attempt);
    const words = needs
      ? `The problem file has ${counted(needs, "marked line")} for you to settle.`
      : "The problem file is ready. Press Run.";
    part("code-imported").replaceChildren(
      make("p", {}, words),
      make(
        "ul",
        { className: "quiet" },
        ...inferences.map((it) => make("li", {}, `Inferred: ${it}`)),
      ),
    );
    return accepted.trim() ? file + referenceOf(accepted, language) : file;
  }

  private complain({ message }: Error): void {
    part("code-imported").replaceChildren(make("p", { className: "problem" }, sentence(message)));
  }
}
