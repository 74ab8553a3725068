// Runs a whole program again and again, as run/repeater.h describes. Node cannot fork, so each run
// has a context of its own, and so its own globals. It is over when the event loop has run dry.
"use strict";

const fs = require("fs");
const { builtinModules } = require("module");
const vm = require("vm");

const EXITED = Symbol("exited");

/** @param {string[]} words */
function makeProcess(words) {
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  return Object.create(process, {
    argv: { value: [...process.argv, ...words] },
    stdin: { get: () => stdin || (stdin = fs.createReadStream("", { fd: 0, autoClose: false })) },
    // A listener would outlast its run.
    on: { value: () => process.exit(1) },
    exit: {
      value: (/** @type {number | undefined} */ status) => {
        if (status) process.exit(status);
        throw EXITED;
      },
    },
  });
}

/**
 * @param {vm.Script} script
 * @param {string[]} words
 */
function run(script, words) {
  const ownProcess = makeProcess(words);
  const module = { exports: {} };
  // The person's own modules would keep their state, so a program that has any is not repeated.
  const ownRequire = (/** @type {string} */ name) => {
    if (!builtinModules.includes(name.replace("node:", ""))) process.exit(1);
    return name.endsWith("process") ? ownProcess : require(name);
  };
  ownRequire.main = module;
  const globals = { console, Buffer, setTimeout, setImmediate, process: ownProcess };
  script.runInNewContext(globals)(module.exports, ownRequire, module);
}

/** @param {string} path */
function repeat(path) {
  const source = fs.readFileSync(path, "utf8").replace(/^#!/, "//");
  const script = new vm.Script(`(function (exports, require, module) {${source}\n})`);
  const request = Buffer.alloc(4096);
  const runNext = () => {
    const length = fs.readSync(3, request, 0, request.length, null);
    if (!length) process.exit(0);
    setImmediate(run, script, request.toString("utf8", 0, length).match(/\S+/g) || []);
  };
  process.on("uncaughtException", (/** @type {unknown} */ error) => {
    if (error !== EXITED) process.exit(1);
  });
  process.on("beforeExit", () => {
    fs.writeSync(4, "0\n");
    runNext();
  });
  runNext();
}

module.exports = { repeat };
