// How Node checks and runs a person's file, for gauntlet_script.js.
"use strict";
const Module = require("module");
const { basename, join } = require("path");
const { pathToFileURL } = require("url");
const vm = require("vm");
const { SITE_LIBRARIES } = require("./gauntlet_errors.js");

/** @typedef {import("./gauntlet_finding.js").Script} Script */
/** @typedef {import("./gauntlet_finding.js").Task} Task */

// Node's type declarations leave out the parts of its loader that are used here.
const { SourceTextModule, SyntheticModule } = /** @type {any} */ (vm);
const Loader = /** @type {any} */ (Module);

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
  try {
    module._compile(text, path);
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
  const module = new SourceTextModule(text, {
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

/** Supplies the names that the code uses from LeetCode's libraries, where those are installed: beside
 * the file, or for the whole machine. They are global, so whatever the file declares hides them.
 * @param {string} code @param {string} folder */
function supplyNames(code, folder) {
  const words = new Set(code.split(/[^\w$]+/));
  const paths = [folder, join(process.execPath, "../../lib")];
  for (const [library, names] of Object.entries(SITE_LIBRARIES))
    for (const name of names.filter((it) => words.has(it))) {
      let path = "";
      try {
        path = require.resolve(library, { paths });
      } catch {
        continue; // If the file does need it, its error will say what to install.
      }
      Object.assign(globalThis, { [name]: name === "_" ? require(path) : require(path)[name] });
    }
}

/** @param {Task} task @param {(promise: unknown) => Promise<unknown>} settle
 * @returns {import("./gauntlet_script.js").Loader} */
function loaderFor({ path, folder }, settle) {
  const home = join(folder, basename(path)); // The path may be that of a copy.
  return {
    commonJs: {
      check: (text) => checkCommonJs(text, path),
      run: (text, script) => runCommonJs(text, path, home, script),
    },
    module: {
      check: (text) => checkModule(text, path, home),
      run: (text, script) => runModule(text, path, home, script),
    },
    settle,
  };
}

module.exports = { loaderFor, supplyNames };
