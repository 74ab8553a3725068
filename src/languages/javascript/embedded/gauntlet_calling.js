// Turns the requests of judge/protocol.h into calls, and their results into replies. This uses
// nothing of Node's, so it serves wherever JavaScript runs.
"use strict";
const { describeError } = require("./gauntlet_errors.js");
const { describe, listFunctions } = require("./gauntlet_finding.js");
const { LINKS, Malformed, build, classFor, flatten } = require("./gauntlet_nodes.js");

/** @typedef {import("./gauntlet_finding.js").Task} Task */
/** What differs from one runtime to another.
 * @typedef {{ seconds: () => number, show: (value: unknown) => string,
 *   settle: (promise: unknown) => Promise<unknown> }} Host */

const DEEPEST = 8;
const LONGEST_SHOWN = 200;

/** @param {any} value @returns {boolean} */
const isExact = (value) =>
  Array.isArray(value) ? value.every(isExact) : Number.isSafeInteger(value);

/** @param {any} digits @returns {unknown} */
const asBigInt = (digits) => (Array.isArray(digits) ? digits.map(asBigInt) : BigInt(digits));

/** If one long may need a BigInt then all get one, since a BigInt and a number cannot be added.
 * The bounds decide that, but the answers that a checker is given have none.
 * @param {string} request @param {Task} task @param {(kind: string) => any} classOf
 * @returns {[any[], any[][]]} The request, and the arguments of each call in it. */
