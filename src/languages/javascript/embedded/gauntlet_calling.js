// Turns the requests of judge/protocol.h into calls, and their results into replies. This uses
// nothing of Node's, so it serves wherever JavaScript runs.
"use strict";
const { describeError } = require("./gauntlet_errors.js");
const { describe, listFunctions } = require("./gauntlet_finding.js");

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
 * @param {string} request @param {Task} task @returns {[number, number, any[]]} */
function readRequest(request, { has_big_longs }) {
  /** @type {[number, number, any[], string[]]} */
  const [index, changed, values, types] = JSON.parse(request);
  const isLong = types.map((type) => type.startsWith("long"));
  if (!has_big_longs && values.every((value, at) => !isLong[at] || isExact(value)))
    return [index, changed, values];
  const quoted = request.replace(/"(?:\\.|[^"\\])*"|(-?\d[\d.e+-]*)/g, (token, number) =>
    number ? `"${number}"` : token,
  );
  const [, , digits] = JSON.parse(quoted);
  return [index, changed, values.map((value, at) => (isLong[at] ? asBigInt(digits[at]) : value))];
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
  const functions = listFunctions(script, task.names);

  /** @param {string} request */
  async function answer(request) {
    const [index, changed, passed] = readRequest(request, task);
    const { call, callee, maker } = functions[index];
    try {
      const start = host.seconds();
      /** @type {any} */
      let result = call(passed);
      if (result && result.then) result = await host.settle(result);
      if (result && result.next && result[Symbol.iterator]) result = [...result];
      const seconds = host.seconds() - start;
      if (changed >= 0) result = passed[changed];
      const json = asJson(result);
      if (json) return `["value",${seconds},${json}]`;
      return JSON.stringify(["other", seconds, host.show(result).slice(0, LONGEST_SHOWN)]);
    } catch (error) {
      // A constructor's parameters may be optional without saying so, so only its failure tells.
      if (!maker || !maker.length || !/^TypeError.*undefined/.test(String(error)))
        return JSON.stringify(describeError(error, task));
      const reason = "its class cannot be made without arguments; give them defaults";
      return JSON.stringify(["error", "not-callable", 0, `cannot call ${callee}: ${reason}`, ""]);
    }
  }
  return { greeting: ["ready", functions.map(describe), noteOn(script.leftOut)], answer };
}

module.exports = { meet };
