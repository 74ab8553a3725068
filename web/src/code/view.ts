// The Code tab, as the rest of the page sees it. All else of it is loaded on first use.

import { make, part, sentence } from "../dom.js";
import { linkKey } from "../link.js";
import type { Session, View } from "../session.js";
import { recall, remember } from "../storage.js";
import type { CodeTab } from "./tab.js";

/** A link to code is taken out of the address, where it would ride along with every instance. It is
 * remembered until the tab has loaded, so that a reload does not lose it. */
function takeLink(session: Session): void {
  if (linkKey("code") === null) return;
  remember("code.link", location.hash.slice(1));
  history.replaceState({ puzzle: session.puzzle.name }, "", "#tab=code");
}

export function codeView(session: Session): View {
  let loading: Promise<CodeTab> | undefined;

  async function load(): Promise<CodeTab> {
    part("code").replaceChildren(
      make("p", { role: "status" }, "Loading the editor and the judge… "),
    );
    part("code").firstElementChild?.append(make("progress", { ariaLabel: "Loading" }));
    const { openCodeTab } = await import("./tab.js").catch(() => {
      throw new Error("the editor did not load; check the connection, and reload the page");
    });
    return openCodeTab(session);
  }

  function show(): void {
    loading ??= load();
    loading.then(
      (tab) => {
        tab.show(recall<string | null>("code.link") ?? undefined);
        remember("code.link", null);
      },
      (error: Error) => {
        loading = undefined;
        const words = sentence(error.message);
        part("code").replaceChildren(make("p", { className: "problem", role: "alert" }, words));
      },
    );
  }

  takeLink(session);
  // Capturing puts this before the rest of the page, which then finds an address that it knows.
  addEventListener("popstate", () => takeLink(session), { capture: true });
  addEventListener("hashchange", () => part("code").hidden || show());
  return { show, hide: () => undefined };
}
