// Leaves out of a script the top-level statements that try its function. This uses nothing of Node's.
// Like its neighbours, it keeps to the syntax that Node 12 reads.
"use strict";

/** A run of lines, as written and with comments, strings and regular expressions blanked.
 * @typedef {{ text: string, code: string }} Statement */

const DEFINITION =
  /^(?:export\s+)?(?:default\s+)?(?:(?:async\s+)?(?:function[\s*]+|class\s+)([\w$]+)|(?:(?:const|let|var)\s+)?([\w$.]+)\s*=\s*(?:async\s*)?(?:function|class|\{|(?:\([^()]*\)|[\w$]+)\s*=>))/;
const ASSIGNMENT = /^(?:(?:const|let|var)\s+)?([\w$]+)\s*=\s*(?:await\s+)?([\w$]*)/;

/** A statement starts in the first column, outside all brackets, after one that may have ended.
 * @param {string} text @param {string} code @returns {Statement[]} */
function statementsOf(text, code) {
  const lines = text.split(/(?<=\n)/);
  const statements = [{ text: "", code: "" }];
  let depth = 0;
  let mayHaveEnded = true;
  code.split(/(?<=\n)/).forEach((line, index) => {
    if (!depth && mayHaveEnded && /^(?!else\b|catch\b|finally\b)[\w$(;]/.test(line))
      statements.push({ text: "", code: "" });
    statements[statements.length - 1].text += lines[index] || "";
    statements[statements.length - 1].code += line;
    depth += line.split(/[([{]/).length - line.split(/[)\]}]/).length;
    if (line.trim()) mayHaveEnded = /[\w$;)\]}"'`/]$/.test(line.trimEnd());
  });
  return statements;
}

/** The text with its tests taken out, and every other line where it was.
 * @param {string} text @param {string} code @param {string[]} names @param {boolean} trimsMore */
function withoutTestCalls(text, code, names, trimsMore) {
  const statements = statementsOf(text, code);
  const testing = new Set([...names, "assert"]);
  /** @param {string} code */
  const callsTest = (code) => [...code.matchAll(/([\w$]+)\s*\(/g)].some((it) => testing.has(it[1]));
  for (let known = 0; known < testing.size;) {
    known = testing.size;
    for (const { code } of statements) {
      const name = DEFINITION.exec(code);
      if (name && !/\bclass\b/.test(name[0]) && callsTest(code)) testing.add(name[1] || name[2]);
    }
  }

  // What uses the result of a test has to go with it.
  const results = new Set();
  /** @param {string} code */
  function isTest(code) {
    const [, target, maker] = ASSIGNMENT.exec(code) || [];
    // Where a file is indented or on one line, the declaration may be in the middle of a statement.
    const declared = [...code.matchAll(/\bfunction[\s*]+([\w$]+)/g)].map((it) => it[1]);
    const makesFunction =
      (names.includes(target) && !testing.has(maker)) || declared.some((it) => names.includes(it));
    if (makesFunction || DEFINITION.test(code) || /^(import|export)\b|\bexports\b/.test(code))
      return false;
    const isTried =
      callsTest(code) ||
      /^(console|assert)\./.test(code) ||
      (code.match(/[\w$]+/g) || []).some((word) => results.has(word)) ||
      (trimsMore && /^(?!const\b|let\b|var\b).*\(/.test(code));
    if (isTried && /^(const|let|var)\b/.test(code)) results.add(target);
    return isTried;
  }
  return statements
    .map(({ text, code }) => (isTest(code) ? text.replace(/[^\n]/g, "") : text))
    .join("");
}

module.exports = { withoutTestCalls };
