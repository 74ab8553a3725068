import { isPlainKey, part } from "./dom.js";
import { linkKey, setLinkKey, writeLink } from "./link.js";
import type { Session, View } from "./session.js";

/** The address names the tab, unless it is the first. */
export function setUpTabs(session: Session, views: Record<string, View>): void {
  const names = Object.keys(views).filter((name) => !part(`${name}-tab`).hidden);
  const first = names[0] ?? "";
  let current = "";
  const show = (): void => views[current]?.show();

  function open(chosen: string): void {
    if (chosen === current) return;
    session.flush();
    views[current]?.hide();
    current = chosen;
    for (const name of names) {
      Object.assign(part(`${name}-tab`), {
        ariaSelected: String(name === current),
        tabIndex: name === current ? 0 : -1,
      });
      part(name).hidden = name !== current;
    }
    setLinkKey("tab", current === first ? null : current);
    session.afterwards(() => writeLink(session));
    part("help").setAttribute("href", `manual/playground.html#${current}`);
    show();
  }

  /** It waits for the address's instance, so that no other is shown in the tab first. */
  function followAddress(): void {
    const linked = names.find((name) => name === linkKey("tab")) ?? first;
    session.afterwards(() => {
      open(linked);
      writeLink(session);
    });
  }

  names.forEach((name, index) => {
    part(`${name}-tab`).addEventListener("click", () => {
      part("problem").textContent = "";
      open(name);
      if (name === "play") part("game").focus({ preventScroll: true });
    });
    // The arrows only move the focus. If they opened Play, its first move would leave it again.
    part(`${name}-tab`).addEventListener("keydown", (event) => {
      if (!isPlainKey(event) || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
      event.stopPropagation();
      const next = names.at((index + (event.key === "ArrowLeft" ? -1 : 1)) % names.length);
      part(`${next ?? first}-tab`).focus();
    });
  });
  let width = innerWidth;
  addEventListener("resize", () => {
    if (width !== innerWidth) show();
    width = innerWidth;
  });
  session.addEventListener("change", show);
  addEventListener("popstate", followAddress);
  followAddress();
}
