// The buttons that take the instance elsewhere.

import { make, part, reportIn } from "./dom.js";
import { Engine } from "./engine.js";
import { writeLink } from "./link.js";
import type { Session } from "./session.js";

async function copy(text: string): Promise<void> {
  if (isSecureContext) return navigator.clipboard.writeText(text);
  throw new Error("this browser copies only from https pages; the address bar has the link");
}

export function setUpSharing(session: Session): void {
  const engine = new Engine();
  const status = part("shared");

  const actions: Record<string, () => Promise<string>> = {
    async "copy-link"() {
      if (!writeLink(session.instance)) return "This instance is too large for a link.";
      await copy(location.href);
      return "Link copied.";
    },
    async "copy-text"() {
      await copy(session.instance.text);
      return "Instance copied.";
    },
    async download() {
      const { svg } = await engine.ask("download", session.fields);
      const href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      make("a", { href, download: `${session.instance.puzzle}.svg` }).click();
      setTimeout(() => {
        URL.revokeObjectURL(href);
      }, 60_000);
      return "Picture saved.";
    },
  };
  for (const [id, action] of Object.entries(actions))
    part(id).addEventListener("click", () => {
      action().then((words) => (status.textContent = words), reportIn(status));
    });
  session.addEventListener("change", () => {
    engine.cancel();
    status.textContent = "";
  });
}
