// Lists the functions of a script that has been run, and describes each for the judge to choose
// from. This uses nothing of Node's.
"use strict";
const { LINKS } = require("./gauntlet_nodes.js");

/** As languages/task.h describes it.
 * @typedef {{ path: string, folder: string, names: string[], has_big_longs: boolean,
 *   skips_trials: boolean, is_class: boolean, result: string | string[] }} Task */
/** `lookUp` evaluates a name at the top level, and `code` is the text with its strings blanked.
 * @typedef {{ code: string, lookUp: (name: string) => any, exports: any,
 *   leftOut: [number, unknown][], failure?: { error: unknown } }} Script */
/** `owner` names the class or object that holds it, and `maker` is the class to make an object of.
 * @typedef {{ name: string, owner: string, callee: string, target: Function, maker?: Function,
 *   isImported?: boolean, line?: number, call: (values: unknown[]) => unknown }} Candidate */

/** @param {() => any} read A name may be undeclared, or not yet set. */
function orUndefined(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
const isWritten = (value) => typeof value === "function" && !/\[native code]\s*}$/.test(`${value}`);

/** @param {any} holder @returns {[string, Function][]} Its own methods, and those it inherits. */
function methodsOf(holder) {
  if (Object(holder) !== holder || holder === Object.prototype || holder === Function.prototype)
    return [];
  if (Array.isArray(holder) || ArrayBuffer.isView(holder)) return [];
  return Object.getOwnPropertyNames(holder)
    .map((name) => /** @type {[string, any]} */ ([name, orUndefined(() => holder[name])]))
    .filter(([name, value]) => name !== "constructor" && isWritten(value))
    .concat(methodsOf(Object.getPrototypeOf(holder)));
}

/** The functions that a top-level value is or holds.
 * @param {string} title @param {any} value @param {string} [callee] @returns {Candidate[]} */
function candidatesIn(title, value, callee = title) {
  /** @type {Candidate[]} */
  const found = [];
  const methods = typeof value === "function" ? methodsOf(value.prototype) : [];
  if (isWritten(value) && !methods.length && !/^class\b/.test(`${value}`))
    found.push({
      name: title,
      owner: "",
      callee,
      target: value,
      call: (values) => value(...values),
    });
  for (const [name, target] of methods) {
    const call = (/** @type {unknown[]} */ values) => new value()[name](...values);
    found.push({
      name,
      owner: title,
      callee: `new ${callee}().${name}`,
      target,
      maker: value,
      call,
    });
  }
  for (const [name, target] of methodsOf(value))
    found.push({
      name,
      owner: title,
      callee: `${callee}.${name}`,
      target,
      call: (all) => value[name](...all),
    });
  return found;
}

/** A class's constructor and methods, with those that each object is given as it is made.
 * @param {string} owner @param {any} maker @param {string} code @returns {Candidate[]} */
function membersOf(owner, maker, code) {
  if (!isWritten(maker)) return [];
  const assigned =
    /\bthis\.([\w$]+)\s*=[^=]|([\w$]+)\s*=\s*(?:function|(?:\([^()]*\)|[\w$]+)\s*=>)/g;
  const call = (/** @type {unknown[]} */ values) => new maker(...values);
  const before = code.split(new RegExp(`(?:class|function|const|let|var)\\s+${owner}\\b`), 1)[0];
  const common = { owner, callee: owner, call };
  return [
    { ...common, name: "constructor", target: maker, line: before.split("\n").length },
    ...methodsOf(maker.prototype).map(([name, target]) => ({ ...common, name, target })),
    ...[...`${maker}`.matchAll(assigned)].map((it) => ({
      ...common,
      name: it[1] || it[2],
      target() {},
      isImported: true,
    })),
  ];
}

/** A second name for a function counts only if it is one of those that are expected.
 * @param {Script} script @param {Task} task @returns {Candidate[]} */
function listFunctions({ code, lookUp, exports }, { names, is_class }) {
  /** @param {string} name */
  const under = (name) =>
    candidatesIn(
      name,
      orUndefined(() => lookUp(name)),
    );
  const declaration = /\b(?:class|function|const|let|var)[\s*]+([\w$]+)(?![\w$]|\s*=\s*require\b)/g;
  const titles = [...new Set([...code.matchAll(declaration)].map((it) => it[1]))];
  if (is_class) {
    const own = [...new Set([...titles, ...names])].flatMap((title) =>
      membersOf(
        title,
        orUndefined(() => lookUp(title)),
        code,
      ),
    );
    const exported = [exports, ...Object.values(Object(exports))];
    return [
      ...exported.flatMap((each) => membersOf(Object(each).name || names[0], each, code)),
      ...own,
    ];
  }
  const declared = titles.filter((title) => !Object.keys(LINKS).includes(title)).flatMap(under);

  // An export is shown by the name that it has within the file, if it has one.
  const isModule = Object.prototype.toString.call(exports) === "[object Module]";
  const exported = isModule ? [] : candidatesIn("", exports, "module.exports");
  for (const name of Object(exports) === exports ? Object.keys(exports) : []) {
    const callee = isModule ? name.replace(/^default$/, names[0]) : `module.exports.${name}`;
    const value = orUndefined(() => exports[name]);
    exported.push(...candidatesIn(name, value, callee));
  }
  const renamed = exported.map((each) => ({
    ...(declared.find(({ target }) => target === each.target) || each),
    name: /^(default)?$/.test(each.name) ? each.target.name : each.name,
  }));
  // What is global is the runtime's, unless the file assigns to it.
  const isOwn = (/** @type {string} */ name) =>
    !(name in globalThis) || new RegExp(`\\b${name}\\s*=[^=]`).test(code);
  const imported = names
    .filter(isOwn)
    .flatMap(under)
    .map((each) => ({ ...each, isImported: true }));
  const all = [...declared, ...renamed, ...imported];
  // Beside one that has parameters, one with an expected name and none is a program's main.
  const hasParameters = all.some(({ name, target }) => names.includes(name) && target.length);
  return all.filter(({ name, target }, index) =>
    names.includes(name)
      ? target.length || !hasParameters
      : all.findIndex((other) => other.target === target) === index,
  );
}

/** As judge/protocol.h asks. Only the parameters before the first default need be listed.
 * The spelling of its result tells javascript/syntax.c how to write a long.
 * @param {Candidate} candidate @param {Task} task */
function describe({ name, owner, callee, target, isImported, line = 0 }, task) {
  const text = `${target}`.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
  const [, list = ""] = /^[^(=]*\(([^)]*)/.exec(text) || /([\w$]+)\s*=>/.exec(text) || [];
  const written = list.split(",").map((each) => each.trim());
  const parameters = Array.from({ length: target.length }, (_, index) => [
    written[index] || "",
    ["unknown", ""],
    false,
  ]);
  const traits = ["takes-fewer", "takes-more", "needs-types"];
  if (isImported) traits.push("imported");
  if (name === "constructor") traits.push("constructor");
  if (task.is_class && /^_|_$/.test(name)) traits.push("private");
  const result = ["unknown", task.has_big_longs ? "bigint" : ""];
  const body = [...new Set(text.match(/[\w$]+/g))].join(" ");
  return [name, owner, callee, result, parameters, traits, body, line];
}

module.exports = { listFunctions, describe };