function readRequest(request, { has_big_longs, is_class }, classOf) {
  /** @param {any[]} parsed @returns {any[][]} */
  const rowsOf = ([, , all]) =>
    is_class ? all.map((/** @type {any[]} */ it) => it.slice(1)) : [all];
  const parsed = JSON.parse(request);
  const rows = rowsOf(parsed);
  /** @param {number} row @returns {string[]} */
  const typesOf = (row) => (is_class ? parsed[1][parsed[2][row][0]][3] : parsed[3]);
  const isBig = rows.some((values, row) =>
    typesOf(row).some(
      (type, at) => type.startsWith("long") && (has_big_longs || !isExact(values[at])),
    ),
  );
  const quote = (/** @type {string} */ token) => (token[0] === '"' ? token : `"${token}"`);
  const digits =
    isBig && rowsOf(JSON.parse(request.replace(/"(?:\\.|[^"\\])*"|-?\d[\d.e+-]*/g, quote)));
  /** @param {any} value @param {string} type @returns {unknown} */
  const withNodes = (value, type) =>
    LINKS[type]
      ? build(value, type, classOf(type))
      : Array.from(value, (item) => withNodes(item, type.slice(0, -2)));
  rows.forEach((values, row) =>
    typesOf(row).forEach((type, at) => {
      if (digits && type.startsWith("long")) values[at] = asBigInt(digits[row][at]);
      if (type.includes("Node")) values[at] = withNodes(values[at], type);
    }),
  );
  return [parsed, rows];
}

/** @param {any} value @returns {string | undefined} Undefined if JSON cannot hold it. */
function asJson(value, depth = 0) {
  // Such a number may have been rounded, so it must not pass for an integer.
  if (Number.isInteger(value) && !isExact(value)) return value.toExponential();
  if (typeof value === "bigint") return BigInt.asIntN(64, value) === value ? `${value}` : undefined;
  if (Number.isFinite(value) || typeof value === "boolean" || typeof value === "string")
    return JSON.stringify(value);
  if (!value || !value[Symbol.iterator] || value instanceof Map || depth === DEEPEST)
    return undefined;
  const items = Array.from(value);
  if (items.every(Number.isSafeInteger)) return JSON.stringify(items);
  const written = items.map((item) => asJson(item, depth + 1));
  return written.includes(undefined) ? undefined : `[${written.join()}]`;
}

/** `type` is from a generator a list of types, and a generator may write nodes as lists.
 * @param {any} value @param {string | string[]} type @param {Host} host @returns {string} */
function asAnswer(value, type, host) {
  let json;
  if (!`${type}`.includes("Node")) json = asJson(value);
  else if (typeof type === "string" && LINKS[type])
    json = JSON.stringify(flatten(value, type, host.show));
  else if (Array.isArray(value)) {
    const items = Array.from(value, (item, at) => {
      if (typeof type === "string") return asAnswer(item, type.slice(0, -2), host);
      return LINKS[type[at]] && Array.isArray(item)
        ? JSON.stringify(item)
        : asAnswer(item, type[at], host);
    });
    json = `[${items.join()}]`;
  }
  if (!json) throw new Malformed(host.show(value));
  return json;
}

/** Gives the results as JSON, and the places of the calls that were refused.
 * @param {any[]} request @param {any[][]} rows
 * @param {import("./gauntlet_finding.js").Candidate[]} functions @param {Host} host */
function callMethods([, methods, calls], rows, functions, host) {
  /** @type {any} */
  const object = functions[methods[0][0]].call(rows[0]);
  const results = ["null"];
  const refused = [];
  for (let at = 1; at < calls.length; at++) {
    const [index, type, mayRefuse] = methods[calls[at][0]];
    try {
      const result = object[functions[index].name](...rows[at]);
      const isNull = !type || (!LINKS[type] && (result === undefined || result === null));
      results.push(isNull ? "null" : asAnswer(result, type, host));
    } catch (error) {
      if (!mayRefuse || error instanceof ReferenceError || error instanceof Malformed) throw error;
      refused.push(at);
    }
  }
  return { results, refused };
}

/** @param {[number, unknown][]} leftOut */
function noteOn([first, ...others]) {
  if (!first) return "";
  const [line, error] = first;
  const reason = error
    ? `which failed with ${String(error).split("\n")[0]}`
    : "to let the file load";
  return `Left out: line ${line}, ${reason}${others.length ? ` (and ${others.length} more)` : ""}`;
}

/** Gives the greeting, and if the file has loaded, what answers each request.
 * @param {import("./gauntlet_finding.js").Script} script @param {Task} task @param {Host} host
 * @returns {{ greeting: unknown[], answer?: (request: string) => Promise<string> }} */
function meet(script, task, host) {
  if (script.failure) return { greeting: describeError(script.failure.error, task) };
  const functions = listFunctions(script, task);

  /** @param {string} request */
  async function answer(request) {
    let seconds = 0;
    let candidate;
    try {
      const [parsed, rows] = readRequest(request, task, (kind) => classFor(kind, script));
      const start = host.seconds();
      if (task.is_class) {
        const { results, refused } = callMethods(parsed, rows, functions, host);
        const [word, items] = refused.length ? ["refused", refused] : ["value", results];
        return `["${word}",${host.seconds() - start},[${items.join()}]]`;
      }
      const [index, changed] = parsed;
      candidate = functions[index];
      /** @type {any} */
      let result = candidate.call(rows[0]);
      if (result && result.then) result = await host.settle(result);
      if (result && typeof result.next === "function" && result[Symbol.iterator])
        result = [...result];
      seconds = host.seconds() - start;
      return `["value",${seconds},${asAnswer(changed < 0 ? result : rows[0][changed], task.result, host)}]`;
    } catch (error) {
      if (error instanceof Malformed)
        return JSON.stringify(["other", seconds, error.message.slice(0, LONGEST_SHOWN)]);
      const { maker, callee } = candidate || {};
      // A constructor's parameters may be optional without saying so, so only its failure tells.
      if (!maker || !maker.length || !/^TypeError.*undefined/.test(String(error)))
        return JSON.stringify(describeError(error, task));
      const reason = "its class cannot be made without arguments; give them defaults";
      return JSON.stringify(["error", "not-callable", 0, `cannot call ${callee}: ${reason}`, ""]);
    }
  }
  return {
    greeting: ["ready", functions.map((each) => describe(each, task)), noteOn(script.leftOut)],
    answer,
  };
}

module.exports = { meet };
