// Describes an error as judge/protocol.h asks. This uses nothing of Node's.
"use strict";

const FRAMES_SHOWN = 4;
const LONGEST_TEXT = 1000;

/** The names that LeetCode gives a solution, by the package that has them.
 * @type {Record<string, string[]>} */
const SITE_LIBRARIES = {
  lodash: ["_"],
  "@datastructures-js/priority-queue": ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"],
  "@datastructures-js/queue": ["Queue"],
  "@datastructures-js/deque": ["Deque"],
  "@datastructures-js/stack": ["Stack"],
  "@datastructures-js/heap": ["Heap", "MinHeap", "MaxHeap"],
  "@datastructures-js/binary-search-tree": ["BinarySearchTree", "AvlTree"],
};

/** How an older Node fails on what each version added. @type {[number, RegExp][]} */
const NEWER = [
  [16, /\.(at|replaceAll|hasOwn) is not a f/],
  [18, /\.findLast(Index)? is not a f|structuredClone is not d/],
  [20, /\.(toSorted|toReversed|toSpliced|with) is not a f/],
  [22, /\b(Object|Map)\.groupBy is not a f|\bIterator is not d/],
  [
    22,
    /\.(union|intersection|(symmetricD|d)ifference|is(Subset|Superset)Of|isDisjointFrom) is not a f/,
  ],
  [
    22,
    /\.(keys|values|entries|matchAll)\(\.\.\.\)\.(map|filter|reduce|some|every|find|forEach|flatMap|take|drop|toArray) is not a f/,
  ],
  [24, /\bRegExp\.escape is not a f/],
  [26, /\.getOrInsert(Computed)? is not a f/],
];

/** What this machine lacks, if that is the cause of the error.
 * @param {any} error @param {string} text */
function whatIsMissing(error, text) {
  const node = typeof process === "object" && process.versions && process.versions.node;
  const advice = (/** @type {string} */ name) =>
    node ? `install it beside the file with npm install ${name}` : "the page has no modules";
  if (/MODULE_NOT_FOUND/.test(error && error.code))
    return `it needs a module (${text.replace(/^.*?: | imported from .*/g, "")}); ${advice("NAME")}`;
  for (const [library, names] of Object.entries(SITE_LIBRARIES))
    if (names.some((name) => text === `ReferenceError: ${name} is not defined`))
      return `it needs ${library}, which LeetCode supplies (${text}); ${advice(library)}`;
  const newer = node && NEWER.find(([since, sign]) => parseInt(node) < since && sign.test(text));
  return (
    newer &&
    `it needs Node ${newer[0]} or later (${text}); install that, and name it with --run-with`
  );
}

/** @param {string} text */
function causeOf(text) {
  if (/^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(text))
    return "stack-overflow";
  if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(text))
    return "out-of-memory";
  return text.startsWith("ReferenceError") ? "undefined-name" : "raised";
}

/** A stack may name a file by its URL. @param {string} text */
const withPaths = (text) => text.replace(/file:\/\/(\/[^\s:]*)/g, (_, path) => decodeURI(path));

/** @param {any} error @param {{ path: string, folder: string }} file The person's. */
function describeError(error, { path, folder }) {
  const [first] = (error instanceof Error ? `${error}` : `Uncaught ${String(error)}`).split("\n");
  const text = first.slice(0, LONGEST_TEXT);
  const missing = whatIsMissing(error, text);
  if (missing) return ["error", "not-callable", 0, missing, ""];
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

module.exports = { SITE_LIBRARIES, describeError };
