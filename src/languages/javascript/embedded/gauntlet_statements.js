// Finds the trials among a script's top-level statements: those that try the solution out, or deal
// with the input. This uses nothing of Node's, and keeps to the syntax that Node 12 reads.
"use strict";

/** `code` is the text with comments, strings and regular expressions blanked.
 * @typedef {{ text: string, code: string, line: number, isTrial?: boolean }} Statement */

const DEFINITION =
  /^(?:export\s+)?(?:default\s+)?(?:(?:async\s+)?(?:function[\s*]+|class\s+)([\w$]+)|(?:(?:const|let|var)\s+)?([\w$.]+)\s*=\s*(?:async\s*)?(?:function|class|\{|(?:\([^()]*\)|[\w$]+)\s*=>))/;
const PROGRAM_WORDS = "stdin readline readFileSync readSync fs prompt argv exit assert".split(" ");

/** These two look at a statement with the insides of its brackets taken out, and at what follows. */
const UNFINISHED =
  /\b(?:(?:if|for|while|await)\s*\(\)|else|do|const|let|var|export|default|new)$|^do\b(?![^]*\bwhile\b)|[^\w$;)\]}"'`/+-]$|[^+]\+$|[^-]-$/;
const STARTS_STATEMENT = /^(?!(?:else|catch|finally|from|in|instanceof)\b)[\w$]/;

/** Blanking turns each byte into a space. This gives the code one for each character instead.
 * @param {string} text @param {string} code */
function aligned(text, code) {
  const lines = text.split("\n");
  /** @param {string} blanked @param {number} index */
  const align = (blanked, index) =>
    [...(lines[index] || "").matchAll(/[^ -~\t\r]/gu)].reduce(
      (line, { 0: letter, index: at = 0 }) => {
        const bytes = letter === "\uFFFD" ? 1 : encodeURIComponent(letter).split("%").length - 1;
        return line[at] === " " ? line.slice(0, at + letter.length) + line.slice(at + bytes) : line;
      },
      blanked,
    );
  return code.split("\n").map(align).join("\n");
}

/** @param {string} text @param {string} code @returns {Statement[]} */
function statementsOf(text, code) {
  const statements = [];
  let [start, end, depth, line, outline] = [0, 0, 0, 1, ""];
  for (let at = 0; at <= code.length; at++) {
    if (/\s/.test(code.charAt(at))) continue;
    const gap = code.slice(end, at);
    const next = code.slice(at, at + 12);
    const hasEnded = /[;}]$/.test(outline) || gap.includes("\n");
    const starts = STARTS_STATEMENT.test(next) || (/[;}]$/.test(outline) && /^[(!]/.test(next));
    if (!next || !outline || (!depth && hasEnded && starts && !UNFINISHED.test(outline))) {
      const own = text.slice(start, next ? at : undefined);
      statements.push({ text: own, code: code.slice(start, at), line });
      [start, line, outline] = [at, line + own.split("\n").length - 1, ""];
    }
    if (/[)\]}]/.test(code[at])) depth--;
    if (!depth) outline += (gap && outline ? " " : "") + code[at];
    if (/[([{]/.test(code[at])) depth++;
    end = at + 1;
  }
  return statements;
}

/** @param {string} code */
const wordsIn = (code) => code.match(/[\w$]+/g) || [];

/** A trial leads to the solution or the input, uses a trial's variables, or prints what a
 * function of the file gives.
 * @param {string} text @param {string} code @param {string[]} names @returns {Statement[]} */
function markedStatements(text, code, names) {
  const statements = statementsOf(text, aligned(text, code));
  const functions = statements.flatMap(({ code }) => {
    const [, declared, assigned] = DEFINITION.exec(code) || [];
    return declared || assigned ? [{ name: declared || assigned, words: wordsIn(code) }] : [];
  });
  const own = functions.map(({ name }) => name);
  // If nothing has the expected name, any function may be the solution.
  const isNamed = wordsIn(code).some((word) => names.includes(word));
  const tried = new Set([...PROGRAM_WORDS, ...(isNamed ? names : own)]);
  for (let round = 0; round < functions.length; round++)
    for (const { name, words } of functions) if (words.some((it) => tried.has(it))) tried.add(name);

  const variables = new Set();
  return statements.map((statement) => {
    const { code } = statement;
    const declared = wordsIn(
      (/^(?:(?:const|let|var)\b([^=]*)|([\w$]+)\s*=)/.exec(code) || [""])[0],
    );
    const mayDefine =
      DEFINITION.test(code) ||
      /^(import|export)\b|\bexports\b|^(Object\.\w+\()?[\w$]+\.prototype\b/.test(code) ||
      declared.some((name) => names.includes(name));
    const shows = /^console\b/.test(code);
    const isTrial =
      !mayDefine && wordsIn(code).some((it) => tried.has(it) || (shows && own.includes(it)));
    if (!mayDefine) for (const it of declared) if (!/^(const|let|var)$/.test(it)) variables.add(it);
    if (isTrial) for (const it of wordsIn(code)) if (variables.has(it)) tried.add(it);
    return { ...statement, isTrial };
  });
}

module.exports = { markedStatements };
