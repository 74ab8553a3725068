import { part } from "./dom.js";
import { linkKey, setLinkKey } from "./link.js";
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
    show();
  }

  /** It waits for the address's instance, so that no other is shown in the tab first. */
  function followAddress(): void {
    const linked = names.find((name) => name === linkKey("tab")) ?? first;
    session.afterwards(() => open(linked));
  }

  names.forEach((name, index) => {
    part(`${name}-tab`).addEventListener("click", () => {
      part("problem").textContent = "";
      open(name);
      if (name === "play") part("game").focus({ preventScroll: true });
    });
    part(`${name}-tab`).addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      open(names.at((index + (key === "ArrowLeft" ? -1 : 1)) % names.length) ?? first);
      part(`${current}-tab`).focus();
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
