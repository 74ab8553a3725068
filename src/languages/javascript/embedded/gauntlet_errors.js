// Describes an error as judge/protocol.h asks. This uses nothing of Node's.
"use strict";

const FRAMES_SHOWN = 4;
const LONGEST_TEXT = 1000;

/** @param {any} error */
const isMissingModule = (error) => /MODULE_NOT_FOUND/.test(error && error.code);

/** @param {string} text */
function causeOf(text) {
  if (/^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(text))
    return "stack-overflow";
  if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(text))
    return "out-of-memory";
  return "raised";
}

/** A stack may name a file by its URL. @param {string} text */
const withPaths = (text) => text.replace(/file:\/\/(\/[^\s:]*)/g, (_, path) => decodeURI(path));

/** @param {any} error @param {{ path: string, folder: string }} file The person's. */
function describeError(error, { path, folder }) {
  const [first] = (error instanceof Error ? `${error}` : `Uncaught ${String(error)}`).split("\n");
  const text = first.slice(0, LONGEST_TEXT);
  if (isMissingModule(error)) {
    const missing = text.replace(/^.*?: | imported from .*/g, "");
    const advice = error.advice || "install it beside the file, or do without it";
    return ["error", "not-callable", 0, `it needs a module (${missing}); ${advice}`, ""];
  }
  const lines = withPaths(String(error && error.stack)).split("\n");
  const own = lines.filter(
    (line) =>
      (line.includes(path) || line.includes(`${folder}/`)) &&
      !/\/(node_modules\/|gauntlet_)/.test(line),
  );
  const place = own.map((line) => line.split(`${path}:`)[1]).find(Boolean);
  const frames = own.filter((line) => /^\s+at /.test(line)).slice(0, FRAMES_SHOWN);

  // For a file that does not parse, the stack starts with the place, the line and a marker.
  const isSyntax = error instanceof SyntaxError && lines[0] === own[0] && /:\d+$/.test(lines[0]);
  const trace = [...(isSyntax ? lines.slice(0, 3) : frames), text].join("\n");
  const shortened = [path.replace(/[^/]*$/, ""), `${folder}/`].reduce(
    (whole, prefix) => whole.split(prefix).join(""),
    trace,
  );
  return ["error", isSyntax ? "syntax" : causeOf(text), parseInt(place || "0"), text, shortened];
}

module.exports = { describeError, isMissingModule };
