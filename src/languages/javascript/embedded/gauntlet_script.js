// Runs a person's file, as CommonJS or as an ES module, in such a way that the names which it does
// not export can be looked up too. Every line keeps its number. This uses nothing of Node's.
"use strict";
const { withoutTestCalls } = require("./gauntlet_statements.js");

/** @typedef {import("./gauntlet_finding.js").Script} Script */
/** How a runtime takes one kind of file. `check` gives its syntax error, if it has one, and `run`
 * sets the script's exports.
 * @typedef {{ check: (text: string) => unknown,
 *   run: (text: string, script: Script) => unknown }} Kind */
/** @typedef {{ commonJs: Kind, module: Kind,
 *   settle: (promise: unknown) => Promise<unknown> }} Loader */

/** This comes before the file's own code, so it has run even if that throws. */
const EXPOSE = "gauntletScript.lookUp = (name$) => eval(name$);";

/** In a block, the file may declare names such as `module` for itself.
 * @param {string} text @param {string} code */
function inBlock(text, code) {
  const isStrict = /^\s*["']/.test(code) && /^\s*["']use strict["']/m.test(text);
  return `${isStrict ? '"use strict";' : ""}{${EXPOSE}${text}\n}`;
}

/** Throws if the file does not parse. An error while it runs is kept in the result.
 * @param {string} whole @param {string} code @param {import("./gauntlet_finding.js").Task} task
 * @param {Loader} loader @returns {Promise<Script>} */
async function load(whole, code, { names, trims_more }, loader) {
  const text = whole.replace(/^\uFEFF?#!.*/, "");
  const scriptError = await loader.commonJs.check(text);
  const isModule = scriptError && /\b(import|export|await)\b/.test(code);
  const { check, run } = isModule ? loader.module : loader.commonJs;
  const error = isModule ? await check(text) : scriptError;
  if (error) throw error;

  /** @type {Script} */
  const script = { code, lookUp: () => undefined, exports: undefined };
  Object.assign(globalThis, { gauntletScript: script });
  const trimmed = withoutTestCalls(text, code, names, trims_more);
  const chosen = (await check(trimmed)) ? text : trimmed;
  try {
    await loader.settle(run(isModule ? EXPOSE + chosen : inBlock(chosen, code), script));
  } catch (error) {
    script.error = error;
  }
  return script;
}

module.exports = { load };
