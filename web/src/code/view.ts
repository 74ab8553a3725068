// The Code tab, as the rest of the page sees it. All else of it is loaded on first use.

import { make, part, sentence } from "../dom.js";
import { linkKey, type Entry } from "../link.js";
import type { Session, View } from "../session.js";
import type { CodeTab } from "./tab.js";

/** A link to code is taken out of the address, where it would ride along with every instance. */
export function takeCodeLink(session: Session): void {
  if (linkKey("code") === null) return;
  const entry: Entry = { puzzle: session.puzzle.name, exercise: { link: location.hash.slice(1) } };
  history.replaceState(entry, "", "#tab=code");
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
      (tab) => tab.show(),
      (error: Error) => {
        loading = undefined;
        const words = sentence(error.message);
        part("code").replaceChildren(make("p", { className: "problem", role: "alert" }, words));
      },
    );
  }

  // These can change the exercise and leave the instance as it is.
  const follow = (): void => session.afterwards(() => part("code").hidden || show());
  addEventListener("popstate", follow);
  part("puzzles").addEventListener("click", follow);
  return { show, hide: () => undefined };
}
