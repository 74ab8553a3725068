// The Code tab, as the rest of the page sees it.

import { part } from "../dom.js";
import type { Session, View } from "../session.js";

export function codeView(session: Session): View {
  return {
    show() {
      part("code").textContent = `Judge your code for ${session.puzzle.name} with gauntlet test.`;
    },
    hide() {},
  };
}
