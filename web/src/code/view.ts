// The Code tab, as the rest of the page sees it. All else of it is loaded on first use.

import { make, part, sentence } from "../dom.js";
import { currentEntry, linkKey, setLinkKey, type Entry } from "../link.js";
import { keepSite } from "../offline.js";
import type { Session, View } from "../session.js";
import type { CodeTab } from "./tab.js";

/** A link to code is taken out of the address, where it would ride along with every instance. An
 * address that only names a problem opens it too. */
export function takeCodeLink(session: Session): void {
  const id = linkKey("problem");
  if (linkKey("code") !== null) {
    const exercise = { link: location.hash.slice(1) };
    history.replaceState(
      { puzzle: session.puzzle.name, exercise } satisfies Entry,
      "",
      "#tab=code",
    );
  } else if (id !== null) {
    history.replaceState(
      { puzzle: session.puzzle.name, ...currentEntry(), exercise: { id } } satisfies Entry,
      "",
    );
    setLinkKey("tab", "code");
  }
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
    const tab = await openCodeTab(session);
    keepSite();
    return tab;
  }

  function show(): void {
    loading ??= load();
    loading.then(
      (tab) => part("code").hidden || tab.show(),
      (error: Error) => {
        loading = undefined;
        const words = sentence(error.message);
        part("code").replaceChildren(make("p", { className: "problem", role: "alert" }, words));
      },
    );
  }

  // These can change the exercise or its drafts, and leave the instance as it is. A page that Back
  // brings out of the browser's cache has missed what other tabs stored meanwhile.
  const follow = (): void => session.afterwards(() => part("code").hidden || show());
  for (const type of ["popstate", "storage", "pageshow"]) addEventListener(type, follow);
  part("puzzles").addEventListener("click", follow);
  return { show, hide: () => undefined };
}
