// Runs a person's file, as CommonJS or as an ES module, in such a way that the names which it does
// not export can be looked up too. An error ends the loading, unless its statement is a trial: that
// is left out, and the report says so. Every line keeps its number. This uses nothing of Node's.
"use strict";
const { supplyNodes } = require("./gauntlet_nodes.js");
const { markedStatements } = require("./gauntlet_statements.js");

/** @typedef {import("./gauntlet_finding.js").Script} Script */
/** How a runtime takes one kind of file. `check` gives its syntax error, if it has one, and `run`
 * sets the script's exports.
 * @typedef {{ check: (text: string) => unknown,
 *   run: (text: string, script: Script) => unknown }} Kind */
/** @typedef {{ commonJs: Kind, module: Kind,
 *   settle: (promise: unknown) => Promise<unknown> }} Loader */

/** This comes first, since a script may return from its top level. */
const EXPOSE = "gauntletScript.lookUp = (name$) => eval(name$);";

/** In a block, the file may declare names such as `module` for itself.
 * @param {string} text @param {string} code */
function inBlock(text, code) {
  const isStrict = /^\s*["']/.test(code) && /^\s*["']use strict["']/m.test(text);
  return `${isStrict ? '"use strict";' : ""}{${EXPOSE}${text}\n}`;
}

/** What a trial declares must outlive the `try`. Its end stands on the line of whatever follows,
 * which is past any comment.
 * @param {import("./gauntlet_statements.js").Statement} trial @param {boolean} skips */
function guarded({ text, line }, skips) {
  const body = (skips ? "throw '';" : "") + text.replace(/^(const|let)\b/, "var");
  return `try{${body}}catch(error$){gauntletScript.leftOut.push([${line},error$])}`;
}

/** Throws if the file does not parse. An error while it runs is kept in the result.
 * @param {string} whole @param {string} code @param {import("./gauntlet_finding.js").Task} task
 * @param {Loader} loader @returns {Promise<Script>} */
async function load(whole, code, { names, skips_trials }, loader) {
  const text = whole.replace(/^#!.*/, (line) => " ".repeat(line.length));
  const scriptError = await loader.commonJs.check(text);
  const isModule = scriptError && /\b(import|export|await)\b/.test(code);
  const { check, run } = isModule ? loader.module : loader.commonJs;
  const error = isModule ? await check(text) : scriptError;
  if (error) throw error;

  /** @type {Script} */
  const script = { code, lookUp: () => undefined, exports: undefined, leftOut: [] };
  Object.assign(globalThis, { gauntletScript: script });
  supplyNodes();
  const withGuards = markedStatements(`${text}\n`, `${code}\n`, names)
    .map((each) => (each.isTrial ? guarded(each, skips_trials) : each.text))
    .join("");
  // The statements were found without a parser, so the runtime has the last word.
  const chosen = (await check(withGuards)) ? text : withGuards;
  try {
    await loader.settle(run(isModule ? EXPOSE + chosen : inBlock(chosen, code), script));
  } catch (error) {
    script.failure = { error };
  }
  return script;
}

module.exports = { load };
