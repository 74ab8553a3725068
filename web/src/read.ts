// The Read tab: the worked solution, under its picture.

import { Board } from "./board.js";
import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import type { Session, View } from "./session.js";
import { letScroll } from "./tables.js";

export function readView(session: Session): View {
  const engine = new Engine();
  const article = part("explanation");
  const board = new Board("figure");

  async function explain(): Promise<void> {
    engine.cancel();
    board.box.replaceChildren();
    part("figure-key").textContent = part("figure-caption").textContent = "";
    article.replaceChildren(make("p", {}, "Working it out…"));
    const [picture, { html }] = await Promise.all([
      engine.ask("solve", { ...session.fields, ...board.sizeFor(session) }),
      engine.ask("explain", session.fields),
    ]);
    board.show(picture);
    part("figure-caption").textContent = `${picture.title}. ${picture.caption}`;
    // One level down, since the page has a heading of its own.
    article.innerHTML = html.replace(
      /<(\/?)h([12])>/g,
      (_, slash: string, level: string) => `<${slash}h${String(Number(level) + 1)}>`,
    );
    article.querySelectorAll("table").forEach(letScroll);
    for (const code of article.querySelectorAll("pre")) code.tabIndex = 0;
  }

  return {
    show: () => {
      explain().catch(reportIn(article));
    },
    hide: () => {
      engine.cancel();
    },
  };
}
