// Turns the requests of judge/protocol.h into calls, and their results into replies. This uses
// nothing of Node's, so it serves wherever JavaScript runs.
"use strict";
const { describeError, isMissingModule } = require("./gauntlet_errors.js");
const { findFunction } = require("./gauntlet_finding.js");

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

/** If one long needs a BigInt then all get one, since a BigInt and a number cannot be added.
 * @param {string} request @param {Task} task @returns {any[]} */
function readArguments(request, { parameters }) {
  /** @type {any[]} */
  const values = JSON.parse(request);
  const isLong = parameters.map(({ element }) => element === "long");
  if (values.every((value, index) => !isLong[index] || isExact(value))) return values;
  const quoted = request.replace(/"(?:\\.|[^"\\])*"|(-?\d[\d.e+-]*)/g, (token, number) =>
    number ? `"${number}"` : token,
  );
  const digits = JSON.parse(quoted);
  return values.map((value, index) => (isLong[index] ? asBigInt(digits[index]) : value));
}

/** @param {any} value @returns {string | undefined} Undefined if JSON cannot hold it. */
function asJson(value, depth = 0) {
  // A large number is usually written with its last digits rounded.
  if (Number.isInteger(value) && !isExact(value) && Math.abs(value) <= 2 ** 63)
    return `${BigInt(value)}`;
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

/** Gives the greeting, and if the function can be called, what answers each request.
 * @param {import("./gauntlet_finding.js").Script} script @param {Task} task @param {Host} host
 * @returns {{ greeting: unknown[], answer?: (request: string) => Promise<string> }} */
function meet(script, task, host) {
  const found = findFunction(script, task);
  if (!found && script.error) return { greeting: describeError(script.error, task) };
  if (!found) return { greeting: ["error", "no-function", 0, "", ""] };
  const { call, callee, entries, name, owner } = found;

  /** @param {unknown} error */
  function replyToError(error) {
    // If the top level stopped early, it left names unset, and that is the real cause.
    const isUnset = error instanceof ReferenceError && /before initialization/.test(error.message);
    if (script.error && (isUnset || isMissingModule(script.error)))
      return describeError(script.error, task);
    if (
      !owner ||
      !owner.length ||
      !(error instanceof TypeError) ||
      !/undefined/.test(error.message)
    )
      return describeError(error, task);
    const reason = "its class cannot be made without arguments; give them defaults";
    return ["error", "not-callable", 0, `cannot call ${callee}: ${reason}`, ""];
  }

  /** @param {string} request */
  async function answer(request) {
    const values = readArguments(request, task);
    const passed = entries.map(([index, passing]) => {
      const value = values[index];
      return passing === "value" ? value : (passing === "width" ? value[0] || [] : value).length;
    });
    try {
      const start = host.seconds();
      /** @type {any} */
      let result = call(passed);
      if (result && result.then) result = await host.settle(result);
      if (result && result.next && result[Symbol.iterator]) result = [...result];
      const seconds = host.seconds() - start;
      if (task.changed >= 0) result = passed[task.changed];
      const json = asJson(result);
      if (json) return `["value",${seconds},${json}]`;
      return JSON.stringify(["other", seconds, host.show(result).slice(0, LONGEST_SHOWN)]);
    } catch (error) {
      return JSON.stringify(replyToError(error));
    }
  }
  return { greeting: ["ready", [callee, ...entries], !task.names.includes(name)], answer };
}

module.exports = { meet };
