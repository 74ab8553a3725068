// The Read tab: the worked solution.

import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import type { Session, View } from "./session.js";

export function readView(session: Session): View {
  const engine = new Engine();
  const article = part("explanation");

  async function explain(): Promise<void> {
    engine.cancel();
    article.replaceChildren(make("p", {}, "Working it out…"));
    const { html } = await engine.ask("explain", session.fields);
    // One level down, since the page has a heading of its own.
    article.innerHTML = html.replace(
      /<(\/?)h([12])>/g,
      (_, slash: string, level: string) => `<${slash}h${String(Number(level) + 1)}>`,
    );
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
