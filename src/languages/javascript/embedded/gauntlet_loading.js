// Runs a person's file under Node, as CommonJS or as an ES module, in such a way that the names which
// it does not export can be looked up too. Every line keeps its number.
"use strict";
const Module = require("module");
const { basename, join } = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");
const { withoutTestCalls } = require("./gauntlet_statements.js");

/** @typedef {import("./gauntlet_finding.js").Script} Script */
/** @typedef {import("./gauntlet_finding.js").Task} Task */

// Node's type declarations leave out the parts of its loader that are used here.
const { SourceTextModule, SyntheticModule } = /** @type {any} */ (vm);
const Loader = /** @type {any} */ (Module);

/** This comes before the file's own code, so it has run even if that throws. */
const EXPOSE = "gauntletScript.lookUp = (name$) => eval(name$);";

/** @param {string} text @param {string} path @returns {unknown} Its syntax error, if any. */
function checkCommonJs(text, path) {
  try {
    return void vm.compileFunction(text, [], { filename: path });
  } catch (error) {
    return error;
  }
}

/** @param {string} text @param {string} path @param {string} home @param {Script} script */
function runCommonJs(text, path, home, script) {
  const module = new Loader(path);
  Object.assign(module, { filename: home, paths: Loader._nodeModulePaths(join(home, "..")) });
  module.require = Module.createRequire(home);
  const isStrict = /^\s*["']/.test(script.code) && /^\s*["']use strict["']/m.test(text);
  try {
    module._compile(`${isStrict ? '"use strict";' : ""}{${EXPOSE}${text}\n}`, path);
  } finally {
    script.exports = module.exports;
  }
}

/** What the file gets when it imports that. @param {string} specifier @param {string} home */
async function importFrom(specifier, home) {
  const require = Module.createRequire(home);
  const target = specifier.startsWith("node:") ? specifier.slice(5) : require.resolve(specifier);
  if (target.endsWith(".json")) return { default: require(target) };
  const space = await import(target.startsWith("/") ? pathToFileURL(target).href : specifier);
  // Node cannot always tell which names a CommonJS file exports.
  return { ...Object(space.default), ...space };
}

/** @param {string} text @param {string} path @param {string} home */
function parseModule(text, path, home) {
  /** @param {string} specifier */
  async function link(specifier) {
    const names = await importFrom(specifier, home);
    const keys = Object.keys(names);
    const linked = new SyntheticModule(keys, () =>
      keys.forEach((key) => linked.setExport(key, names[key])),
    );
    await linked.link(() => {});
    await linked.evaluate();
    return linked;
  }
  const module = new SourceTextModule(EXPOSE + text, {
    identifier: path,
    importModuleDynamically: link,
    initializeImportMeta: (/** @type {object} */ meta) =>
      Object.assign(meta, {
        url: pathToFileURL(home).href,
        filename: home,
        dirname: join(home, ".."),
      }),
  });
  return { module, link };
}

/** Node gives the place of a module's syntax error only when it prints one.
 * @param {string} text @param {string} path @param {string} home @returns {unknown} */
function checkModule(text, path, home) {
  try {
    return void parseModule(text, path, home);
  } catch (error) {
    const flags = ["--no-warnings", "--input-type=module", "--check"];
    const { stderr } = require("child_process").spawnSync(process.execPath, flags, { input: text });
    return Object.assign(Object(error), {
      stack: `${stderr}`.replace(/^[^]*?\[stdin]/, () => path),
    });
  }
}

/** @param {string} text @param {string} path @param {string} home @param {Script} script */
async function runModule(text, path, home, script) {
  // People mix the two kinds of module, and their bundlers let them.
  Object.assign(globalThis, { require: Module.createRequire(home), module: { exports: {} } });
  const { module, link } = parseModule(text, path, home);
  await module.link(link);
  script.exports = module.namespace;
  await module.evaluate();
}

/** Throws if the file does not parse. An error while it runs is kept in the result.
 * @param {string} whole @param {string} code @param {Task} task
 * @param {(promise: unknown) => Promise<unknown>} settle @returns {Promise<Script>} */
async function load(whole, code, { path, folder, names, trims_more }, settle) {
  const home = join(folder, basename(path)); // The path may be that of a copy.
  const text = whole.replace(/^\uFEFF?#!.*/, "");
  const scriptError = checkCommonJs(text, path);
  const isModule = scriptError && /\b(import|export|await)\b/.test(code);
  const [check, run] = isModule ? [checkModule, runModule] : [checkCommonJs, runCommonJs];
  const error = isModule ? checkModule(text, path, home) : scriptError;
  if (error) throw error;

  /** @type {Script} */
  const script = { code, lookUp: () => undefined, exports: undefined };
  Object.assign(globalThis, { gauntletScript: script });
  const trimmed = withoutTestCalls(text, code, names, trims_more);
  try {
    await settle(run(check(trimmed, path, home) ? text : trimmed, path, home, script));
  } catch (error) {
    script.error = error;
  }
  return script;
}

module.exports = { load };
