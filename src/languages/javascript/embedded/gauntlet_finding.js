// Finds the function in a script that has been run. This uses nothing of Node's.
"use strict";

/** @typedef {{ name: string, element: string, depth: number }} Parameter */
/** As languages/task.h describes it.
 * @typedef {{ path: string, folder: string, names: string[], parameters: Parameter[],
 *   changed: number, may_guess: boolean, trims_more: boolean }} Task */
/** `lookUp` evaluates a name at the top level, and `code` is the text with its strings blanked.
 * @typedef {{ code: string, lookUp: (name: string) => any, exports: any, error?: unknown }} Script */
/** @typedef {{ name: string, callee: string, target: Function, owner?: any,
 *   call: (values: unknown[]) => unknown }} Candidate */
/** The index of an argument, and what is passed of it. @typedef {[number, string]} Entry */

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
    found.push({ name: title, callee, target: value, call: (values) => value(...values) });
  for (const [name, target] of methods) {
    const call = (/** @type {unknown[]} */ values) => new value()[name](...values);
    found.push({ name, callee: `new ${callee}().${name}`, target, owner: value, call });
  }
  for (const [name, target] of methodsOf(value))
    found.push({ name, callee: `${callee}.${name}`, target, call: (all) => value[name](...all) });
  return found;
}

/** @param {Script} script @param {string[]} names @returns {[Candidate[], Candidate[]]}
 * Those that the file itself declares or exports, and those that it may only have imported. */
function allCandidates({ code, lookUp, exports }, names) {
  /** @param {string} name */
  const under = (name) =>
    candidatesIn(
      name,
      orUndefined(() => lookUp(name)),
    );
  const declaration = /\b(?:class|function|const|let|var)[\s*]+([\w$]+)(?![\w$]|\s*=\s*require\b)/g;
  const declared = [...new Set([...code.matchAll(declaration)].map((it) => it[1]))].flatMap(under);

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
  return [[...declared, ...renamed], names.flatMap(under)];
}

/** The sizes that it takes after the arguments. A parameter with any other name is left undefined,
 * since that is a usual way to make one optional.
 * @param {Function} target @param {Parameter[]} parameters @returns {Entry[]} */
function sizesFor(target, parameters) {
  const sizeName = /^([nmhw]\d?|len.*|.*(len|length|size)\d?|.*(rows|cols|columns)|width|height)$/i;
  const [, list = ""] =
    /^[^(=]*\(([^)]*)/.exec(`${target}`.replace(/\/\*.*?\*\/|\/\/.*/g, "")) || [];
  const extra = list.split(",").slice(parameters.length, target.length);
  if (!extra.every((name) => sizeName.test(name.trim()))) return [];
  const sizes = parameters.flatMap(({ element, depth }, index) =>
    ["length", "width"]
      .slice(0, depth + Number(element === "string"))
      .map((size) => /** @type {Entry} */ ([index, size])),
  );
  const lengths = sizes.filter(([, size]) => size === "length");
  return (extra.length > lengths.length ? sizes : lengths).slice(0, extra.length);
}

/** The one that no other of them calls, if there is just one. @param {Candidate[]} fitting */
function guess(fitting) {
  /** @param {Candidate} helper */
  const isCalled = ({ name, target }) =>
    fitting.some((by) => by.target !== target && `${by.target}`.split(/[^\w$]+/).includes(name));
  const helpers = new Set(
    fitting.filter((each) => each.name && isCalled(each)).map((it) => it.target),
  );
  const outermost = fitting.filter(({ target }) => !helpers.has(target));
  return new Set(outermost.map(({ target }) => target)).size === 1 ? outermost[0] : undefined;
}

/** @param {Script} script @param {Task} task
 * @returns {Candidate & { entries: Entry[] } | undefined} */
function findFunction(script, { names, parameters, may_guess }) {
  /** @param {Candidate} candidate */
  const fits = ({ target }) =>
    target.length === parameters.length + sizesFor(target, parameters).length;
  const [own, imported] = allCandidates(script, names);
  const named = names.flatMap((name) => [...own, ...imported].filter((it) => it.name === name));
  const found = named.find(fits) || named[0] || (may_guess && guess(own.filter(fits)));
  if (!found) return undefined;
  const values = parameters.map((_, index) => /** @type {Entry} */ ([index, "value"]));
  return { ...found, entries: [...values, ...sizesFor(found.target, parameters)] };
}

module.exports = { findFunction };
