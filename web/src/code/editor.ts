// CodeMirror, which the build bundles into this module. It must import nothing of the page's.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import {
  EditorState,
  Prec,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
} from "@codemirror/state";
import { Decoration, EditorView, keymap, type DecorationSet } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Language } from "./protocol.js";

/** The colours are in code.css, with those of both themes. */
const highlighting = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "syntax-keyword" },
  { tag: [tags.string, tags.regexp], class: "syntax-string" },
  { tag: tags.number, class: "syntax-number" },
  { tag: tags.comment, class: "syntax-comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "syntax-name" },
]);

const modes: Record<Language | "Markdown", Extension> = {
  Python: [python(), indentUnit.of("    ")],
  JavaScript: [javascript(), indentUnit.of("  ")],
  Markdown: [EditorView.lineWrapping, indentUnit.of("    ")],
};

/** Its value is the numbers of lines. Any edit takes the marks away. */
const setMark = StateEffect.define<number[]>();
const mark = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const lines = effects.find((effect) => effect.is(setMark))?.value;
    if (lines === undefined) return docChanged ? Decoration.none : marks;
    const ranges = [...new Set(lines)]
      .filter((line) => line >= 1 && line <= newDoc.lines)
      .map((line) => Decoration.line({ class: "marked" }).range(newDoc.line(line).from));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface Listeners {
  /** Not called for `open` or `follow`. */
  changed: (text: string) => void;
  run: () => void;
}

export class Editor {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  constructor(parent: HTMLElement, label: string, { changed, run }: Listeners) {
    this.view = new EditorView({ parent });
    this.extensions = [
      basicSetup,
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }])),
      keymap.of([indentWithTab]),
      syntaxHighlighting(highlighting),
      mark,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged && !transactions.some((it) => it.isUserEvent("follow"))) changed(this.text);
      }),
    ];
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** Starts on another document, with no history. */
  open(text: string, mode: keyof typeof modes): void {
    const extensions = [this.extensions, modes[mode]];
    this.view.setState(EditorState.create({ doc: text, extensions }));
  }

  /** Changes only the part that differs, so the cursor keeps its place. Returns whether any did.
   * Ctrl-Z takes the change back only if the person asked for it in this tab of the browser. */
  follow(text: string, isLocal: boolean): boolean {
    const old = this.text;
    if (old === text) return false;
    const shorter = Math.min(old.length, text.length);
    let [head, tail] = [0, 0];
    while (head < shorter && old[head] === text[head]) head++;
    while (head + tail < shorter && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    this.view.dispatch({
      changes: { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) },
      annotations: [Transaction.addToHistory.of(isLocal), isolateHistory.of("full")],
      userEvent: "follow",
    });
    return true;
  }

  /** Brings the first line into view within the editor, and leaves the page where it is. */
  mark(lines: number[], scrolls = true): void {
    const [line = 0] = lines;
    const { state, scrollDOM } = this.view;
    this.view.dispatch({ effects: setMark.of(lines) });
    if (!scrolls || line < 1 || line > state.doc.lines) return;
    const { top } = this.view.lineBlockAt(state.doc.line(line).from);
    scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }
}
